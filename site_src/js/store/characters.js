// @ts-check
// One game's saved characters.

import { listed, newId } from "./store.js";

/** @import { Store } from "./store.js" */
/** @typedef {{ name: string, player: boolean, attacks: { name: string }[], notes: string }} Character */
/** @typedef {{ id: string, character: Character }} Saved */

export const MOST_CHARACTERS = 500;

export class Characters {
  /**
   * @param {Store} store
   * @param {string} game
   */
  constructor(store, game) {
    this.store = store;
    this.name = `characters.${game}`;
  }

  /**
   * The party first, then by name.
   * @returns {Saved[]}
   */
  all() {
    const order = new Intl.Collator(undefined, { numeric: true });
    return listed(this.store.read(this.name).characters)
      .filter((saved) => typeof saved?.character?.name === "string")
      .sort(
        ({ character: a }, { character: b }) => Number(b.player) - Number(a.player) || order.compare(a.name, b.name),
      );
  }

  /** @param {string | undefined} id */
  find(id) {
    return this.all().find((saved) => saved.id === id);
  }

  /**
   * Gives their ids, or null past the limit.
   * @param {Character[]} characters
   */
  add(characters) {
    const added = characters.map((character) => ({ id: newId(), character }));
    return this.put(added) ? added.map(({ id }) => id) : null;
  }

  /**
   * Replace these characters, or add those that are not there. False past the limit.
   * @param {Saved[]} changed
   */
  put(changed) {
    const others = this.without(changed.map(({ id }) => id));
    if (others.length + changed.length > Math.max(MOST_CHARACTERS, this.all().length)) return false;
    this.store.update(this.name, () => ({ characters: [...others, ...changed] }));
    return true;
  }

  /** @param {string[]} ids */
  remove(ids) {
    this.store.update(this.name, () => ({ characters: this.without(ids) }));
  }

  /** @param {string[]} ids */
  without(ids) {
    return listed(this.store.read(this.name).characters).filter((saved) => !ids.includes(saved?.id));
  }
}
