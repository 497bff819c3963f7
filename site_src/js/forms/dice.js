// @ts-check
// A form's dice. Roll replaces those that we rolled, and never those that the player typed.

/** @import { Field, Value } from "./field.js" */
/** @import { Form, Refusal } from "./form.js" */

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export class Dice {
  /** @param {Form} form */
  constructor(form) {
    this.fields = form.fields.filter((field) => field.widget === "faces");
    /** @type {Set<Field>} */
    this.ours = new Set();
  }

  get any() {
    return this.fields.some((field) => field.value);
  }

  /** The inputs that a new roll empties. */
  toRoll() {
    return Object.fromEntries([...this.ours].filter((field) => field.counts).map((field) => [field.name, ""]));
  }

  /** @param {Record<string, Value>} inputs */
  showRolled(inputs) {
    for (const field of this.fields.filter((one) => this.ours.has(one) || !one.value)) {
      field.value = inputs[field.name] ?? "";
      this.ours.add(field);
    }
  }

  /**
   * Drop our own roll if it no longer fits, and say so.
   * @param {Refusal[]} errors
   */
  dropUnfit(errors = []) {
    const unfit = [...this.ours].some((field) => field.value && errors.some((error) => error.field === field.name));
    if (unfit) this.clear([...this.ours]);
    return unfit;
  }

  clear(fields = this.fields) {
    for (const field of fields) field.value = "";
    this.ours.clear();
  }
}
