// @ts-check
// The whole log, and the fight on paper. Both are fetched once play has paused, since printing cannot wait for Python.

import { element, obey, one, setText } from "../page/dom.js";
import { offerCopy } from "../page/sharing.js";

/** @import { Tracker } from "./tracker.js" */
/** @typedef {{ label: string, boxes: number, ticked: number }} Track */

const PAUSE_MS = 600;
const MOST_BOXES = 100;

export class Record {
  /** @type {any} */
  whole = null;
  timer = 0;

  /** @param {Tracker} tracker */
  constructor(tracker) {
    this.tracker = tracker;
    /** @type {HTMLDetailsElement} */
    this.fold = one("[data-log]", tracker.root);
    this.fold.ontoggle = () => this.fetch();
    obey(tracker.root, {
      print: async () => (await this.fetch(), print()),
      "copy-log": () =>
        offerCopy(
          one("textarea", this.fold),
          this.fetch().then(() => this.whole?.log.join("\n")),
        ),
    });
  }

  /** @param {{ log: string[] }} fight */
  show({ log }) {
    setText(one(".latest", this.tracker.root), log.at(-1) ?? "");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fetch(), this.fold.open ? 0 : PAUSE_MS);
  }

  async fetch() {
    if (!this.fold.isConnected) return;
    const reply = await this.tracker.session.ask({ whole: true });
    this.whole = reply.error ? null : reply;
    if (matchMedia("print").matches) this.layOutPaper();
    if (this.fold.open)
      one("ol", this.fold).replaceChildren(
        ...(this.whole?.log ?? []).map((/** @type {string} */ line) => element("li", {}, line)).reverse(),
      );
  }

  layOutPaper() {
    const { combatants = [], sheets = {} } = this.whole ?? {};
    const cards = combatants.map((/** @type {any} */ { id, name, tags, conditions }) => {
      const { figures, attacks, tracks, character } = sheets[id];
      const lines = [
        figures.map((/** @type {any} */ { label, text }) => `${label}\u00a0${text}`).join(" · "),
        ...attacks.map((/** @type {any} */ attack) => `${attack.name} — ${attack.text}`),
        [...tags, ...conditions.map((/** @type {any} */ { shown }) => shown)].join(" · "),
        character.notes,
      ];
      return element(
        "li",
        {},
        element("strong", {}, name),
        ...lines.map((line) => element("p", {}, line)),
        ...tracks.map(boxes),
      );
    });
    one(".paper", this.tracker.root).replaceChildren(...cards);
  }
}

/** @param {Track} track */
function boxes({ label, boxes: count, ticked }) {
  const drawn =
    count > MOST_BOXES ? [] : Array.from({ length: count }, (_, at) => element("i", {}, at < ticked ? "✕" : ""));
  return element(
    "p",
    { className: "boxes" },
    element("span", {}, `${label} ${drawn.length ? count : `${count - ticked}/${count}`}`),
    ...drawn,
  );
}
