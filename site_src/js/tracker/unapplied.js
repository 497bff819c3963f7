// @ts-check
// An attack whose dice are on the table. The tab remembers it, for each fight, until it is applied or closed.

import { session as tab } from "../store/session.js";

/** @import { Attack } from "./attack.js" */
/**
 * @typedef {{ who: string, name: string, target: string, targetName: string, weapon: number }} Aimed
 * @typedef {Aimed & { inputs: Record<string, any>, given: string[], ours: string[] }} Rolled
 */

export class Unapplied {
  /** @param {Attack} attack */
  constructor(attack) {
    this.attack = attack;
  }

  get key() {
    return `unapplied.${this.attack.tracker.session.seen.name}`;
  }

  /** @param {string | null} who */
  nameOf(who) {
    const combatants = this.attack.tracker.session.fight?.combatants ?? [];
    return combatants.find((/** @type {{ id: string }} */ { id }) => id === who)?.name;
  }

  note() {
    const { who, target, weapon, form, given, dice } = this.attack;
    const names = { name: this.nameOf(who), targetName: this.nameOf(target) };
    const [typed, ours] = [given, dice.ours].map((fields) => [...fields].map(({ name }) => name));
    const inputs = form.read(form.fields);
    tab.write(this.key, dice.any ? { who, target, weapon, ...names, inputs, given: typed, ours } : null);
  }

  /** @returns {(Rolled & Record<string, any>) | null} */
  read() {
    return tab.read(this.key);
  }

  forget() {
    tab.write(this.key, null);
  }

  /**
   * Says whether it still stands.
   * @param {Rolled} rolled
   */
  async reopen({ who, name, target, targetName, weapon, inputs, given, ours }) {
    const { attack } = this;
    const { session } = attack.tracker;
    const there = this.nameOf(who) === name && this.nameOf(target) === targetName;
    // The replies list the attacks of whoever is acting or selected.
    if (there && !session.fight.aims[who]) await attack.tracker.select(who);
    if (!there || !session.fight?.aims[who]?.attacks[weapon]) return (this.forget(), false);
    attack.open(who);
    Object.assign(attack, { target, weapon });
    attack.arm(true);
    for (const field of attack.form.fields.filter((one) => one.name in inputs)) {
      field.value = inputs[field.name];
      if (ours.includes(field.name)) attack.dice.ours.add(field);
      if (given.includes(field.name)) attack.given.add(field);
    }
    attack.form.arrange();
    attack.touched = true;
    attack.preview();
    return true;
  }
}
