// @ts-check
// The calculators of the page that is shown.

import { all, closest } from "../page/dom.js";
import { showPythonStatus } from "../page/python.js";
import { store } from "../store/storage.js";
import { Calculator } from "./calculator.js";
import { mountCast } from "./cast.js";
import { showRolls } from "./rolls.js";

/** @type {Calculator[]} */
let calculators = [];

export function wakeCalculators() {
  for (const calculator of calculators) {
    showPythonStatus(calculator.element);
    calculator.ask();
  }
  showRolls();
}

export function mountCalculators() {
  const mounted = new Map(calculators.map((calculator) => [calculator.element, calculator]));
  /** @type {HTMLFormElement[]} */
  const forms = all("form[data-calculator]");
  calculators = forms.map((form) => mounted.get(form) ?? mountCast(new Calculator(form)));
  wakeCalculators();
}

/** @param {Element} element */
export const calculatorIn = (element) => calculators.find((one) => element.contains(one.element));

/**
 * @param {string} id
 * @param {Map<string, string>} entries As a link would carry them.
 */
export function fillCalculator(id, entries) {
  const calculator = calculators.find((one) => one.id === id);
  calculator?.kept.borrow();
  calculator?.fill(entries);
  calculator?.form.takeSettings(calculator.choices, (field) => !entries.has(field.name));
  calculator?.change();
}

store.watchers.add((name) => {
  if (name === null || name === "settings") for (const calculator of calculators) calculator.followSettings();
  if (name === null || name === "forms") for (const calculator of calculators) calculator.kept.follow();
  if (name === null || name === "rolls") showRolls();
});

document.addEventListener("change", (event) => {
  const tick = closest(event, "[data-ruling]");
  calculators.find(({ element }) => element.contains(tick))?.overrule(tick?.dataset.ruling ?? "");
});

// Back within a page brings an older address to the same forms.
let page = location.pathname;
export const noteCalculatorsPage = () => (page = location.pathname);
addEventListener("popstate", () => {
  if (location.pathname === page) for (const calculator of calculators) calculator.save();
});
