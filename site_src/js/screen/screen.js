// @ts-check
// My screen: the pinned pieces on one page. A screen that arrives by link leaves the reader's own alone.

import { currentQuery, editAddress } from "../address/address.js";
import { keptEntries } from "../calculators/entries.js";
import { calculatorIn, mountCalculators } from "../calculators/mounting.js";
import { all, loadScript, obey, one, setText } from "../page/dom.js";
import { shareLink } from "../page/sharing.js";
import { HOME, t } from "../page/site.js";
import { mountTables } from "../page/tables.js";
import { showSwitches } from "../rulings/switches.js";
import { same } from "../store/edits.js";
import { follow, offerUndo, store } from "../store/storage.js";
import { fitsScreen, isPinned, loadPins, pinning, unpinning } from "./pins.js";

/** @type {Map<string, Promise<unknown>>} */
const loadedPieces = new Map();

/**
 * @param {string} pin
 * @param {string} game
 * @returns {Promise<string | undefined>}
 */
async function pieceMarkup(pin, game) {
  if (!loadedPieces.has(game)) loadedPieces.set(game, loadScript(new URL(`assets/pieces/${game}.js`, HOME)));
  await loadedPieces.get(game)?.catch(() => loadedPieces.delete(game));
  // @ts-expect-error: that script declares it.
  return window.paraventPieces?.[pin];
}

export class Screen {
  /** @type {Map<string, HTMLElement>} */
  shown = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {HTMLSelectElement} */
    this.picker = one("select", root);
    /** @type {HTMLOptionElement[]} */
    const options = all("option[data-game]", this.picker);
    this.options = new Map(options.map((option) => [option.value, option]));
    const linked = currentQuery().get("pins");
    /** @type {string[] | null} The pins of a link's screen. */
    this.linked = linked === null ? null : [...new Set(linked.split(",").filter(Boolean))];
    if (this.linked && !fitsScreen(this.linked)) this.linked = [];
    const pinOf = (/** @type {HTMLElement} */ pressed) => pressed.closest("section")?.dataset.pin ?? "";
    const moving = (/** @type {number} */ by) => (/** @type {HTMLElement} */ pressed) =>
      this.place(pinOf(pressed), Math.max(0, this.pins.indexOf(pinOf(pressed)) + by), pressed);
    obey(root, {
      add: () => this.add(this.picker.value),
      up: moving(-1),
      down: moving(1),
      remove: (pressed) => this.place(pinOf(pressed), null, this.picker),
      keep: () => this.keep(true),
      "keep-pieces": () => this.keep(false),
      share: () => this.share(),
      print: () => print(),
    });
    root.addEventListener("input", () => this.showClashes());
    follow(root, /^screen$/, () => this.show());
    this.show();
  }

  get pins() {
    return this.linked ?? loadPins();
  }

  /** The forms that have left their example. */
  get filled() {
    return [...this.shown.values()].flatMap((piece) => calculatorIn(piece) ?? []).filter(({ touched }) => touched);
  }

  /** @param {string} pin */
  add(pin) {
    if (pin && !this.pins.includes(pin) && fitsScreen([...this.pins, pin])) this.place(pin, this.pins.length);
  }

  /**
   * @param {string} pin
   * @param {number | null} at Null removes it.
   * @param {HTMLElement} [focus]
   */
  async place(pin, at, focus) {
    const others = this.linked?.filter((other) => other !== pin);
    if (others) {
      this.linked = at === null ? others : others.toSpliced(at, 0, pin);
      editAddress((query) => query.set("pins", String(this.linked)));
    } else {
      store.change([at === null ? unpinning(pin) : pinning(pin, at)]);
    }
    await this.show();
    focus?.focus();
  }

  /** @param {boolean} replacing Whether the link's figures also replace those that the reader has saved. */
  async keep(replacing) {
    const pins = this.pins.filter((pin) => this.options.has(pin));
    if (!fitsScreen([...loadPins(), ...pins])) return;
    const taken = this.filled.filter(({ id }) => replacing || !keptEntries(id));
    const edits = [
      ...pins.filter((pin) => !isPinned(pin)).map((pin) => pinning(pin)),
      ...taken.map(({ kept }) => kept.taking()),
    ];
    editAddress((query) => [...query.keys()].forEach((key) => query.delete(key)));
    this.linked = null;
    this.shown.clear();
    store.change(edits);
    offerUndo(t("Added to your screen."), edits);
    await this.show();
    this.picker.focus();
  }

  share() {
    const link = new URL(location.href);
    link.search = String(currentQuery());
    link.searchParams.set("pins", String(this.pins));
    shareLink(one("[data-link]", this.root), link.href.replaceAll("%2C", ","));
  }

  async show() {
    const { root } = this;
    const known = this.pins.flatMap((pin) => this.options.get(pin) ?? []);
    const markup = await Promise.all(known.map(({ value, dataset }) => pieceMarkup(value, dataset.game ?? "")));
    if (!root.isConnected) return;
    const { pins } = this;
    known.forEach((option, at) => markup[at] && !this.shown.has(option.value) && this.build(option, markup[at]));
    const pieces = pins.flatMap((pin) => this.shown.get(pin) ?? []);
    root.toggleAttribute("data-shared", Boolean(this.linked));
    one(".pieces", root).replaceChildren(...pieces);
    for (const pin of this.shown.keys()) if (!pins.includes(pin)) this.shown.delete(pin);
    /** @type {Record<string, unknown>} */
    const notes = { empty: !pins.length, shared: this.linked, missing: pieces.length < pins.length };
    for (const note of all("[data-note]", root)) note.hidden = !notes[note.dataset.note ?? ""];
    mountCalculators();
    showSwitches();
    this.showClashes();
  }

  showClashes() {
    if (!this.linked) return;
    const clashing = this.filled.filter(({ id, entries }) => {
      const own = keptEntries(id);
      return own && !same(Object.fromEntries(own), Object.fromEntries(entries));
    });
    const names = clashing.map(({ element }) => one("header strong", element).textContent).join(", ");
    setText(one("[data-clashes]", this.root), names && t("Its figures would replace yours in: {names}.", { names }));
    one("[data-do=keep-pieces]", this.root).hidden = !names;
  }

  /**
   * @param {HTMLOptionElement} option
   * @param {string} markup
   */
  build(option, markup) {
    /** @type {HTMLTemplateElement} */
    const template = one(":scope > template", this.root);
    const piece = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
    Object.assign(piece.dataset, { pin: option.value, game: option.dataset.game });
    setText(one("b", piece), option.closest("optgroup")?.label ?? "");
    for (const button of all("[data-do]", piece)) button.ariaLabel = `${button.title}, ${option.text}`;
    piece.insertAdjacentHTML("beforeend", markup);
    mountTables(piece);
    this.shown.set(option.value, piece);
  }
}
