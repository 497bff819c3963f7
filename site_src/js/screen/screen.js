// My screen: the pinned pieces on one page. A screen that arrives by link leaves the reader's own alone.

import { currentQuery, editAddress } from "../address/address.js";
import { mountCalculators } from "../calculators/mounting.js";
import { all, loadScript } from "../page/dom.js";
import { offerCopy } from "../page/sharing.js";
import { HOME } from "../page/site.js";
import { mountTables } from "../page/tables.js";
import { showSwitches } from "../rulings/switches.js";
import { follow } from "../store/storage.js";
import { changePins, fitsScreen, loadPins } from "./pins.js";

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
    if (this.shared && !fitsScreen(this.pins)) this.pins = [];
    root.addEventListener("click", ({ target }) => this.clicked(target.closest("[data-do]")));
    follow(root, /^screen$/, () => this.show());
    this.show();
  }

  clicked(button) {
    if (!button) return;
    const pin = button.closest("[data-pin]")?.dataset.pin;
    const without = (pins) => pins.filter((other) => other !== pin);
    const moved = (by) => (pins) => without(pins).toSpliced(Math.max(0, pins.indexOf(pin) + by), 0, pin);
    const actions = {
      add: () => this.picker.value && this.change((pins) => [...new Set([...pins, this.picker.value])]),
      up: () => this.change(moved(-1), button),
      down: () => this.change(moved(1), button),
      remove: () => this.change(without, this.picker),
      keep: () => {
        const linked = this.pins;
        this.shared = !fitsScreen([...new Set([...loadPins(), ...linked])]);
        if (!this.shared) this.change((pins) => [...new Set([...pins, ...linked])], this.picker);
      },
      share: () => this.share(),
      print: () => print(),
    };
    actions[button.dataset.do]?.();
  }

  async change(edit, focus) {
    if (!this.shared) changePins(edit);
    else if (fitsScreen(edit(this.pins))) this.pins = edit(this.pins);
    editAddress((query) => (this.shared ? query.set("pins", this.pins) : query.delete("pins")));
    await this.show();
    focus?.focus();
  }

  share() {
    const link = new URL(location);
    link.search = currentQuery();
    link.searchParams.set("pins", this.pins);
    offerCopy(this.root.querySelector("[data-link]"), link.href.replaceAll("%2C", ","));
  }

  async show() {
    if (!this.shared) this.pins = loadPins();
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
    showSwitches();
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
