// @ts-check
// From disk in Firefox, each page may hold data of its own, which joins the common store once.

import { HOME, ROOT, SITE } from "../page/site.js";
import { arrivals, editsFor } from "./merging.js";
import { store } from "./storage.js";
import { entriesIn } from "./vault.js";

const AT_ONCE = 8;
const PATIENCE_MS = 10_000;

export async function gatherPages() {
  await store.vault.opening;
  if (store.read("keeping").gathered) return;
  const homes = [HOME, new URL(`${SITE.otherLang}/`, ROOT)];
  const pages = SITE.pages.flatMap((page) => homes.map((home) => new URL(`${page}index.html`, home)));
  /** @type {(Record<string, string> | null)[]} */
  const held = [];
  const visit = async () => {
    for (let page; (page = pages.shift());) held.push(await storageOf(page));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, visit));
  // Another tab may have done it meanwhile.
  if (store.read("keeping").gathered) return;
  for (const storage of held) {
    const found = arrivals(store, entriesIn(storage ?? {}));
    await store.change(found.flatMap((one) => editsFor(one, one.options.includes("both") ? "both" : one.choice)));
  }
  if (!held.includes(null) && !store.unsaved.length) store.change([store.edit("keeping", ["gathered"], true)]);
}

/**
 * In a frame of this name, a page of the disk edition gives its storage and loads no further.
 * @param {URL} page
 * @returns {Promise<Record<string, string> | null>}
 */
async function storageOf(page) {
  const frame = Object.assign(document.createElement("iframe"), { name: "hand-over", src: page.href, hidden: true });
  const listening = new AbortController();
  const storage = await new Promise((given) => {
    const { signal } = listening;
    addEventListener("message", ({ source, data }) => source === frame.contentWindow && given(data), { signal });
    setTimeout(given, PATIENCE_MS, null);
    document.documentElement.append(frame);
  });
  listening.abort();
  frame.remove();
  return storage;
}
