// @ts-check
// What this browser keeps for the player, in every tab. Each entry is JSON with a `version`.
// Nothing is cached: each change starts from what is stored at that moment.

export const PREFIX = "paravent.";
const VERSION = 1;

/** @typedef {"full" | "blocked" | "unreadable"} Trouble */

export class Store {
  /** @type {Map<string, string>} What could not be stored. It lasts as long as this page. */
  held = new Map();
  /** @type {Set<(name: string | null) => void>} */
  watchers = new Set();

  /**
   * @param {() => Storage} storage Even reaching it throws, where storage is blocked.
   * @param {(trouble: Trouble, name: string) => void} refused
   */
  constructor(storage, refused) {
    this.storage = storage;
    this.refused = refused;
  }

  names() {
    const names = new Set(this.held.keys());
    try {
      const storage = this.storage();
      for (let at = 0; at < storage.length; at++) {
        const key = storage.key(at);
        if (key?.startsWith(PREFIX)) names.add(key.slice(PREFIX.length));
      }
    } catch {
      // Blocked storage holds nothing.
    }
    return [...names].sort();
  }

  /** @param {string} name */
  storedText(name) {
    try {
      return this.storage().getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  /** @param {string} name */
  readText(name) {
    return this.held.get(name) ?? this.storedText(name);
  }

  /**
   * An entry that is absent, damaged or of another version reads as empty.
   * @param {string} name
   */
  read(name) {
    return parsed(this.readText(name)) ?? {};
  }

  /**
   * Says whether it is stored. If not it is held, so that play goes on.
   * @param {string} name
   * @param {string} text
   */
  writeText(name, text) {
    const trouble = this.put(name, text);
    if (trouble) this.held.set(name, text);
    this.changed(name);
    return !trouble;
  }

  /**
   * @param {string} name
   * @param {(entry: Record<string, any>) => Record<string, any>} change Gives the keys to replace.
   */
  update(name, change) {
    const text = this.updated(name, change);
    if (!this.isUnreadable(name)) return this.writeText(name, text);
    this.held.set(name, text);
    this.refused("unreadable", name);
    this.changed(name);
    return false;
  }

  /**
   * The text that `update` would write.
   * @param {string} name
   * @param {(entry: Record<string, any>) => Record<string, any>} change
   */
  updated(name, change) {
    const entry = this.read(name);
    return JSON.stringify({ version: VERSION, ...entry, ...change(entry) });
  }

  /** @param {string} name */
  isUnreadable(name) {
    const text = this.storedText(name);
    return text !== null && !parsed(text);
  }

  /**
   * All of these entries or, if there is no room, none.
   * @param {[string, string][]} entries
   */
  writeAll(entries) {
    const before = entries.map(([name]) => ({ name, text: this.storedText(name), held: this.held.get(name) }));
    for (const [name, text] of entries) {
      const trouble = this.put(name, text);
      if (trouble === "blocked") this.held.set(name, text);
      if (trouble !== "full") continue;
      for (const old of before.reverse()) {
        if (old.text === null) this.storage().removeItem(PREFIX + old.name);
        else if (old.text !== this.storedText(old.name)) this.put(old.name, old.text);
        if (old.held !== undefined) this.held.set(old.name, old.held);
      }
      return false;
    }
    for (const [name] of entries) this.changed(name);
    return true;
  }

  /** @param {string} name */
  remove(name) {
    this.held.delete(name);
    if (this.storedText(name) !== null) this.storage().removeItem(PREFIX + name);
    this.changed(name);
  }

  /**
   * Keep an unreadable entry under another name, so that its own can be used again.
   * @param {string} name
   */
  setAside(name) {
    const [unreadable, held] = [this.storedText(name), this.held.get(name)];
    if (!unreadable || !held) return false;
    return this.writeAll([
      [`unread.${name}.${newId()}`, unreadable],
      [name, held],
    ]);
  }

  /**
   * @param {string} name
   * @param {string} text
   * @returns {Trouble | null}
   */
  put(name, text) {
    try {
      this.storage().setItem(PREFIX + name, text);
      this.held.delete(name);
      return null;
    } catch (error) {
      const trouble = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
      this.refused(trouble, name);
      return trouble;
    }
  }

  /** @param {string | null} name Null when any entry may have changed. */
  changed(name) {
    for (const watcher of [...this.watchers]) watcher(name);
  }
}

/**
 * @param {string | null} text
 * @returns {Record<string, any> | null}
 */
export function parsed(text) {
  try {
    const entry = JSON.parse(text ?? "null");
    return entry?.version === VERSION ? entry : null;
  } catch {
    return null;
  }
}

/**
 * @param {unknown} value
 * @returns {any[]}
 */
export const listed = (value) => (Array.isArray(value) ? value : []);

/** Later ones sort later. */
export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
