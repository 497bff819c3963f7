// @ts-check
// The whole log, and the fight on paper. Both are fetched once play has paused, since printing cannot wait for Python.

import { element, obey, one, setText } from "../page/dom.js";
import { notify } from "../page/notices.js";
import { offerCopy } from "../page/sharing.js";
import { t } from "../page/site.js";

/** @import { Play } from "./play.js" */
/** @typedef {{ label: string, boxes: number, ticked: number }} Track */

const PAUSE_MS = 600;
const MOST_BOXES = 100;

export class Record {
  /** @type {any} */
  whole = null;
  timer = 0;

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    /** @type {HTMLDetailsElement} */
    this.fold = one("[data-log]", play.root);
    this.fold.ontoggle = () => this.fetch();
    /** @type {(parts: object, lines: (log: string[]) => string[]) => () => unknown} */
    const copy = (parts, lines) => () =>
      offerCopy(
        one("textarea", this.fold),
        play.session
          .ask(parts)
          .then(({ log = [] }) => lines(log).join("\n") || void notify(t("There is nothing to copy yet."))),
      );
    obey(play.root, {
      print: async () => (await this.fetch(), print()),
      "copy-last": copy({ view: "players" }, (log) => log.slice(-1)),
      "copy-log": copy({ view: "players" }, (log) => log),
      "copy-whole-log": copy({ whole: true }, (log) => log),
    });
  }

  /** @param {{ log: string[], encounter?: { actions: { told?: object }[] } }} fight */
  show({ log, encounter }) {
    const latest = one(".latest", this.play.root);
    latest.hidden = !log.length;
    one("button", latest).hidden = !encounter?.actions.at(-1)?.told;
    setText(one("span", latest), log.at(-1) ?? "");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fetch(), this.fold.open ? 0 : PAUSE_MS);
  }

  async fetch() {
    if (!this.fold.isConnected) return;
    const reply = await this.play.session.ask({ whole: true });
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
    this.play.root.querySelector(".paper")?.replaceChildren(...cards);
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
