// @ts-check
// What this browser keeps for the player, in every tab. A page never writes back a copy: it gives edits.
// They show at once, and wait until they are stored. One that finds no room waits on, and is tried again.

import { applied, besides, isWhole, newId, parsed, same, valueAt } from "./edits.js";

/** @import { Edit } from "./edits.js" */
/** @import { Outcome, Vault, Write } from "./vault.js" */
/** @typedef {"full" | "blocked" | "unreadable" | "forked" | "overtaken"} Trouble */

export class Store {
  /** @type {Edit[]} Not stored yet. */
  waiting = [];
  /** @type {Set<(name: string | null) => void>} */
  watchers = new Set();
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();

  /**
   * @param {Pick<Vault, "opening" | "onChange" | "names" | "get" | "exchange" | "exchangeNow">} vault
   * @param {(trouble: Trouble, name: string, edits?: Edit[]) => void} report
   */
  constructor(vault, report) {
    this.vault = vault;
    this.report = report;
    vault.onChange = (name) => (this.changed(name), this.waiting.length && this.flush());
  }

  names() {
    const names = new Set([...this.vault.names(), ...this.waiting.map(({ name }) => name)]);
    return [...names].filter((name) => this.readText(name) !== null).sort();
  }

  /** @param {string} name */
  waitingFor(name) {
    return this.waiting.filter((edit) => edit.name === name);
  }

  get unsaved() {
    return this.waiting.filter(({ refused }) => refused);
  }

  /** @param {string} name */
  readText(name) {
    return applied(name, this.vault.get(name), this.waitingFor(name));
  }

  /**
   * An entry that is absent, damaged or newer reads as empty.
   * @param {string} name
   */
  read(name) {
    return parsed(name, this.readText(name)) ?? {};
  }

  /** @param {string} name */
  isUnreadable(name) {
    const text = this.vault.get(name);
    return text !== null && !isWhole(name) && !parsed(name, text);
  }

  /**
   * @param {string} name
   * @param {string[]} path
   * @param {unknown} to
   * @returns {Edit}
   */
  edit(name, path, to) {
    return { name, path, from: this.valueAt(name, path), to };
  }

  /**
   * @param {string} name
   * @param {string[]} path
   */
  valueAt(name, path) {
    return path.length ? valueAt(this.read(name), path) : this.readText(name);
  }

  /**
   * Says, in time, whether they are stored.
   * @param {Edit[]} edits
   */
  async change(edits) {
    this.waiting.push(...edits);
    for (const name of namesOf(edits)) this.changed(name);
    await this.flush(edits);
    return !edits.some((edit) => this.waiting.includes(edit));
  }

  /**
   * All of these or none, and only if each thing is still as `from` has it. What is unreadable is set aside first.
   * @param {Edit[]} edits
   * @param {{ names?: string[], mayWait?: boolean, quiet?: boolean }} options With `mayWait`, play goes on without room.
   * @returns {Promise<"stored" | "waiting" | "stale" | "full">}
   */
  commit(edits, { names = namesOf(edits), mayWait = false, quiet = false } = {}) {
    return this.inTurn(async () => {
      const outcome = await this.write(names, edits);
      if (outcome === "stale") return outcome;
      const waits = outcome !== "stored" && !quiet && (mayWait || outcome === "blocked");
      if (waits) for (const edit of edits) this.hold(edit);
      if (outcome !== "stored" && !quiet) this.report(outcome, names[0]);
      for (const name of names) this.changed(name);
      if (outcome === "stored" && this.waiting.length) this.flush();
      return waits ? "waiting" : outcome === "stored" ? outcome : "full";
    });
  }

  /**
   * Keep an unreadable entry under another name, so that its own can be used again.
   * @param {string} name
   */
  async setAside(name) {
    return (await this.commit([], { names: [name] })) === "stored";
  }

