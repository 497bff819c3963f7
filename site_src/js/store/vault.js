// @ts-check
// localStorage, written by one tab at a time, and only if it still holds what that tab last read.

const PREFIX = "paravent.";
const LOCK = "paravent";
const RECEIPT = "paravent wrote";
const RECEIPT_MS = 3000;
const POLL_MS = 4;

/** @typedef {{ name: string, from: string | null, to: string | null }} Write */
/** @typedef {"stored" | "stale" | "full" | "blocked"} Outcome */

export class Vault {
  /** @type {Promise<unknown> | null} Settles once it can be read, if it cannot at once. */
  opening = null;
  /** @type {(name: string | null) => void} Another tab has written. Null when any entry may have changed. */
  onChange = () => {};
  /** @type {Map<string, { lock: string, release: () => void }>} This tab's, by entry. */
  receipts = new Map();

  /**
   * @param {() => Storage} storage Even reaching it throws, where storage is blocked.
   * @param {LockManager | undefined} locks There are none over plain HTTP.
   */
  constructor(storage, locks) {
    this.storage = storage;
    this.locks = locks;
  }

  static ofThisPage() {
    const vault = new Vault(() => localStorage, navigator.locks);
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(PREFIX)) vault.onChange(key?.slice(PREFIX.length) ?? null);
    });
    // Safari brings a page back as it was, and it has missed every change since.
    addEventListener("pageshow", ({ persisted }) => persisted && vault.onChange(null));
    addEventListener("pagehide", () => vault.receipts.forEach(({ release }) => release()));
    return vault;
  }

  names() {
    try {
      return namesIn(this.storage());
    } catch {
      return [];
    }
  }

  /** @param {string} name */
  get(name) {
    try {
      return this.storage().getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  /**
   * All of these, or none.
   * @param {Write[]} writes
   * @returns {Promise<Outcome>}
   */
  exchange(writes) {
    const { locks } = this;
    if (!locks) return Promise.resolve(this.exchangeNow(writes));
    return new Promise((ended) => {
      const write = async () => {
        const time = await this.catchUp(locks, writes);
        const outcome = this.exchangeNow(writes);
        ended(outcome);
        if (outcome === "stored") await Promise.all(writes.map((one) => this.leaveReceipt(locks, one, time)));
      };
      // A browser that blocks storage refuses locks too.
      locks.request(LOCK, write).catch(() => ended(this.exchangeNow(writes)));
    });
  }

  /**
   * With no lock, for a page that is closing.
   * @param {Write[]} writes
   * @returns {Outcome}
   */
  exchangeNow(writes) {
    if (writes.some(({ name, from }) => this.get(name) !== from)) return "stale";
    const growth = (/** @type {Write} */ { from, to }) => (to?.length ?? 0) - (from?.length ?? 0);
    const done = [];
    try {
      for (const write of writes.toSorted((a, b) => growth(a) - growth(b))) {
        this.put(write.name, write.to);
        done.unshift(write);
      }
      return "stored";
    } catch (error) {
      for (const { name, from } of done) this.put(name, from);
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  put(name, text) {
    if (text === null) this.storage().removeItem(PREFIX + name);
    else this.storage().setItem(PREFIX + name, text);
  }

  /**
   * Each tab has its own copy of localStorage, and a lock can reach it before the last holder's writes do.
   * So a writer holds a second lock for a moment, named after what it wrote, and the next one waits to see that.
   * Gives a time later than that of every such receipt.
   * @param {LockManager} locks
   * @param {Write[]} writes
   */
  async catchUp(locks, writes) {
    const { held = [] } = await locks.query();
    const receipts = held
      .filter(({ name }) => name?.startsWith(RECEIPT))
      .map(({ name = "" }) => ({ lock: name, ...JSON.parse(name.slice(RECEIPT.length)) }))
      .sort((a, b) => b.time - a.time);
    for (const { name } of writes) {
      const last = receipts.find((receipt) => receipt.name === name);
      if (!last || last.lock === this.receipts.get(name)?.lock) continue;
      while (Math.abs(Date.now() - last.time) < RECEIPT_MS && checksum(this.get(name)) !== last.sum) {
        await new Promise((later) => setTimeout(later, POLL_MS));
      }
    }
    return Math.max(Date.now(), (receipts[0]?.time ?? 0) + 1);
  }

  /**
   * @param {LockManager} locks
   * @param {Write} write
   * @param {number} time
   */
  leaveReceipt(locks, { name, to }, time) {
    const lock = RECEIPT + JSON.stringify({ name, time, sum: checksum(to) });
    return new Promise((held) => {
      const hold = () =>
        new Promise((end) => {
          const release = () => end(null);
          this.receipts.get(name)?.release();
          this.receipts.set(name, { lock, release });
          setTimeout(release, RECEIPT_MS);
          held(null);
        });
      locks.request(lock, hold).catch(held);
    });
  }
}

/** @param {object} storage */
const namesIn = (storage) =>
  Object.keys(storage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/**
 * Paravent's entries, by name.
 * @param {Record<string, string>} storage
 */
export const entriesIn = (storage) =>
  Object.fromEntries(namesIn(storage).map((name) => [name, storage[PREFIX + name]]));

/**
 * FNV-1a. The browser's own digests are asynchronous, and missing over plain HTTP.
 * @param {string | null} text
 */
export function checksum(text) {
  if (text === null) return "";
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(36);
}
