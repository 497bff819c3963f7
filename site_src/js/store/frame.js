// @ts-check
// The far end of `relay.js`: the script of the one page whose storage all the others use.

import { Vault } from "./vault.js";

/** @import { Write } from "./vault.js" */

const vault = Vault.ofThisPage();

/**
 * @param {string[]} names
 * @param {object} more
 */
const tell = (names, more) =>
  parent.postMessage({ entries: Object.fromEntries(names.map((name) => [name, vault.get(name)])), ...more }, "*");

// Only a file can frame a file. Were this page ever served, any site could.
if (location.protocol === "file:") {
  vault.onChange = (name) => tell(name === null ? vault.names() : [name], { whole: name === null });
  addEventListener("message", async (/** @type {MessageEvent<Write[]>} */ { source, data }) => {
    if (source !== parent) return;
    const outcome = await vault.exchange(data);
    tell(
      data.map(({ name }) => name),
      { outcome },
    );
  });
  vault.onChange(null);
}
