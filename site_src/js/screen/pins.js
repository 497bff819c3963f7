// @ts-check
// Pinning a calculator or a table. A pin is the element's id: "brp-skill", "bulletproof-table-weights".

import { all, element } from "../page/dom.js";
import { notify } from "../page/notices.js";
import { HOME, t } from "../page/site.js";
import { follow, store } from "../store/storage.js";
import { listed } from "../store/store.js";

/** @import { Edit } from "../store/edits.js" */

export const MOST_PINS = 40;

export const loadPins = () => listed(store.read("screen").pins).map(String);

/** @param {string} pin */
export const isPinned = (pin) => loadPins().includes(pin);

/** @param {string[]} pins */
export function fitsScreen(pins) {
  const fits = new Set(pins).size <= MOST_PINS;
  if (!fits) notify(t("A screen holds {n} pieces at most.", { n: MOST_PINS }));
  return fits;
}

/**
 * @param {string} pin
 * @param {number} [at] Last, unless it is pinned already.
 * @returns {Edit}
 */
export const pinning = (pin, at) => ({ ...store.edit("screen", ["pins", pin], pin), at });

/** @param {string} pin */
export const unpinning = (pin) => store.edit("screen", ["pins", pin], undefined);

/** @param {(piece: HTMLElement) => void} pinned */
export function mountPins(pinned) {
  for (const piece of all("form[data-calculator], figure[data-table]")) {
    const label = t("Pin to my screen");
    const button = element("button", { type: "button", className: "tool pin", title: label, ariaLabel: label });
    const show = () => (button.ariaPressed = String(isPinned(piece.id)));
    button.onclick = () => {
      if (isPinned(piece.id)) return store.change([unpinning(piece.id)]);
      if (!fitsScreen([...loadPins(), piece.id])) return false;
      store.change([pinning(piece.id)]);
      pinned(piece);
      return notify(t("Pinned to "), element("a", { href: new URL("screen/", HOME).href }, t("my screen")));
    };
    show();
    piece.firstElementChild?.append(button);
    follow(button, /^screen$/, show);
  }
}
