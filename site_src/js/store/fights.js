// @ts-check
// One game's saved fights. Each is an entry of its own, in the form of an exported file, and one is open in every tab.

import { besides, same } from "./edits.js";
import { listed } from "./store.js";

/** @import { Store } from "./store.js" */

const OWN = ".own-";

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
    this.store.change([this.pointingTo(name)]);
  }

  /** Whether the open fight has nothing in it. */
  get isBlank() {
    const text = this.store.readText(this.open);
    return text === null || described(text).blank;
  }

  /** @param {string} name */
  owns(name) {
    return name === this.first || (name.startsWith(`${this.first}.`) && !isOwnFight(name));
  }

  all() {
    return this.store
      .names()
      .filter((name) => this.owns(name))
      .map((name) => ({ name, ...described(this.store.readText(name)) }));
  }

  /**
   * The saved fight that stands just as this one does.
   * @param {{ fight: object }} encounter
   */
  twinOf({ fight }) {
    return this.all().find(({ name }) => same(standing(this.store.readText(name)).fight, fight))?.name;
  }

  /**
   * Keep one more fight, and open it. With no room nothing changes, and this gives null.
   * @param {string} text
   * @returns {Promise<string | null>}
   */
  async add(text) {
    const unused = this.store.readText(this.open) === null ? this.open : this.all().find(({ blank }) => blank)?.name;
    const name = unused ?? besides(this.first);
    const outcome = await this.store.commit([this.store.edit(name, [], text), this.pointingTo(name)]);
    if (outcome === "stale") return this.add(text);
    return outcome === "full" ? null : name;
  }

  /** @param {string} name */
  pointingTo(name) {
    return this.store.edit("fights", ["open", this.game], name);
  }
}

/** The fight behind a player's own sheet. It is stored like any other, and stays off the game master's list. */
export class OwnFight extends Fights {
  /**
   * @param {Store} store
   * @param {string} game
   * @param {string} id Their saved character's.
   */
  constructor(store, game, id) {
    super(store, game);
    this.name = `${this.first}${OWN}${id}`;
  }

  get open() {
    return this.name;
  }
}

/** @param {string} name */
export const isOwnFight = (name) => name.includes(OWN);

/**
 * A fight's parts, unchecked.
 * @param {string | null} text
 * @returns {{ version?: number, fight?: object, actions?: object[] }}
 */
export function standing(text) {
  try {
    return JSON.parse(text ?? "") ?? {};
  } catch {
    return {};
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
 * Its combatants, with no Python. A fight of version 1 has none until it is opened.
 * @param {string | null} text
 * @returns {{ id: string, name: string, sheet: import("./characters.js").Character }[]}
 */
export function castOf(text) {
  try {
    const { present, cast, sheets } = JSON.parse(text ?? "").fight;
    return present.map((/** @type {string} */ id) => {
      const one = cast[Number(id) - 1];
      return { id, name: String(one.name), sheet: { ...sheets[one.sheet_number ?? one.sheet] } };
    });
  } catch {
    return [];
  }
}

/**
 * A fight as it stands, without the way there.
 * @param {object} encounter
 */
export const withoutHistory = (encounter) => ({ ...encounter, actions: [], undo: [], redo: [] });
