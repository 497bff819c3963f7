// @ts-check
// One input of a form. It knows the kinds of widget, and nothing of any game.

import { all, one, setText } from "../page/dom.js";
import { SITE } from "../page/site.js";
import { units } from "../store/settings.js";

/** @typedef {string | boolean | string[] | (string | boolean)[][]} Value */
/** @typedef {HTMLInputElement & Pick<HTMLSelectElement, "add" | "selectedIndex" | "selectedOptions">} Control */

export class Field {
  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box;
    this.name = box.dataset.name ?? "";
    this.widget = box.dataset.widget ?? "";
    /** @type {Control[]} */
    this.controls = all("input, select", box);
    this.control = this.controls[0];
    this.setting = box.dataset.setting;
    this.replaces = box.dataset.replaces?.split(" ") ?? [];
    /** @type {[string, Value[]] | null} */
    this.when = JSON.parse(box.dataset.when ?? "null");
  }

  /** @returns {Value} */
  get value() {
    if (this.widget === "flag") return this.control.checked;
    if (this.widget === "choices") return this.controls.filter((box) => box.checked).map((box) => box.value);
    return this.control.value;
  }

  /** @param {Value | null} value As typed, or as a link spells it. Null is the default. */
  set value(value) {
    if (this.widget === "flag") {
      this.control.checked = ["1", "true", "on"].includes(String(value ?? "onByDefault" in this.control.dataset));
    } else if (this.widget === "choices") {
      const ticked = String(value ?? "").split(",");
      for (const box of this.controls) box.checked = ticked.includes(box.value);
    } else if (this.widget === "choice") {
      this.choose(String(value ?? this.control.dataset.default));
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

  get isNumeric() {
    return ["number", "measure"].includes(this.widget);
  }

  /**
   * Language-neutral numbers have a decimal point and no grouping, so only the point can need changing.
   * @param {Value | null} value
   */
  setNeutral(value) {
    this.value = value && SITE.lang === "fr" && this.isNumeric ? String(value).replace(/(\d)\./g, "$1,") : value;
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

  /** @param {number} direction */
  nudge(direction) {
    const [min, max, step] = ["min", "max", "step"].map((key) => Number(this.box.dataset[key]));
    const { value, placeholder } = this.control;
    const typed = (value || placeholder).replace("−", "-").replace(",", ".").replace(/[\s%]/g, "");
    if (Number.isNaN(Number(typed))) return;
    this.setNeutral(String(Math.min(max, Math.max(min, Number(typed) + direction * step))));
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
    const { follows, names } = JSON.parse(this.box.dataset.units);
    const unit = names[String(fields.get(follows)?.value ?? "")]?.[units()];
    setText(one("[data-bare-unit]", this.box), unit ? `(${unit})` : "");
  }

  /** @param {Field} other */
  overrides(other) {
    return !this.box.hidden && this.replaces.includes(other.name) && this.value !== "";
  }

  get counts() {
    return !this.box.hidden && !this.box.classList.contains("replaced");
  }

  /** @param {string} message */
  showError(message) {
    setText(one(".error", this.box), message);
    this.control.ariaInvalid = message ? "true" : null;
    if (message) this.box.closest("details")?.setAttribute("open", "");
  }
}
