// @ts-check
// The open fight. Steps run strictly in turn, each on what is stored at that moment, whichever tab stored it.

import { python } from "../page/python.js";
import { HOME } from "../page/site.js";
import { Fights } from "../store/fights.js";
import { tableRules } from "../store/settings.js";
import { store } from "../store/storage.js";

/** @typedef {{ from: string, to: string, label: string, actions: number }} Hop */

export class Session {
  queue = Promise.resolve();
  /** @type {string | null} Whose moves and attacks the replies list, besides whoever is acting. */
  selected = null;
  /** @type {any} The last reply that was shown. */
  fight = null;
  /** The entry behind it, and its text. */
  seen = { name: "", text: /** @type {string | null} */ (null) };
  /** @type {Hop[]} Undo takes back a change of fight like any other step. */
  hops = [];
  /** @type {(Hop & { left: number })[]} */
  undoneHops = [];

  /**
   * @param {string} game
   * @param {(reply: any) => void} show Gets each new state, or the refusal to open the fight.
   */
  constructor(game, show) {
    this.game = game;
    this.show = show;
    this.fights = new Fights(store, game);
  }

  get isStale() {
    return this.seen.name !== this.fights.open || this.seen.text !== store.readText(this.seen.name);
  }

  get isSaved() {
    return !store.held.has(this.seen.name);
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} step
   */
  inTurn(step) {
    const done = this.queue.then(step);
    this.queue = done.then(() => {}, reportError);
    return done;
  }

  /** @param {object} parts */
  request(parts) {
    return python.answer({
      tracker: this.game,
      selected: this.selected,
      html: HOME.href,
      ...tableRules(this.game),
      ...parts,
    });
  }

  /**
   * If another tab plays meanwhile, it is asked again of what that one left.
   * @param {object} parts
   */
  async onStored(parts) {
    for (;;) {
      const name = this.fights.open;
      const text = store.readText(name);
      const reply = await this.request({ encounter: text, ...parts });
      if (name === this.fights.open && text === store.readText(name)) return { reply, name, text };
    }
  }

  /**
   * Changes nothing, and shows nothing.
   * @param {object} parts
   */
  ask(parts) {
    return this.inTurn(async () => (await this.onStored(parts)).reply);
  }

  refresh() {
    return this.inTurn(() => this.reopen());
  }

  async reopen() {
    const { reply, name, text } = await this.onStored({});
    this.seen = { name, text };
    // Storing a migrated fight replaces the original in one step, or not at all.
    const migrated =
      text && reply.encounter && JSON.parse(text.replace(/^\uFEFF/, "")).version !== reply.encounter.version;
    if (migrated) this.keep(name, reply);
    this.fight = reply.error ? null : reply;
    this.show(reply);
  }

  /**
   * @param {object} action
   * @param {object} parts
   */
  act(action, parts = {}) {
    return this.inTurn(() => this.play(action, parts));
  }

  /**
   * @param {object} action
   * @param {object} parts
   */
  async play(action, parts = {}) {
    const { reply, name } = await this.onStored({ action, ...parts });
    if (reply.error) return reply;
    this.keep(name, reply);
    this.show((this.fight = reply));
    return reply;
  }

  /**
   * @param {string} name
   * @param {any} reply
   */
  keep(name, { encounter }) {
    this.seen = { name, text: JSON.stringify(encounter) };
    store.writeText(name, String(this.seen.text));
  }

  /**
   * Open another fight, and keep this one. `encounter` is null for a blank one.
   * @param {string} label
   * @param {string | null} encounter
   * @param {object[]} actions Played on it first.
   */
  begin(label, encounter, actions = []) {
    return this.inTurn(async () => {
      let reply = await this.request({ encounter });
      for (const action of actions)
        reply = reply.error ? reply : await this.request({ encounter: reply.encounter, action });
      if (reply.error) return reply;
      const from = this.fights.open;
      const to = this.fights.add(JSON.stringify(reply.encounter));
      if (to && to !== from) this.hops.push({ from, to, label, actions: reply.encounter.actions.length });
      this.selected = null;
      await this.reopen();
      return reply;
    });
  }

  /**
   * Gives the fight that it leaves.
   * @param {string} name
   */
  switchTo(name) {
    return this.inTurn(async () => {
      const left = this.seen.text;
      [this.selected, this.hops, this.fights.open] = [null, [], name];
      await this.reopen();
      return left;
    });
  }

  get length() {
    return this.fight?.encounter.actions.length;
  }

  get hopBack() {
    const hop = this.hops.at(-1);
    return hop?.to === this.seen.name && hop.actions === this.length && store.readText(hop.from) !== null
      ? hop
      : undefined;
  }

  get hopForth() {
    const hop = this.undoneHops.at(-1);
    return hop?.from === this.seen.name && hop.left === this.length && store.readText(hop.to) !== null
      ? hop
      : undefined;
  }

  undo() {
    return this.inTurn(async () => {
      const hop = this.hopBack;
      if (!hop) return this.play({ do: "undo" });
      this.hops.pop();
      this.fights.open = hop.from;
      await this.reopen();
      this.undoneHops.push({ ...hop, left: this.length });
      if (this.fight) this.show(this.fight);
      return {};
    });
  }

  redo() {
    return this.inTurn(async () => {
      const hop = this.hopForth;
      if (!hop) return this.play({ do: "redo" });
      this.hops.push(hop);
      this.undoneHops.pop();
      this.fights.open = hop.to;
      await this.reopen();
      return {};
    });
  }
}
