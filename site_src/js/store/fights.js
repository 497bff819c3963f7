// @ts-check
// One game's saved fights. Each is an entry of its own, in the form of an exported file, and one is open in every tab.

import { listed, newId } from "./store.js";

/** @import { Store } from "./store.js" */

export class Fights {
  /**
   * @param {Store} store
   * @param {string} game
   */
  constructor(store, game) {
    this.store = store;
    this.game = game;
    this.first = `encounter.${game}`;
  }

  /** @returns {string} */
  get open() {
    const name = this.store.read("fights").open?.[this.game];
    return this.owns(String(name)) ? name : this.first;
  }

  set open(name) {
    this.store.update("fights", this.pointingTo(name));
  }

  /** @param {string} name */
  owns(name) {
    return name === this.first || name.startsWith(`${this.first}.`);
  }

  all() {
    return this.store
      .names()
      .filter((name) => this.owns(name))
      .map((name) => ({ name, ...described(this.store.readText(name)) }));
  }

  /**
   * Keep one more fight, and open it. With no room nothing changes, and this gives null.
   * @param {string} text
   */
  add(text) {
    const unused = this.store.readText(this.open) === null ? this.open : this.all().find(({ blank }) => blank)?.name;
    const name = unused ?? `${this.first}.${newId()}`;
    if (!this.store.isUnreadable("fights")) {
      return this.store.writeAll([
        [name, text],
        ["fights", this.store.updated("fights", this.pointingTo(name))],
      ])
        ? name
        : null;
    }
    if (!this.store.writeAll([[name, text]])) return null;
    this.open = name;
    return name;
  }

  /** @param {string} name */
  pointingTo(name) {
    return (/** @type {Record<string, any>} */ { open }) => ({ open: { ...open, [this.game]: name } });
  }
}

/**
 * Enough to tell fights apart in a list, with no Python.
 * @param {string | null} text
 */
export function described(text) {
  try {
    const { fight, actions, redo } = JSON.parse(text ?? "");
    const names = fight
      ? fight.present.map((/** @type {string} */ id) => fight.cast[Number(id) - 1].name)
      : actions
          .filter((/** @type {any} */ action) => action.do === "add")
          .map((/** @type {any} */ added) => added.inputs.name);
    return {
      title: String(fight?.title ?? ""),
      names: listed(names).map(String),
      blank: !names.length && !actions.length && !redo?.length,
    };
  } catch {
    return { title: "", names: [], blank: false };
  }
}

/**
 * A fight as it stands, without the way there.
 * @param {object} encounter
 */
export const withoutHistory = (encounter) => ({ ...encounter, actions: [], undo: [], redo: [] });
