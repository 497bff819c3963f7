// @ts-check
// Our table's rules: the readings that it has chosen, on one page. A link's leave the reader's own alone.

import { currentQuery, editAddress } from "../address/address.js";
import { readingsIn, spelledReadings } from "../address/query.js";
import { all, obey, one } from "../page/dom.js";
import { offerCopy } from "../page/sharing.js";
import { SITE } from "../page/site.js";
import { OURS, chooseReadings, readings } from "../store/settings.js";
import { follow } from "../store/storage.js";

const ownReadings = () => Object.fromEntries(Object.entries(readings()).filter(([, reading]) => reading !== OURS));

/** @param {HTMLElement} root */
export function mountTableRules(root) {
  const linked = () => (currentQuery().has("rulings") ? readingsIn(currentQuery().get("rulings") ?? "") : null);
  const known = (/** @type {Record<string, string>} */ given) =>
    Object.fromEntries(Object.entries(SITE.switches).map(([id, [other]]) => [id, given[id] === other ? other : OURS]));

  function show() {
    const [theirs, shown] = [linked(), known(linked() ?? ownReadings())];
    /** @type {HTMLInputElement[]} */
    const ticks = all("input[data-ruling]", root);
    for (const tick of ticks)
      Object.assign(tick, { checked: shown[tick.dataset.ruling ?? ""] !== OURS, disabled: Boolean(theirs) });
    for (const line of all("[data-chosen]", root)) line.hidden = shown[line.dataset.chosen ?? ""] === OURS;
    /** @type {Record<string, unknown>} */
    const notes = {
      empty: Object.values(shown).every((reading) => reading === OURS),
      shared: theirs,
      missing: Object.entries(theirs ?? {}).some(([id, reading]) => shown[id] !== reading),
    };
    for (const note of all("[data-note]", root)) note.hidden = !notes[note.dataset.note ?? ""];
  }

  function showMine() {
    editAddress((query) => query.delete("rulings"));
    show();
  }

  obey(root, {
    keep: () => (chooseReadings(known(linked() ?? {})), showMine()),
    mine: showMine,
    print: () => print(),
    share: () => {
      const address = new URL(`?rulings=${spelledReadings(linked() ?? ownReadings())}`, location.href);
      offerCopy(one("[data-link]", root), address.href);
    },
  });
  follow(root, /^settings$/, show);
  show();
}
