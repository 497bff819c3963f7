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

  /**
   * Roll first fills the empty fields. If that gave nothing, this takes back our own dice for a new roll, and says so.
   * @param {Record<string, Value>} inputs
   */
  takeBack(inputs) {
    const added = this.fields.some((field) => !field.value && inputs[field.name]);
    const again = !added && [...this.ours].some((field) => field.value);
    if (again) this.clear([...this.ours]);
    return again;
  }

  /** @param {Record<string, Value>} inputs */
  showRolled(inputs) {
    for (const field of this.fields.filter((one) => !one.value)) {
      field.value = inputs[field.name] ?? "";
      this.ours.add(field);
    }
  }

  /**
   * Drop those of our own dice that no longer fit, and say so.
   * @param {Refusal[]} errors
   */
  dropUnfit(errors = []) {
    const unfit = [...this.ours].filter((field) => field.value && errors.some((error) => error.field === field.name));
    this.clear(unfit);
    return unfit.length > 0;
  }

  clear(fields = this.fields) {
    for (const field of fields) field.value = "";
    for (const field of fields) this.ours.delete(field);
  }
}
