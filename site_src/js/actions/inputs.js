// @ts-check
// An action's form. Python supplies every figure that the game master has not touched.

import { Form } from "../forms/form.js";
import { element } from "../page/dom.js";
import { remember } from "../store/settings.js";

/** @import { Field, Value } from "../forms/field.js" */
/** @import { Question, Refusal } from "../forms/form.js" */
/** @import { Layout } from "./catalogue.js" */
/**
 * @typedef {object} Result
 * @property {string} id
 * @property {Record<string, Value>} inputs
 * @property {object} options
 * @property {Record<string, string[] | null>} supplied
 */

/**
 * @param {string} markup Written by the build.
 * @param {(field: Field) => void} edited
 */
export function formFrom(markup, edited) {
  const made = /** @type {HTMLFormElement} */ (element("div", { innerHTML: markup }).children[0]);
  made.onsubmit = (event) => event.preventDefault();
  return new Form(made, { edited });
}

export class Inputs {
  /**
   * @param {Layout} layout
   * @param {(name: string, value: Value) => void} edited
   * @param {(name: string, value: Value) => void} answered For an offer.
   */
  constructor(layout, edited, answered) {
    this.main = formFrom(layout.main, (field) => edited(field.name, ownValue(field)));
    this.offered = formFrom(layout.offered, (field) => answered(field.name, ownValue(field)));
    this.fields = [...this.main.fields, ...this.offered.fields];
  }

  /**
   * @param {Record<string, Value>} given
   * @param {{ id: string, name: string }[]} combatants
   */
  fill(given, combatants) {
    for (const field of this.fields) field.offer(combatants);
    for (const field of this.main.fields) field.value = given[field.name] ?? null;
    this.main.arrange();
  }

  /**
   * Without what a later choice has hidden or replaced.
   * @param {Record<string, Value>} given
   */
  counted(given) {
    const counts = (/** @type {Field} */ field) => field.counts || this.offered.fields.includes(field);
    const fields = this.fields.filter((field) => field.name in given && counts(field));
    return Object.fromEntries(fields.map(({ name }) => [name, given[name]]));
  }

  /**
   * Gives the words for the first, if there is one.
   * @param {{ errors: Refusal[], questions: Question[] }} faults
   */
  showFaults(faults) {
    for (const { field: name, code } of faults.errors) {
      const field = this.fields.find((one) => one.name === name);
      if (field && this.offered.fields.includes(field)) field.box.hidden = false;
      // Even the menu's first option must then be chosen.
      if (field?.widget === "choice" && code === "missing") field.control.selectedIndex = -1;
    }
    const [main, offered] = [this.main, this.offered].map((form) => form.showFaults(faults).first);
    return (main ?? offered)?.words;
  }
}

/**
 * Show what Python took for each field that was not given.
 * @param {Field[]} fields
 * @param {Record<string, Value>} given A setting leaves it, once it is the table's.
 * @param {Result} result
 * @param {boolean} due The fight holds its inputs.
 */
export function supply(fields, given, { inputs, supplied }, due) {
  for (const field of fields) {
    const { name } = field;
    const ticks = supplied[name] ?? [];
    if (field.widget === "choices") {
      // The fight's own circumstances add to those given, and cannot be taken away here.
      field.value = [...ticks, .../** @type {string[]} */ (given[name] ?? [])];
      for (const box of field.controls) box.disabled = ticks.includes(box.value);
    } else if (!(name in given)) field.setNeutral(due || name in supplied ? inputs[name] || null : null);
    else if (field.setting) {
      delete given[name];
      remember({ [field.setting]: String(inputs[name]) });
    }
  }
}

/** @param {Field} field */
const ownValue = ({ widget, controls, value }) =>
  widget === "choices" ? controls.filter((box) => box.checked && !box.disabled).map((box) => box.value) : value;