  /** @param {Edit[]} fresh They go first, as they may make room. Only their refusal is news. */
  flush(fresh = []) {
    return this.inTurn(async () => {
      for (const name of namesOf(this.waiting)) this.forkOvertaken(name);
      for (const name of namesOf([...fresh, ...this.waiting])) {
        const edits = this.waitingFor(name);
        if (!edits.length) continue;
        /** @type {Edit[]} */
        const overtaken = [];
        if (edits.some(({ late }) => late)) applied(name, this.vault.get(name), edits, (edit) => overtaken.push(edit));
        const outcome = this.isUnreadable(name) ? "unreadable" : await this.write([name], []);
        if (outcome === "stored" && overtaken.length) this.report("overtaken", name, overtaken);
        if (outcome !== "stored" && outcome !== "stale") {
          for (const edit of edits) edit.late = edit.refused = true;
          if (edits.some((edit) => fresh.includes(edit))) this.report(outcome, name);
        }
        if (edits.some(({ refused }) => refused)) this.changed(name);
      }
    });
  }

  /** The page is closing, and cannot wait for its turn. */
  flushNow() {
    for (const name of namesOf(this.waiting).filter((one) => !this.isUnreadable(one))) {
      this.forkOvertaken(name);
      const edits = this.waitingFor(name);
      if (this.vault.exchangeNow(this.writesOf(name, edits)) === "stored") this.forget(edits);
    }
  }

  /**
   * @param {string[]} names
   * @param {Edit[]} edits On top of those that wait.
   * @returns {Promise<Outcome>}
   */
  async write(names, edits) {
    for (;;) {
      for (const name of names) this.forkOvertaken(name);
      if (!this.stillHolds(edits)) return "stale";
      const every = [...this.waiting.filter(({ name }) => names.includes(name)), ...edits];
      const outcome = await this.vault.exchange(names.flatMap((name) => this.writesOf(name, every)));
      if (outcome === "stored") this.forget(every);
      if (outcome !== "stale") return outcome;
    }
  }

  /** @param {Edit[]} edits */
  stillHolds(edits) {
    const entries = new Map(
      namesOf(edits).map((name) => [name, isWhole(name) ? this.readText(name) : this.read(name)]),
    );
    return edits.every(({ name, path, from }) => same(valueAt(entries.get(name), path), from));
  }

  /**
   * @param {string} name
   * @param {Edit[]} edits
   * @returns {Write[]}
   */
  writesOf(name, edits) {
    const [from, own] = [this.vault.get(name), edits.filter((edit) => edit.name === name)];
    if (!this.isUnreadable(name)) return [{ name, from, to: applied(name, from, own) }];
    return [
      { name, from, to: applied(name, null, own) },
      { name: `unread.${name}.${newId()}`, from: null, to: from },
    ];
  }

  /**
   * A fight that waited while another tab played on becomes a fight of its own.
   * @param {string} name
   */
  forkOvertaken(name) {
    const [edits, stored] = [isWhole(name) ? this.waitingFor(name) : [], this.vault.get(name)];
    const last = edits.at(-1);
    if (!last?.to || applied(name, stored, edits) === last.to) return;
    this.forget(edits);
    this.waiting.push({ name: besides(name), path: [], to: last.to, refused: true });
    this.report("forked", name);
  }

  /** @param {Edit} edit */
  hold(edit) {
    const earlier = isWhole(edit.name) ? this.waitingFor(edit.name) : [];
    this.forget(earlier);
    this.waiting.push({ ...edit, from: (earlier[0] ?? edit).from, late: true, refused: true });
  }

  /** @param {Edit[]} edits */
  forget(edits) {
    this.waiting = this.waiting.filter((edit) => !edits.includes(edit));
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} step
   */
  inTurn(step) {
    const done = this.queue.then(() => this.vault.opening).then(step);
    this.queue = done.catch(() => {});
    return done;
  }

  /** @param {string | null} name Null when any entry may have changed. */
  changed(name) {
    for (const watcher of [...this.watchers]) watcher(name);
  }
}

/** @param {Edit[]} edits */
const namesOf = (edits) => [...new Set(edits.map(({ name }) => name))];

/**
 * @param {unknown} value
 * @returns {any[]}
 */
export const listed = (value) => (Array.isArray(value) ? value : []);
