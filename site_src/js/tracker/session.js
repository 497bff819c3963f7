// @ts-check
// The open fight. Steps run strictly in turn, each on what is stored at that moment, whichever tab stored it.

import { python } from "../page/python.js";
import { HOME } from "../page/site.js";
import { standing } from "../store/fights.js";
import { tableRules } from "../store/settings.js";
import { store } from "../store/storage.js";

/** @import { Fights } from "../store/fights.js" */
/** @typedef {{ from: string, to: string, label: string, actions: number }} Hop */

export class Session {
  queue = Promise.resolve();
  /** @type {string | null} Whose moves and attacks the replies list, besides whoever is acting. */
  selected = null;
  /** @type {string | null} Who is selected in a fight that has just opened. */
  alone = null;
  /** @type {any} The last reply that was shown. */
  fight = null;
  /** The entry behind it, and its text. */
  seen = { name: "", text: /** @type {string | null} */ (null) };
  /** @type {Hop[]} Undo takes back a change of fight like any other step. */
  hops = [];
  /** @type {(Hop & { left: number })[]} */
  undoneHops = [];

  /**
   * @param {Fights} fights
   * @param {(reply: any, playedHere: boolean) => void} show Gets each new state, or the refusal to open the fight.
   */
  constructor(fights, show) {
    this.game = fights.game;
    this.show = show;
    this.fights = fights;
  }

  get isStale() {
    return this.seen.name !== this.fights.open || this.seen.text !== store.readText(this.seen.name);
  }

  get isSaved() {
    return !store.waitingFor(this.seen.name).some(({ refused }) => refused);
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
   * @param {string} name
   */
  async onStored(parts, name) {
    for (;;) {
      const text = store.readText(name);
      const reply = await this.request({ encounter: text, ...parts });
      if (text === store.readText(name)) return { reply, text };
    }
  }

  /** The fight that a tap is meant for is the one on the screen, whichever is open by the time that it is played. */
  get shown() {
    return this.seen.name || this.fights.open;
  }

  /**
   * Changes nothing, and shows nothing.
   * @param {object} parts
   */
  ask(parts, name = this.shown) {
    return this.inTurn(async () => (await this.onStored(parts, name)).reply);
  }

  refresh() {
    return this.inTurn(() => this.reopen());
  }

  async reopen() {
    const name = this.fights.open;
    if (name !== this.seen.name) this.selected = this.alone;
    const { reply, text } = await this.onStored({}, name);
    this.seen = { name, text };
    // Storing a migrated fight replaces the original in one step, or not at all.
    if (text && reply.encounter && standing(text).version !== reply.encounter.version) {
      const to = JSON.stringify(reply.encounter);
      if ((await store.commit([{ name, path: [], from: text, to }], { quiet: true })) === "stored") this.seen.text = to;
    }
    this.fight = reply.error ? null : reply;
    this.show(reply, false);
  }

  /**
   * @param {object} action
   * @param {object} parts
   */
  act(action, parts = {}, name = this.shown) {
    return this.inTurn(() => this.play(action, parts, name));
  }

  /**
   * @param {object} action
   * @param {object} parts
   * @returns {Promise<any>}
   */
  async play(action, parts = {}, name = this.shown) {
    const { reply, text } = await this.onStored({ action, ...parts }, name);
    if (reply.error) return reply;
    const to = JSON.stringify(reply.encounter);
    if ((await store.commit([{ name, path: [], from: text, to }], { mayWait: true })) === "stale")
      return this.play(action, parts, name);
    if (name !== this.shown) return reply;
    this.seen = { name, text: to };
    this.show((this.fight = reply), true);
    return reply;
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
      const to = await this.fights.add(JSON.stringify(reply.encounter));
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
      if (this.fight) this.show(this.fight, false);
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
