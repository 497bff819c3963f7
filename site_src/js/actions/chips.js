// @ts-check
// Choices that take one tap.

import { all, element, patchChildren } from "../page/dom.js";

/** @typedef {{ value: string, words: string, on: boolean, look?: string }} Chip */

/**
 * @param {"radio" | "checkbox"} type
 * @param {string} name
 * @param {Chip} chip
 */
export const chip = (type, name, { value, words, look = "" }) =>
  element("label", { className: `chip ${look}` }, element("input", { type, name, value }), element("span", {}, words));

/**
 * Those that stay keep the focus.
 * @param {HTMLElement} box
 * @param {"radio" | "checkbox"} type
 * @param {string} name
 * @param {Chip[]} chips
 */
export function showChips(box, type, name, chips) {
  patchChildren(box, element("div", {}, ...chips.map((one) => chip(type, name, one))));
  box.hidden = !chips.length;
  /** @type {HTMLInputElement[]} */
  const inputs = all("input", box);
  inputs.forEach((input, at) => (input.checked = chips[at].on));
}
