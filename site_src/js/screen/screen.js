// My screen: the pinned pieces on one page. A screen that arrives by link leaves the reader's own alone.

import { currentQuery, editAddress } from "../address/address.js";
import { mountCalculators } from "../calculators/calculator.js";
import { all, loadScript } from "../page/dom.js";
import { notify } from "../page/notices.js";
import { HOME, t } from "../page/site.js";
import { mountTables } from "../page/tables.js";
import { MOST_PINS, loadPins, savePins } from "./pins.js";

const loadedPieces = new Map();

async function pieceMarkup(pin, game) {
  if (!loadedPieces.has(game)) loadedPieces.set(game, loadScript(new URL(`assets/pieces/${game}.js`, HOME)));
  await loadedPieces.get(game).catch(() => loadedPieces.delete(game));
  return window.paraventPieces?.[pin];
}

export class Screen {
  constructor(root) {
    this.root = root;
    this.list = root.querySelector(".pieces");
    this.picker = root.querySelector("select");
    this.options = new Map(all("option[data-game]", this.picker).map((option) => [option.value, option]));
    const linked = currentQuery().get("pins");
    this.pins = linked === null ? loadPins() : [...new Set(linked.split(",").filter(Boolean))];
    this.shared = linked !== null && String(this.pins) !== String(loadPins());
    this.shown = new Map();
    if (this.pins.length > MOST_PINS && !savePins(this.pins)) this.pins = [];
    root.addEventListener("click", ({ target }) => this.clicked(target.closest("[data-do]")));
    this.show();
  }

  clicked(button) {
    if (!button) return;
    const pin = button.closest("[data-pin]")?.dataset.pin;
    const others = this.pins.filter((other) => other !== pin);
    const moved = (by) => others.toSpliced(Math.max(0, this.pins.indexOf(pin) + by), 0, pin);
    const actions = {
      add: () => this.picker.value && this.change([...new Set([...this.pins, this.picker.value])]),
      up: () => this.change(moved(-1), button),
      down: () => this.change(moved(1), button),
      remove: () => this.change(others, this.picker),
      keep: () => {
        this.shared = false;
        this.change([...new Set([...loadPins(), ...this.pins])], this.picker);
      },
      share: () => this.share(),
      print: () => print(),
    };
    actions[button.dataset.do]();
  }

  async change(changed, focus) {
    if (!this.shared || changed.length > MOST_PINS) savePins(changed);
    if (changed.length > MOST_PINS) return;
    this.pins = changed;
    editAddress((query) => (this.shared ? query.set("pins", changed) : query.delete("pins")));
    await this.show();
    focus?.focus();
  }

  async share() {
    const link = new URL(location);
    link.searchParams.set("pins", this.pins);
    const box = this.root.querySelector("[data-link]");
    Object.assign(box, { hidden: false, value: link.href.replaceAll("%2C", ",") }).select();
    // The box stays, for a browser that will not copy.
    await navigator.clipboard?.writeText(box.value).then(() => notify(t("Link copied.")), () => {});
  }

  async show() {
    const known = this.pins.filter((pin) => this.options.has(pin));
    const markup = await Promise.all(known.map((pin) => pieceMarkup(pin, this.options.get(pin).dataset.game)));
    if (!this.root.isConnected) return;
    known.forEach((pin, position) => markup[position] && !this.shown.has(pin) && this.build(pin, markup[position]));
    const pieces = this.pins.map((pin) => this.shown.get(pin)).filter(Boolean);
    this.list.replaceChildren(...pieces);
    for (const pin of this.shown.keys()) if (!this.pins.includes(pin)) this.shown.delete(pin);
    const notes = { empty: !this.pins.length, shared: this.shared, missing: pieces.length < this.pins.length };
    for (const note of all("[data-note]", this.root)) note.hidden = !notes[note.dataset.note];
    mountCalculators();
  }

  build(pin, markup) {
    const piece = this.root.querySelector("template").content.firstElementChild.cloneNode(true);
    const option = this.options.get(pin);
    Object.assign(piece.dataset, { pin, game: option.dataset.game });
    piece.querySelector("b").textContent = option.parentElement.label;
    for (const button of all("[data-do]", piece)) button.ariaLabel = `${button.title}, ${option.text}`;
    piece.insertAdjacentHTML("beforeend", markup);
    mountTables(piece);
    this.shown.set(pin, piece);
  }
}
