// @ts-check
// The form of a character sheet, on the characters' page and for a correction in mid-fight.

import { Form } from "../forms/form.js";
import { all, one, setText } from "../page/dom.js";

export class SheetForm {
  /**
   * @param {HTMLFormElement} element
   * @param {() => void} [edited]
   */
  constructor(element, edited) {
    this.element = element;
    this.form = new Form(element, { edited });
  }

  /**
   * @param {Record<string, any>} character
   * @param {{ done: () => void, cancel: () => void }} owner
   */
  open(character, { done, cancel }) {
    for (const field of this.form.fields) {
      const [value, columns] = [character[field.name], field.box.dataset.columns?.split(" ")];
      const cells = (/** @type {Record<string, any>} */ row) => columns?.map((column) => row[column] ?? "");
      if (columns) field.value = JSON.stringify((value ?? [{}]).map(cells));
      else field.setNeutral(value === undefined ? null : String(value));
    }
    this.form.arrange();
    this.accepted({});
    for (const fold of all("details", this.element)) fold.removeAttribute("open");
    this.element.hidden = false;
    this.element.onsubmit = (event) => (event.preventDefault(), done());
    one("[data-cancel]", this.element).onclick = cancel;
    this.element.scrollIntoView({ block: "start" });
    if (!character.name) this.form.fields[0].control.focus();
  }

  read() {
    return this.form.read();
  }

  /**
   * Show what Python found wrong with it, if anything.
   * @param {any} reply
   */
  accepted(reply) {
    const { unplaced, first } = this.form.showFaults(reply);
    setText(one("[data-form-error]", this.element), unplaced || first?.words || reply.error?.message || "");
    return !reply.error;
  }
}
