// @ts-check
// Picking the two sides: how many of each character fight on each.

import { all, button, element, one } from "../page/dom.js";
import { t } from "../page/site.js";
import { same } from "../store/edits.js";
import { follow, store } from "../store/storage.js";
import { charactersAtHand } from "../tracker/recruits.js";

/** @import { Character } from "../store/characters.js" */

export const MOST_A_SIDE = 20;

export class Sides {
  /** @type {Character[]} */
  characters = [];
  /** @type {Map<Character, string>} A name, numbered among its namesakes. */
  keys = new Map();
  /** @type {Record<string, number>[]} For each side, how many of each, by key. */
  counts = [{}, {}];
  /** @type {Record<string, number>[] | undefined} The counts as they are stored. */
  picked;

  /**
   * @param {HTMLElement} root
   * @param {string} game
   * @param {() => void} changed
   */
  constructor(root, game, changed) {
    this.root = root;
    this.game = game;
    this.changed = changed;
    follow(root, /^characters/, () => (this.load(), changed()));
    follow(root, /^forecasts$/, () => same(store.read("forecasts")[game], this.picked) || (this.load(), changed()));
    this.load();
  }

  load() {
    const characters = (this.characters = charactersAtHand(this.root, this.game));
    const key = (/** @type {Character} */ one) =>
      `${characters.filter(({ name }) => name === one.name).indexOf(one)} ${one.name}`;
    this.keys = new Map(characters.map((character) => [character, key(character)]));
    const kept = (this.picked = store.read("forecasts")[this.game]);
    this.counts = [0, 1].map((side) => ({ ...kept?.[side] }));
    const party = characters.filter(({ player }) => player).slice(0, MOST_A_SIDE);
    const foe = characters.find(({ player }) => !player);
    if (!this.members(0).length) this.counts[0] = Object.fromEntries(party.map((character) => [key(character), 1]));
    if (!this.members(1).length && foe) this.counts[1] = { [key(foe)]: this.members(0).length };
    this.show();
  }

  /**
   * @param {number} side
   * @param {Character} character
   */
  count(side, character) {
    return Math.min(
      MOST_A_SIDE,
      Math.max(0, Math.trunc(Number(this.counts[side][String(this.keys.get(character))])) || 0),
    );
  }

  /**
   * @param {number} side
   * @returns {Character[]}
   */
  members(side) {
    return this.characters.flatMap((character) => Array(this.count(side, character)).fill(character));
  }

  /**
   * @param {number} side
   * @param {Character} character
   * @param {number} by
   */
  change(side, character, by) {
    this.counts[side][String(this.keys.get(character))] = this.count(side, character) + by;
    store.change([store.edit("forecasts", [this.game], (this.picked = structuredClone(this.counts)))]);
    this.show();
    this.changed();
  }

  show() {
    for (const side of [0, 1]) {
      const [box, full] = [one(`[data-side="${side}"]`, this.root), this.members(side).length >= MOST_A_SIDE];
      const focused = box.querySelector("button:focus")?.ariaLabel;
      const step = (/** @type {Character} */ character, /** @type {number} */ by) => {
        const { name } = character;
        const ariaLabel = by > 0 ? t("One more: {name}", { name }) : t("One fewer: {name}", { name });
        return Object.assign(
          button(by > 0 ? "+" : "−", () => this.change(side, character, by)),
          { ariaLabel, disabled: by > 0 && full },
        );
      };
      const [inside, outside] = [true, false].map((on) =>
        this.characters.filter((character) => this.count(side, character) > 0 === on),
      );
      const rows = inside.map((character) => {
        const count = element("b", {}, String(this.count(side, character)));
        return element("li", {}, element("span", {}, character.name), step(character, -1), count, step(character, 1));
      });
      one("ul", box).replaceChildren(...rows);
      all("button", box)
        .find(({ ariaLabel }) => ariaLabel === focused)
        ?.focus({ preventScroll: true });
      /** @type {HTMLSelectElement} */
      const menu = one("select", box);
      outside.sort((a, b) => (side ? 1 : -1) * (Number(a.player) - Number(b.player)));
      menu.replaceChildren(menu.options[0], ...outside.map(({ name }) => element("option", {}, name)));
      Object.assign(menu, { selectedIndex: 0, disabled: full, hidden: !outside.length });
      menu.onchange = () => this.change(side, outside[menu.selectedIndex - 1], 1);
    }
  }
}
