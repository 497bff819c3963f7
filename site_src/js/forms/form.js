// @ts-check
// Declared fields on a page: reading them, filling them and marking their errors, for whoever owns the form.

import { all, closest, setText } from "../page/dom.js";
import { Field } from "./field.js";
import { RowsField } from "./rows.js";

/** @import { Value } from "./field.js" */
/** @typedef {{ field: string, code: string, message: string, cell?: number[] | null }} Refusal */
/** @typedef {{ field: string, message: string, options: { label: string, text: string }[] }} Question */

export class Form {
  /**
   * @param {HTMLFormElement} element
   * @param {{ edited?: (field: Field) => void, committed?: (field: Field) => void }} owner
   */
  constructor(element, { edited, committed } = {}) {
    this.element = element;
    /** @type {Field[]} */
    this.fields = all(".field", element).map((box) => new (box.dataset.widget === "rows" ? RowsField : Field)(box));
    this.named = new Map(this.fields.map((field) => [field.name, field]));
    this.on("input", (field) => {
      for (const other of this.fields) if (other.replaces.includes(field.name)) other.value = "";
      this.arrange();
      edited?.(field);
    });
    this.on("change", (field) => committed?.(field));
    this.on("click", (field, event) => {
      const button = closest(event, "button");
      if (button?.dataset.nudge) this.nudge(field, Number(button.dataset.nudge));
      if (button?.dataset.row && field instanceof RowsField) {
        field.changeRows(button);
        edited?.(field);
      }
    });
    this.on("keydown", (field, event) => {
      const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (field.widget !== "number" || !direction) return;
      event.preventDefault();
      this.nudge(field, direction);
    });
  }

  /**
   * @param {Field} field
   * @param {number} direction
   */
  nudge(field, direction) {
    field.nudge(
      direction,
      this.fields.find((other) => other.overrides(field)),
    );
  }

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(field: Field, event: HTMLElementEventMap[Type]) => void} handle
   */
  on(type, handle) {
    this.element.addEventListener(type, (event) => {
      const field = this.named.get(closest(event, ".field")?.dataset.name ?? "");
      if (field) handle(field, event);
    });
  }

  /** The fields that no other has hidden or replaced. */
  get counted() {
    return this.fields.filter((field) => field.counts);
  }

  /** What a request takes as its `inputs`. */
  read(fields = this.counted) {
    return Object.fromEntries(fields.map((field) => [field.name, field.value]));
  }

  /** @param {(field: Field) => unknown} chosen */
  clear(chosen) {
    for (const field of this.fields.filter(chosen)) field.value = null;
    this.arrange();
  }

  /**
   * Take the player's settings, and say whether that changed anything.
   * @param {Record<string, Value>} choices
   * @param {(field: Field) => unknown} chosen
   */
  takeSettings(choices, chosen = () => true) {
    const before = JSON.stringify(this.fields.map((field) => field.value));
    for (const field of this.fields.filter(chosen)) {
      if (field.setting && Object.hasOwn(choices, field.setting)) field.value = choices[field.setting];
    }
    this.arrange();
    return before !== JSON.stringify(this.fields.map((field) => field.value));
  }

  /**
   * Retype numbers in our own language, from how Python read them. The rest stays as it was typed.
   * @param {Record<string, Value>} neutral
   */
  retype(neutral = {}) {
    for (const field of this.fields) {
      if (field.isNumeric && field.value !== "" && field.name in neutral) field.setNeutral(neutral[field.name]);
    }
  }

  /** @param {Record<string, Value>} neutral How Python has just read the fields that count. */
  note(neutral = {}) {
    for (const field of this.counted) if (field.name in neutral) field.note(neutral[field.name]);
  }

  /**
   * A bare "150" must keep its meaning when kilograms give way to pounds.
   * @param {string} system The units that it was typed in.
   */
  spellOutUnits(system) {
    for (const field of this.fields) {
      const [unit, neutral] = [field.bareUnit(this.named, system), field.neutral];
      if (!unit || !/^[\d\s.,+]*\d\s*$/.test(String(field.value))) continue;
      if (neutral) field.setNeutral(neutral);
      else field.value = `${String(field.value).trim()} ${unit}`;
    }
  }

  arrange() {
    for (const field of this.fields) field.follow(this.named);
    const inUse = this.counted
      .filter((field) => field.box.closest(".rare") && !field.isDefault)
      .flatMap((field) => (field.widget === "choices" ? field.controls.filter((box) => box.checked) : field.control));
    for (const badge of all("[data-in-use]", this.element)) setText(badge, inUse.length || "");
  }

  /**
   * Mark every field that is wrong or in question. `unplaced` has the messages that no field in view can show.
   * @param {{ errors?: Refusal[], questions?: Question[] }} reply
   */
  showFaults({ errors = [], questions = [] }) {
    const faults = this.fields.flatMap((field) => {
      const own = field.counts ? errors.filter((error) => error.field === field.name) : [];
      const question = questions.find((asked) => asked.field === field.name);
      const control = field.showFaults(own, question);
      return control ? [{ control, words: `${field.label} — ${(question ?? own[0]).message}` }] : [];
    });
    const unplaced = errors.filter((error) => !this.named.get(error.field)?.counts).map(({ message }) => message);
    return { unplaced: unplaced.join(" "), first: faults.at(0) };
  }
}
