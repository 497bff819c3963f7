// @ts-check
// The form of a character sheet, on the characters' page and for a correction in mid-fight.

import { Form } from "../forms/form.js";
import { RowsField } from "../forms/rows.js";
import { all, one, setText } from "../page/dom.js";

/** @import { Field } from "../forms/field.js" */
/** @import { Refusal } from "../forms/form.js" */

export class SheetForm {
  /** @type {WeakMap<EventTarget, string>} What each box said before the reader began to type in it. */
  before = new WeakMap();

  /**
   * @param {HTMLFormElement} element
   * @param {(field: Field) => void} [edited]
   */
  constructor(element, edited) {
    this.element = element;
    this.form = new Form(element, { edited });
    /** @type {HTMLSelectElement[]} */
    const shelves = all("[data-shelf-of]", element);
    for (const menu of shelves) menu.onchange = () => this.takeFrom(menu).forEach((field) => edited?.(field));
    element.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement && !target.ariaInvalid) this.before.set(target, target.value);
    });
  }

  /**
   * @param {Record<string, any>} character
   * @param {{ done: () => void, cancel: () => void }} owner
   */
  open(character, { done, cancel }) {
    this.before = new WeakMap();
    for (const field of this.form.fields) this.show(field, character[field.name]);
    this.accepted({});
    for (const fold of all("details", this.element)) fold.removeAttribute("open");
    this.element.hidden = false;
    this.element.onsubmit = (event) => (event.preventDefault(), done());
    one("[data-cancel]", this.element).onclick = cancel;
    this.element.scrollIntoView({ block: "start" });
    if (!character.name) this.form.fields[0].control.focus();
  }

  /**
   * @param {Field} field
   * @param {any} value As it is stored.
   */
  show(field, value) {
    const columns = columnsOf(field);
    const cells = (/** @type {Record<string, any>} */ row) => columns?.map((column) => row[column] ?? "");
    if (columns) field.value = JSON.stringify((value?.length ? value : [{}]).map(cells));
    else field.setNeutral(value === undefined ? null : String(value));
    this.form.arrange();
  }

  /**
   * Fill in the ready-made figures that a menu has chosen, and give the fields that changed.
   * @param {HTMLSelectElement} menu
   */
  takeFrom(menu) {
    const [figures, name] = [JSON.parse(menu.value || "{}"), menu.selectedOptions[0].text];
    const rows = this.form.named.get(menu.dataset.shelfOf ?? "");
    menu.selectedIndex = 0;
    if (rows instanceof RowsField) {
      rows.append([columnsOf(rows)?.map((column) => ({ name, ...figures })[column] ?? "") ?? []], undefined);
      return [rows];
    }
    const fields = this.form.fields.filter((field) => field.name in figures);
    for (const field of fields) this.show(field, figures[field.name] ?? undefined);
    return fields;
  }

  read() {
    return this.form.read();
  }

  /**
   * What was typed, with each refused box put back.
   * @param {Record<string, any>} typed
   * @param {Refusal[]} errors
   * @param {Record<string, any>} stored
   * @param {boolean} asBefore To what it said before this bout of typing, where that is known. Or else as it is stored.
   */
  without(typed, errors, stored, asBefore) {
    const good = structuredClone(typed);
    for (const { field: name, cell } of errors) {
      const field = this.form.named.get(name);
      const before = field && asBefore ? this.before.get(field.controlAt(cell)) : undefined;
      if (!field || !cell || !asBefore) good[name] = (columnsOf(field) ? undefined : before) ?? stored[name];
      else good[name][cell[0]][cell[1]] = before ?? stored[name]?.[cell[0]]?.[columnsOf(field)?.[cell[1]] ?? ""];
    }
    return good;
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

/** @param {Field | undefined} field */
const columnsOf = (field) => field?.box.dataset.columns?.split(" ");
