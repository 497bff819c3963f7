// @ts-check
// What to do with each thing that arrives, where the player already has one: keep, replace, or have both.

import { all, element } from "../page/dom.js";
import { t } from "../page/site.js";

/** @import { Arrival, Choice } from "./merging.js" */

let groups = 0;

/**
 * @param {Choice[]} options
 * @param {Choice | null} chosen
 * @param {string} label
 * @param {(choice: Choice) => void} choose
 */
function chips(options, chosen, label, choose) {
  const words = { mine: t("Keep mine"), theirs: t("Replace"), both: t("Have both") };
  const name = `clash-${(groups += 1)}`;
  const chip = (/** @type {Choice} */ value) =>
    element(
      "label",
      { className: "chip" },
      element("input", { type: "radio", name, value, checked: value === chosen, onchange: () => choose(value) }),
      element("span", {}, words[value]),
    );
  return element("div", { className: "picks", role: "radiogroup", ariaLabel: label }, ...options.map(chip));
}

/**
 * @param {Arrival} arrival Its `choice` follows the chips.
 * @param {string} name
 */
export const choiceFor = (arrival, name) =>
  chips(arrival.options, arrival.choice, name, (choice) => (arrival.choice = choice));

/**
 * One tap for every clash in the list.
 * @param {HTMLElement} list
 */
export function choiceForAll(list) {
  if (all(".picks", list).length < 2) return [];
  const label = t("For all of these:");
  const choose = (/** @type {Choice} */ choice) =>
    all(`.picks [value=${choice}]`, list).forEach((chip) => chip.click());
  const box = chips(["mine", "theirs", "both"], null, label, choose);
  box.prepend(element("span", { className: "legend" }, label));
  return [box];
}
