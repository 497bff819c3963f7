// @ts-check
// One input of a form. It knows the kinds of widget, and nothing of any game.

import { all, button, one, setText } from "../page/dom.js";
import { SITE } from "../page/site.js";

/** @import { Question, Refusal } from "./form.js" */
/** @typedef {string | boolean | string[] | (string | boolean)[][]} Value */
/** @typedef {HTMLInputElement & Pick<HTMLSelectElement, "add" | "selectedIndex" | "selectedOptions">} Control */

export class Field {
  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box;
    this.name = box.dataset.name ?? "";
    this.widget = box.dataset.widget ?? "";
    /** @type {Control[]} */
    this.controls = all("input, select, textarea", box);
    this.control = this.controls[0];
    this.setting = box.dataset.setting;
    this.replaces = box.dataset.replaces?.split(" ") ?? [];
    /** @type {[string, Value[]] | null} */
    this.when = JSON.parse(box.dataset.when ?? "null");
    /** @type {{ typed: string, neutral: Value } | null} How Python last read it. */
    this.reading = null;
    /** Whether it may be showing an error or a question. */
    this.marked = true;
  }

  /** @returns {Value} */
  get value() {
    if (this.widget === "flag") return this.control.checked;
    if (this.widget === "choices") return this.controls.filter((box) => box.checked).map((box) => box.value);
    if (this.widget === "chips") return this.controls.find((chip) => chip.checked)?.value ?? "";
    return this.control.value;
  }

  /** @param {Value | null} value As typed, or as a link spells it. Null is the default. */
  set value(value) {
    if (this.widget === "flag") {
      this.control.checked = ["1", "true", "on"].includes(String(value ?? "onByDefault" in this.control.dataset));
    } else if (this.widget === "choices") {
      const ticked = String(value ?? "").split(",");
      for (const box of this.controls) box.checked = ticked.includes(box.value);
    } else if (this.widget === "chips") {
      for (const chip of this.controls) chip.checked = chip.value === (value ?? this.box.dataset.default);
    } else if (this.widget === "choice") {
      this.choose(String(value ?? this.control.dataset.default));
    } else if (this.widget === "notes") {
      this.control.value = String(value ?? "");
    } else {
      // A text box drops line breaks, which would turn "1\n2" into 12.
      this.control.value = String(value ?? "").replace(/[\r\n]/g, " ");
    }
  }

  /**
   * Whether the widget, once set to a link's text, says exactly that. A text box always does.
   * @param {string} text
   */
  holds(text) {
    if (this.widget === "choice") return !("madeUp" in this.control.selectedOptions[0].dataset);
    return !["flag", "choices", "rows"].includes(this.widget) || this.inAddress(this.value) === text;
  }

  /**
   * An option that a link made up stays visible, and gets its error like any bad input.
   * @param {string} option
   */
  choose(option) {
    this.control.value = option;
    if (this.control.selectedIndex >= 0) return;
    const madeUp = new Option(option, option, false, true);
    madeUp.dataset.madeUp = "";
    this.control.add(madeUp);
  }

  /** @param {{ id: string, name: string }[]} combatants Its options, if it names one of them. */
  offer(combatants) {
    if (this.widget !== "combatant") return;
    this.control.replaceChildren(new Option("—", ""), ...combatants.map(({ id, name }) => new Option(name, id)));
  }

  get isNumeric() {
    return ["number", "measure"].includes(this.widget);
  }

  /**
   * Language-neutral numbers have a decimal point and no grouping, so only the point can need changing.
   * @param {Value | null} value
   */
  setNeutral(value) {
    this.value = value && SITE.lang === "fr" && this.isNumeric ? String(value).replace(/(\d)\./g, "$1,") : value;
    if (this.isNumeric && value && /^-?[\d.]+( [a-z/]+)?$/.test(String(value))) this.note(String(value));
  }

  /** @param {Value} neutral */
  note(neutral) {
    this.reading = { typed: this.inAddress(this.value), neutral };
  }

  /** What it says in any language, unless it has changed since Python read it. */
  get neutral() {
    return this.reading?.typed === this.inAddress(this.value) ? this.reading.neutral : undefined;
  }

  get label() {
    return this.box.querySelector(".legend, label, legend")?.textContent?.trim() ?? "";
  }

  /** @param {Value} value */
  inAddress(value) {
    return String(typeof value === "boolean" ? Number(value) : value);
  }

  get isDefault() {
    const { value, control } = this;
    if (typeof value === "boolean") return value === "onByDefault" in control.dataset;
    if (this.widget === "choice") return value === control.dataset.default;
    return value.length === 0 || value === control.placeholder;
  }

  /**
   * @param {number} direction
   * @param {Field | undefined} replacer The choice that stands in for this field, whose figure is then the start.
   */
  nudge(direction, replacer) {
    const [min, max, step] = ["min", "max", "step"].map((key) => Number(this.box.dataset[key]));
    const figure = replacer && JSON.parse(replacer.box.dataset.figures ?? "{}")[this.name]?.[String(replacer.value)];
    const now = String(figure ?? (this.neutral || plainNumber(this.control.value || this.control.placeholder)));
    // The rest of a code such as 5P stays.
    const [, start, rest] = /^([+-]?[\d.]*)([a-z/].*)?$/i.exec(now) ?? [];
    if (Number.isNaN(Number(start)) || (rest && !start)) return;
    this.setNeutral(Math.min(max, Math.max(min, Number(start) + direction * step)) + (rest ?? ""));
    this.control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /**
   * Show, dim or label this field according to the others.
   * @param {Map<string, Field>} fields
   */
  follow(fields) {
    if (this.when) this.box.toggleAttribute("hidden", !this.when[1].includes(fields.get(this.when[0])?.value ?? ""));
    const replaced = [...fields.values()].some((other) => other.overrides(this));
    this.box.classList.toggle("replaced", replaced);
    if (!this.box.dataset.units) return;
    const unit = this.bareUnit(fields, document.documentElement.dataset.units ?? "metric");
    setText(one("[data-bare-unit]", this.box), unit ? `(${unit})` : "");
  }

  /**
   * What a number with no unit means here.
   * @param {Map<string, Field>} fields
   * @param {string} system
   * @returns {string | undefined}
   */
  bareUnit(fields, system) {
    const { follows, names } = JSON.parse(this.box.dataset.units ?? '{"names": {}}');
    return names[String(fields.get(follows)?.value ?? "")]?.[system];
  }

  /** @param {Field} other */
  overrides(other) {
    return this.replaces.includes(other.name) && !this.box.hidden && this.value !== "";
  }

  get counts() {
    return !this.box.hidden && !this.box.classList.contains("replaced");
  }

  /**
   * Mark what is wrong or in question, and give the first control that is.
   * @param {Refusal[]} errors
   * @param {Question | undefined} question
   */
  showFaults(errors, question) {
    const faulty = Boolean(errors.length || question);
    // Nearly every field is right before and after a keystroke.
    if (!faulty && !this.marked) return undefined;
    this.marked = faulty;
    const wrong = (question ? [] : errors).map((error) => this.controlAt(error.cell));
    setText(one(".error", this.box), question ? "" : errors.map(({ message }) => message).join(" "));
    for (const marked of all("[aria-invalid]", this.box)) marked.ariaInvalid = null;
    for (const control of wrong) control.ariaInvalid = "true";
    this.ask(question);
    for (const part of [...wrong, ...(faulty ? [this.box] : [])]) part.closest("details")?.setAttribute("open", "");
    return wrong[0] ?? (question && one(".question button", this.box));
  }

  /** @type {(cell?: number[] | null) => HTMLElement} */
  controlAt() {
    return this.control;
  }

  /** @param {Question | undefined} question */
  ask(question) {
    const place = one(".question", this.box);
    const asked = question ? JSON.stringify(question) : undefined;
    // Leaving the field asks Python again, and must not take the button from under the finger.
    if (place.dataset.asked === asked) return;
    if (asked) place.dataset.asked = asked;
    else delete place.dataset.asked;
    const answer = (/** @type {string} */ text) => {
      this.value = text;
      for (const type of ["input", "change"]) this.control.dispatchEvent(new Event(type, { bubbles: true }));
    };
    const options = question?.options.map(({ label, text }) => button(label, () => answer(text))) ?? [];
    place.replaceChildren(...(question ? [question.message, ...options] : []));
  }
}

/**
 * For − and + before Python has read the text: English groups thousands with a comma.
 * @param {string} typed
 */
function plainNumber(typed) {
  const ungrouped = SITE.lang === "en" ? typed.replace(/,(?=\d{3}\b)/g, "") : typed;
  return ungrouped.replace("−", "-").replace(",", ".").replace(/[\s%]/g, "");
}
