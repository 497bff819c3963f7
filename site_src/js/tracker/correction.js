// @ts-check
// A combatant's sheet, corrected in mid-fight. It belongs to the fight in which it was opened, and waits there.

import { SheetForm } from "../characters/sheet.js";
import { one } from "../page/dom.js";

/** @import { Tracker } from "./tracker.js" */

export class Correction {
  /** @type {{ fight: string, who: string, name: string } | null} */
  of = null;
  /** @type {Set<string>} Only these are sent, so that another tab's correction stands. */
  typed = new Set();

  /** @param {Tracker} tracker */
  constructor(tracker) {
    this.tracker = tracker;
    this.stage = one(".correction", tracker.root);
    this.sheet = new SheetForm(one("form[data-sheet]", tracker.root), ({ name }) => this.typed.add(name));
  }

  async open() {
    const { session } = this.tracker;
    const [fight, who] = [session.seen.name, String(session.selected)];
    const { sheets } = await session.ask({ whole: true });
    if (!sheets?.[who]) return;
    this.of = { fight, who, name: sheets[who].character.name };
    this.typed.clear();
    this.show();
    this.sheet.open(sheets[who].character, {
      cancel: () => this.tracker.select(null),
      done: async () => {
        const inputs = this.sheet.form.read(this.sheet.form.fields.filter(({ name }) => this.typed.has(name)));
        const reply = this.typed.size ? await session.act({ do: "correct", who, inputs }, {}, fight) : {};
        if (this.sheet.accepted(reply)) this.tracker.select(null);
      },
    });
  }

  close() {
    if (!this.stage.hidden) this.of = null;
    this.stage.hidden = true;
  }

  /** Undoing an arrival frees its number, so the name must hold too. */
  show() {
    const { session } = this.tracker;
    const { fight, who = "", name } = this.of ?? {};
    const there = session.fight?.combatants.some((/** @type {any} */ one) => one.id === who && one.name === name);
    this.stage.hidden = !(fight === session.seen.name && there);
  }
}
