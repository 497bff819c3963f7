// @ts-check
// An action whose dice are on the table. The tab remembers it, for each fight, until it is applied or closed.

import { session as tab } from "../store/session.js";

/** @import { Combatant } from "../tracker/order.js" */
/** @import { Session } from "../tracker/session.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {{ draft: Draft, names: (string | undefined)[] }} Rolled */

export class Unapplied {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  get key() {
    return `rolled.${this.session.seen.name}`;
  }

  /** @param {Draft} draft */
  namesIn({ who, targets }) {
    /** @type {Combatant[]} */
    const combatants = this.session.fight?.combatants ?? [];
    return [...who, ...targets].map((named) => combatants.find(({ id }) => id === named)?.name);
  }

  /** @param {Draft} draft */
  note(draft) {
    tab.write(this.key, draft.rolls.length ? { draft, names: this.namesIn(draft) } : null);
  }

  /** @returns {Rolled | null} */
  read() {
    return tab.read(this.key);
  }

  forget() {
    tab.write(this.key, null);
  }

  /**
   * Undoing an arrival frees its number, so the names must hold too.
   * @param {Rolled} rolled
   */
  stands({ draft, names }) {
    return this.namesIn(draft).every((name, at) => name && name === names[at]);
  }
}
