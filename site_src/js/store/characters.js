// @ts-check
// One game's saved characters.

import { isRecord, newId } from "./edits.js";
import { listed } from "./store.js";

/** @import { Store } from "./store.js" */
/** @typedef {{ name: string, player: boolean, attacks: { name: string }[], notes: string }} Character */
/**
 * @typedef {object} Saved
 * @property {string} id
 * @property {Character} character
 * @property {Record<string, any>} [draft] By field, what was typed and has not been accepted.
 */

export const MOST_CHARACTERS = 500;

/** @param {any} saved */
export const isSaved = (saved) =>
  typeof saved?.id === "string" && isRecord(saved.character) && typeof saved.character.name === "string";

export class Characters {
  /**
   * @param {Store} store
   * @param {string} game
   */
  constructor(store, game) {
    this.store = store;
    this.game = game;
    this.name = `characters.${game}`;
  }

  /** @returns {any[]} */
  get stored() {
    return listed(this.store.read(this.name).characters);
  }

  get isDamaged() {
    return this.store.isUnreadable(this.name) || !this.stored.every(isSaved);
  }

  /**
   * The party first, then by name.
   * @returns {Saved[]}
   */
  all() {
    const order = new Intl.Collator(undefined, { numeric: true });
    return this.stored
      .filter(isSaved)
      .sort(
        ({ character: a }, { character: b }) =>
          Number(Boolean(b.player)) - Number(Boolean(a.player)) || order.compare(a.name, b.name),
      );
  }

  /**
   * @param {string | undefined} id
   * @returns {Saved | undefined}
   */
  find(id) {
    return this.stored.find((saved) => isSaved(saved) && saved.id === id);
  }

  /** @param {number} more */
  hasRoom(more) {
    return more <= 0 || this.stored.length + more <= MOST_CHARACTERS;
  }

  /**
   * The edit that sets a character, or a part of one.
   * @param {string[]} path From their id.
   * @param {unknown} to
   */
  edit(path, to) {
    return this.store.edit(this.name, ["characters", ...path], to);
  }

  /**
   * False past the limit.
   * @param {Character[]} characters
   */
  add(characters) {
    if (!this.hasRoom(characters.length)) return false;
    const added = characters.map((character) => ({ id: newId(), character }));
    this.store.change(added.map((to) => ({ name: this.name, path: ["characters", to.id], to })));
    return true;
  }
}
