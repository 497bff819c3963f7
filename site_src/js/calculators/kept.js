// @ts-check
// A form's saved figures. A pinned calculator has them on the reader's own screen, and a grid wherever it is.
// Figures that came from a link take their place only when the reader says so.

import { button, element, one } from "../page/dom.js";
import { t } from "../page/site.js";
import { same } from "../store/edits.js";
import { session } from "../store/session.js";
import { offerUndo, store } from "../store/storage.js";
import { RULINGS, keeping, keptEntries } from "./entries.js";

/** @import { Calculator } from "./calculator.js" */
/** @typedef {Iterable<[string, string]>} Entries */

/** @param {Entries | null} entries */
const plain = (entries) => entries && Object.fromEntries([...entries].filter(([name]) => name !== RULINGS));

export class Kept {
  /** The form shows a link's figures, in place of the reader's. */
  borrowed = false;
  /** @type {Map<string, string> | null} What was stored when this form last read or wrote it. */
  known = null;
  /** @type {HTMLElement | null} */
  offer = null;

  /** @param {Calculator} calculator */
  constructor(calculator) {
    this.calculator = calculator;
    this.id = calculator.id;
  }

  get applies() {
    const { element: form } = this.calculator;
    const screen = form.closest("[data-screen]");
    return screen ? !screen.hasAttribute("data-shared") : Boolean(form.querySelector("[data-widget=rows]"));
  }

  get isOwn() {
    return this.applies && !this.borrowed;
  }

  /**
   * The figures to open on.
   * @param {Map<string, string> | null} linked
   * @param {boolean} typedEarly
   */
  opening(linked, typedEarly) {
    this.known = keptEntries(this.id);
    if (!this.applies || !this.known) return linked;
    const own = [plain(this.known), session.read(`address.${this.id}`)];
    if (!linked && !typedEarly) return this.known;
    if (linked && own.some((entries) => same(entries, plain(linked))))
      return new Map([...this.known, ...[...linked].filter(([name]) => name === RULINGS)]);
    this.borrow();
    return linked;
  }

  borrow() {
    if (!this.isOwn || !keptEntries(this.id)) return;
    this.borrowed = true;
    this.offer = element(
      "p",
      { className: "toolbar offer" },
      element("span", {}, t("These are not your saved figures. Yours are unchanged.")),
      button(t("Make them mine"), () => (this.release(), this.adopt())),
      button(t("Show mine"), () => (this.release(), this.calculator.reopen((this.known = keptEntries(this.id))))),
    );
    one(".inputs", this.calculator.element).prepend(this.offer);
  }

  release() {
    this.borrowed = false;
    this.offer?.remove();
  }

  /** The edit that saves what the form shows. */
  taking() {
    this.known = new Map(this.calculator.entries);
    return keeping(this.id, this.known);
  }

  /** A form goes to the screen as it stands, and on another game's page even its example is its own. */
  pinned() {
    const { touched, game, element: form } = this.calculator;
    this.release();
    if (touched || !form.closest(`[data-page-of="${game || "compare"}"]`)) this.adopt();
  }

  adopt() {
    const edit = this.taking();
    store.change([edit]);
    if (edit.from && !same(edit.from, edit.to)) offerUndo(t("Your saved figures were replaced."), [edit]);
  }

  /**
   * The address follows the form, and must not pass for somebody else's link after Back or a reload.
   * @param {Entries} entries
   */
  noteAddress(entries) {
    if (this.isOwn) session.write(`address.${this.id}`, plain(entries));
  }

  /** @param {Entries | null} entries */
  save(entries) {
    if (!this.isOwn || same(plain(this.known), plain(entries))) return;
    this.known = entries && new Map(entries);
    store.change([keeping(this.id, entries)]);
  }

  follow() {
    const stored = this.isOwn ? keptEntries(this.id) : this.known;
    if (!same(plain(stored), plain(this.known))) this.calculator.reopen((this.known = stored));
  }
}
