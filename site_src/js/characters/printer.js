// @ts-check
// Prints characters. One alone gets a sheet; among several, players get a sheet each, and foes a card.

import { element, one } from "../page/dom.js";
import { notify } from "../page/notices.js";
import { python } from "../page/python.js";
import { SITE } from "../page/site.js";
import { readings, units } from "../store/settings.js";
import { follow } from "../store/storage.js";
import { fitOnePage, foeCard, sheet } from "./paper.js";

/** @import { Character, Saved } from "../store/characters.js" */
/** @import { Worded } from "./paper.js" */
/** @typedef {Saved | Saved[] | undefined} Chosen */

const IDLE_MS = 700;

/** @param {Chosen} chosen */
const charactersOf = (chosen) => [chosen ?? []].flat().map(({ character }) => character);

/** @param {Character} character */
const keyOf = (character) => JSON.stringify([units(), readings(), character]);

/** @type {WeakRef<Printer> | undefined} It must not keep a page that has been left. */
let latest;
/** @type {HTMLElement | undefined} */
let printout;
const clear = () => printout?.remove();

export class Printer {
  /** @type {Map<string, Worded | string>} How each character prints, or why they cannot. */
  worded = new Map();
  /** @type {Chosen} What a button asked for. */
  asked;
  timer = 0;

  /**
   * @param {HTMLElement} root
   * @param {string} game
   * @param {() => Chosen} inView What the browser's own Print command prints.
   */
  constructor(root, game, inView) {
    this.root = root;
    this.game = game;
    this.inView = inView;
    latest = new WeakRef(this);
    follow(root, /^(characters|settings)/, () => this.prepareSoon());
  }

  /** @param {Saved[]} listed */
  follow(listed) {
    one("[data-do=print-party]", this.root).hidden = !listed.some(({ character }) => character.player);
    one("[data-do=print-foes]", this.root).hidden = listed.every(({ character }) => character.player);
    this.prepareSoon();
  }

  /** The browser's own command does not wait for Python. */
  prepareSoon() {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.prepare(this.inView()), IDLE_MS);
  }

  /** @param {Chosen} chosen */
  async prepare(chosen) {
    // One at a time, so that nothing else waits long for Python.
    for (const character of charactersOf(chosen)) {
      const key = keyOf(character);
      if (!this.root.isConnected || typeof this.worded.get(key) === "object") continue;
      const asked = { sheets: this.game, characters: [character], rulings: readings(this.game) };
      const reply = await python.answer({ ...asked, typed_in: "en", printed: true });
      this.worded.set(key, reply.error?.message ?? { shown: reply.shown[0], printed: reply.printed[0] });
    }
  }

  /** @param {Character} character */
  find(character) {
    return this.worded.get(keyOf(character));
  }

  /** @param {Saved | Saved[]} chosen */
  async print(chosen) {
    await this.prepare(chosen);
    const faulty = charactersOf(chosen).find((character) => typeof this.find(character) === "string");
    if (faulty) return notify(`${faulty.name} — ${this.find(faulty)}`);
    this.asked = chosen;
    // Some phones print without the event.
    this.layOut();
    return print();
  }

  /** Unless everybody is ready, the page prints as a plain list. */
  layOut() {
    clear();
    const chosen = this.asked ?? this.inView();
    const characters = charactersOf(chosen);
    if (!characters.length || characters.some((character) => typeof this.find(character) !== "object")) return;
    const worded = (/** @type {Character} */ character) => /** @type {Worded} */ (this.find(character));
    const foes = Array.isArray(chosen) ? characters.filter(({ player }) => !player) : [];
    const sheets = characters
      .filter((character) => !foes.includes(character))
      .map((character) => sheet(character, worded(character), SITE.games[this.game]));
    const cards = element("div", { className: "foes" }, ...foes.map((foe) => foeCard(foe, worded(foe))));
    printout = element("div", { className: "printout" }, ...sheets, foes.length ? cards : "");
    document.body.append(printout);
    sheets.forEach(fitOnePage);
  }
}

addEventListener("beforeprint", () => {
  const printer = latest?.deref();
  if (printer?.root.isConnected) printer.layOut();
  else clear();
});
// A phone says "afterprint" while its preview is still open, so the printout stays until the reader is back.
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => {
    const printer = latest?.deref();
    if (printer) printer.asked = undefined;
    clear();
  });
