// @ts-check
// Our table's rules: the readings and settings that it has chosen, on one page. A link's leave the reader's own alone
// until they adopt them, and then only in the games that the link is about.

import { currentQuery, editAddress } from "../address/address.js";
import { readingsIn, spelledReadings } from "../address/query.js";
import { all, element, obey, one } from "../page/dom.js";
import { shareLink } from "../page/sharing.js";
import { SITE, t } from "../page/site.js";
import { OURS, choosing, readings, settings } from "../store/settings.js";
import { follow, offerUndo, store } from "../store/storage.js";

/** @typedef {Record<string, string>} Rules Readings by "game.ruling", and settings by "game.input". */

const LINK_PARTS = ["rulings", "settings", "games"];

/** @param {string} id */
const gameOf = (id) => id.split(".")[0];

class TableRules {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Map<string, HTMLElement>} */
    this.lines = new Map(all("[data-chosen]", root).map((line) => [line.dataset.chosen ?? "", line]));
    /** @type {HTMLInputElement[]} */
    this.games = all("input[data-shared-game]", root);
    for (const tick of this.games) tick.onchange = () => (tick.dataset.touched = "");
    obey(root, {
      keep: () => this.adopt(),
      mine: () => this.showMine(),
      print: () => print(),
      share: () => shareLink(one("[data-link]", root), this.link()),
    });
    follow(root, /^settings$/, () => this.show());
    this.show();
  }

  /** @param {string} id */
  usual(id) {
    return this.lines.get(id)?.dataset.usual ?? OURS;
  }

  /**
   * @param {string} id
   * @param {string | undefined} value
   */
  isKnown(id, value) {
    const values = id in SITE.switches ? [OURS, SITE.switches[id]] : SITE.settings[gameOf(id)]?.[id.split(".")[1]];
    return this.lines.has(id) && values.includes(String(value));
  }

  /** @returns {Rules} */
  get own() {
    const chosen = { ...settings(), ...readings() };
    return Object.fromEntries(
      [...this.lines.keys()].map((id) => [id, this.isKnown(id, chosen[id]) ? chosen[id] : this.usual(id)]),
    );
  }

  /** A link names the readings that are not ours. Those that it leaves out are ours, in its games. */
  get linked() {
    const query = currentQuery();
    if (!query.has("rulings")) return null;
    const given = { ...readingsIn(query.get("rulings") ?? ""), ...readingsIn(query.get("settings") ?? "") };
    const known = Object.entries(given).filter(([id, value]) => this.isKnown(id, value));
    const games = new Set([...(query.get("games")?.split(",") ?? []), ...known.map(([id]) => gameOf(id))]);
    const ours = Object.keys(SITE.switches).flatMap((id) => (games.has(gameOf(id)) ? [[id, OURS]] : []));
    /** @type {Rules} */
    const rules = Object.fromEntries([...ours, ...known]);
    return { rules, games, whole: known.length === Object.keys(given).length };
  }

  /** What adopting the link would change. */
  get changes() {
    const { own } = this;
    return Object.entries(this.linked?.rules ?? {}).filter(([id, value]) => own[id] !== value);
  }

  /**
   * @param {string} id
   * @param {string} value
   */
  words(id, value) {
    const line = /** @type {HTMLElement} */ (this.lines.get(id));
    return value === OURS ? t("Paravent's ruling") : (JSON.parse(line.dataset.words ?? "{}")[value] ?? value);
  }

  show() {
    const { root, linked, own } = this;
    const shown = linked?.rules ?? own;
    const chosen = Object.keys(shown).filter((id) => shown[id] !== this.usual(id));
    /** @type {HTMLInputElement[]} */
    const ticks = all("input[data-ruling]", root);
    for (const tick of ticks)
      Object.assign(tick, { checked: chosen.includes(tick.dataset.ruling ?? ""), disabled: Boolean(linked) });
    for (const [id, line] of this.lines) {
      line.hidden = !chosen.includes(id);
      if (!line.hidden) one("dd", line).textContent = this.words(id, shown[id]);
    }
    const played = linked?.games ?? new Set([...chosen.map(gameOf), store.read("recent").game].filter(Boolean));
    for (const tick of this.games)
      if (!("touched" in tick.dataset)) tick.checked = !played.size || played.has(tick.value);
    const changes = this.changes.map(([id, value]) => {
      const title = `${SITE.games[gameOf(id)]} · ${this.lines.get(id)?.querySelector("dt")?.textContent}`;
      return element("li", {}, element("b", {}, title), ` ${this.words(id, own[id])} → ${this.words(id, value)}`);
    });
    one("[data-changes]", root).replaceChildren(...changes);
    /** @type {Record<string, unknown>} */
    const notes = { empty: !chosen.length, shared: linked, changes: changes.length, missing: linked && !linked.whole };
    for (const note of all("[data-note]", root)) note.hidden = !notes[note.dataset.note ?? ""];
  }

  adopt() {
    const named = this.changes.map(([id, value]) => [id in SITE.switches ? `ruling.${id}` : id, value]);
    const edits = choosing(Object.fromEntries(named));
    store.change(edits);
    if (edits.length) offerUndo(t("These rules are now yours."), edits);
    this.showMine();
  }

  showMine() {
    editAddress((query) => LINK_PARTS.forEach((part) => query.delete(part)));
    this.show();
  }

  link() {
    const games = this.games.filter(({ checked }) => checked).map(({ value }) => value);
    const rules = Object.entries({ ...this.own, ...this.linked?.rules }).filter(([id]) => games.includes(gameOf(id)));
    const parts = [true, false].map((isRuling) =>
      spelledReadings(
        Object.fromEntries(rules.filter(([id, value]) => id in SITE.switches === isRuling && value !== OURS)),
      ),
    );
    const query = [...parts, String(games)].map((text, at) => `${LINK_PARTS[at]}=${text}`).join("&");
    return new URL(`?${query}`, location.href).href;
  }
}

/** @param {HTMLElement} root */
export const mountTableRules = (root) => new TableRules(root);
