// Pinning a calculator or a table. A pin is the element's id: "brp-skill", "bulletproof-table-weights".

import { all, element } from "../page/dom.js";
import { notify } from "../page/notices.js";
import { HOME, t } from "../page/site.js";
import { store } from "../store/storage.js";

export const MOST_PINS = 40;
let pins = [];

export function loadPins() {
  const stored = store.read("screen", 1)?.pins;
  if (Array.isArray(stored)) pins = stored.map(String);
  return pins;
}

export function savePins(changed) {
  if (changed.length > MOST_PINS) {
    notify(t("A screen holds {n} pieces at most.", { n: MOST_PINS }));
    return false;
  }
  pins = changed;
  return store.write("screen", { version: 1, pins });
}

export function mountPins() {
  loadPins();
  for (const piece of all("form[data-calculator], figure[data-table]")) {
    const label = t("Pin to my screen");
    const button = element("button", { type: "button", className: "tool pin", title: label, ariaLabel: label });
    const show = () => (button.ariaPressed = String(pins.includes(piece.id)));
    button.onclick = () => {
      const others = loadPins().filter((pin) => pin !== piece.id);
      const adding = others.length === pins.length;
      if (savePins(adding ? [...others, piece.id] : others) && adding) {
        notify(t("Pinned to "), element("a", { href: new URL("screen/", HOME) }, t("my screen")));
      }
      show();
    };
    show();
    piece.firstElementChild.append(button);
  }
}
