// @ts-check
// Real dice, one roll at a time. A phone's own keypad has no letters, and would cover the result.

import { button, closest, element, one, patchChildren, setText } from "../page/dom.js";
import { t } from "../page/site.js";

/** @import { Question } from "../forms/form.js" */
/** @import { Awaited } from "./draft.js" */

const MOST_KEYS = 16;
const MOST_IN_A_ROW = 8;
const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];

/** @type {(least: number, most: number) => string[]} */
const numbers = (least, most) => Array.from({ length: most - least + 1 }, (_, at) => String(least + at));

export class Keypad {
  /** @type {Awaited | null} */
  asked = null;
  /** The reader gives the faces, and not their hits or their total. That holds until they switch back. */
  byFaces = false;

  /**
   * @param {HTMLFormElement} form
   * @param {(asked: Awaited, text: string) => void} entered
   */
  constructor(form, entered) {
    this.form = form;
    this.entered = entered;
    /** @type {HTMLInputElement} */
    this.entry = one("input", form);
    this.keys = one(".keypad", form);
    form.onsubmit = (event) => (event.preventDefault(), this.enter());
    form.onclick = (event) => this.press(closest(event, "[data-key]")?.dataset.key);
  }

  /**
   * @param {Awaited | null} asked
   * @param {string} whose
   * @param {{ text?: string, error?: string, question?: Question }} fault About what was entered for it.
   */
  show(asked, whose = "", { text, error, question } = {}) {
    const same = JSON.stringify(asked) === JSON.stringify(this.asked);
    this.asked = asked;
    this.form.hidden = !asked;
    if (!same || text) this.entry.value = text ? `${text} ` : "";
    if (!asked) return;
    one("label", this.form).replaceChildren(
      [whose, asked.label].filter(Boolean).join(" · "),
      " ",
      asked.label.toLowerCase().includes(asked.dice.replace(/^1D/, "D").toLowerCase())
        ? ""
        : element("b", {}, asked.dice),
      ...(asked.scoring ? [" · ", t("a success on {n} or less", { n: asked.scoring })] : []),
    );
    setText(one(".error", this.form), question ? "" : (error ?? ""));
    this.entry.ariaInvalid = error && !question ? "true" : null;
    const options = question?.options.map(({ label, text: meant }) => button(label, () => this.entered(asked, meant)));
    one(".question", this.form).replaceChildren(...(question && options ? [question.message, ...options] : []));
    this.showKeys();
  }

  /** What the faces may be given in place of. */
  get otherwise() {
    const { takes, sides = [], scoring } = this.asked ?? {};
    if (takes === "hits") return scoring ? t("Successes") : t("Hits");
    return takes === "total" && sides.length > 1 ? t("Total") : "";
  }

  get takes() {
    return this.otherwise && this.byFaces ? "faces" : this.asked?.takes;
  }

  /** The least and the most of the next number. */
  get range() {
    const { sides = [], totals = [] } = this.asked ?? {};
    if (this.takes === "hits") return [0, Math.min(totals[1], MOST_KEYS - 2)];
    return this.takes === "total" ? totals : [1, sides[this.entry.value.split(" ").length - 1] ?? sides.at(-1)];
  }

  showKeys() {
    const [least, most] = this.range;
    const keys = (most - least < MOST_KEYS ? numbers(least, most) : DIGITS).map((key) => [key, key]);
    if (this.otherwise) keys.push(["switch", this.byFaces ? this.otherwise : t("Faces")]);
    const buttons = keys.map(([key, words]) => {
      const made = element("button", { type: "button" }, words);
      made.dataset.key = key;
      return made;
    });
    patchChildren(this.keys, element("div", {}, ...buttons));
    const rows = Math.ceil(keys.length / MOST_IN_A_ROW);
    this.keys.style.setProperty("--keys", String(Math.ceil(keys.length / rows)));
    this.entry.placeholder = {
      total: this.asked?.sides.length === 1 ? t("Its face") : t("Their total"),
      faces: t("Each face"),
      hits: this.otherwise,
    }[this.takes ?? "total"];
  }

  /** @param {string | undefined} key */
  press(key) {
    if (!key || !this.asked) return;
    const [least, most] = this.range;
    if (key === "switch") [this.byFaces, this.entry.value] = [!this.byFaces, ""];
    else if (key === "erase") this.entry.value = this.entry.value.replace(/\S* $|.$/, "");
    else {
      const earlier = this.takes === "faces" ? this.entry.value.replace(/\S*$/, "") : "";
      const digits = (most - least < MOST_KEYS ? "" : (/\d*$/.exec(this.entry.value)?.[0] ?? "")) + key;
      // A d100 shows two digits, and its 00 is 100.
      const whole = most - least < MOST_KEYS || 10 * Number(digits) > most || (digits.length > 1 && most <= 100);
      this.entry.value = earlier + (whole ? `${digits === "00" ? most : Number(digits)} ` : digits);
      if (whole) this.finish(this.asked);
    }
    this.showKeys();
  }

  /** @param {Awaited} asked */
  finish(asked) {
    const given = this.entry.value.trim();
    if (this.takes === "faces" && given.split(" ").length < asked.sides.length) return;
    this.entry.value = "";
    if (this.takes === "hits") this.entered(asked, `${given} hits`);
    else if (asked.sides.length === 1 && !given.includes(" ")) this.entered(asked, `[${given}]`);
    else this.entered(asked, this.takes === "total" ? `=${given}` : given);
  }

  /** Whatever stands in the box, as it was typed. */
  enter() {
    const text = this.entry.value.trim();
    if (this.asked && text) this.entered(this.asked, text);
  }
}
