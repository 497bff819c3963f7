// @ts-check
// From disk, Firefox gives each file its own storage. So every page keeps its data in one file's, through a frame.

/** @import { Outcome, Write } from "./vault.js" */

const PATIENCE_MS = 5000;

export class Relay {
  /** @type {Promise<unknown> | null} */
  opening;
  /** @type {(name: string | null) => void} */
  onChange = () => {};
  /** @type {Map<string, string | null>} What the frame has last told. */
  entries = new Map();
  /** @type {((outcome: Outcome) => void)[]} In the order asked. */
  replies = [];
  heard = false;

  /** @param {URL} address That of the page made from `frame.js`. */
  constructor(address) {
    this.frame = Object.assign(document.createElement("iframe"), { src: address.href, hidden: true });
    this.opening = new Promise((opened) => {
      setTimeout(opened, PATIENCE_MS);
      addEventListener("message", ({ source, data }) => {
        if (source === this.frame.contentWindow) opened(this.hear(data));
      });
    }).then(() => (this.opening = null));
    document.documentElement.append(this.frame);
  }

  /** @param {{ entries: Record<string, string | null>, whole?: boolean, outcome?: Outcome }} news */
  hear({ entries, whole, outcome }) {
    this.heard = true;
    if (whole) this.entries.clear();
    for (const [name, text] of Object.entries(entries)) this.entries.set(name, text);
    if (outcome) this.replies.shift()?.(outcome);
    else for (const name of whole ? [null] : Object.keys(entries)) this.onChange(name);
  }

  names() {
    return [...this.entries.keys()];
  }

  /** @param {string} name */
  get(name) {
    return this.entries.get(name) ?? null;
  }

  /**
   * @param {Write[]} writes
   * @returns {Promise<Outcome>}
   */
  exchange(writes) {
    if (!this.heard) return Promise.resolve("blocked");
    this.frame.contentWindow?.postMessage(writes, "*");
    return new Promise((replied) => this.replies.push(replied));
  }

  /**
   * A closing page's frame gets no more messages.
   * @returns {Outcome}
   */
  exchangeNow() {
    return "blocked";
  }
}
