// @ts-check
// Pinning a calculator or a table. A pin is the element's id: "brp-skill", "bulletproof-table-weights".

import { all, element } from "../page/dom.js";
import { notify } from "../page/notices.js";
import { HOME, t } from "../page/site.js";
import { follow, store } from "../store/storage.js";
import { listed } from "../store/store.js";

export const MOST_PINS = 40;

export const loadPins = () => listed(store.read("screen").pins).map(String);

/** @param {string} pin */
export const isPinned = (pin) => loadPins().includes(pin);

/**
 * @param {string[]} pins
 * @param {number} before How many there were.
 */
export function fitsScreen(pins, before = 0) {
  const fits = pins.length <= Math.max(MOST_PINS, before);
  if (!fits) notify(t("A screen holds {n} pieces at most.", { n: MOST_PINS }));
  return fits;
}

/** @param {(pins: string[]) => string[]} change */
export function changePins(change) {
  const pins = change(loadPins());
  return fitsScreen(pins, loadPins().length) && store.update("screen", () => ({ pins }));
}

/** @param {(piece: HTMLElement) => void} pinned */
export function mountPins(pinned) {
  for (const piece of all("form[data-calculator], figure[data-table]")) {
    const label = t("Pin to my screen");
    const button = element("button", { type: "button", className: "tool pin", title: label, ariaLabel: label });
    const show = () => (button.ariaPressed = String(isPinned(piece.id)));
    button.onclick = () => {
      if (isPinned(piece.id)) return changePins((pins) => pins.filter((pin) => pin !== piece.id));
      if (!changePins((pins) => [...pins, piece.id])) return false;
      pinned(piece);
      return notify(t("Pinned to "), element("a", { href: new URL("screen/", HOME).href }, t("my screen")));
    };
    show();
    piece.firstElementChild?.append(button);
    follow(button, /^screen$/, show);
  }
}
