// @ts-check
// Saving a backup and restoring one. Whatever is damaged, or clashes with what is here, is shown before any change.

import { differences } from "../characters/card.js";
import { all, element, obey, one, setText } from "../page/dom.js";
import { python } from "../page/python.js";
import { SITE, t } from "../page/site.js";
import { MOST_PINS, loadPins } from "../screen/pins.js";
import { readBackup } from "../store/backup.js";
import { Characters, MOST_CHARACTERS } from "../store/characters.js";
import { choiceFor, choiceForAll } from "../store/clashes.js";
import { kindOf } from "../store/edits.js";
import { described, standing } from "../store/fights.js";
import { backUp } from "../store/keeping.js";
import { arrivals, editsFor } from "../store/merging.js";
import { offerUndo, store } from "../store/storage.js";
import { caption } from "../tracker/caption.js";
import { checked, entryTitle } from "./checking.js";

/** @import { Edit } from "../store/edits.js" */
/** @import { Arrival } from "../store/merging.js" */

const LARGEST_BACKUP = 20_000_000;
/** What the reader would miss. The rest follows without a word. */
const TOLD = ["characters", "encounter", "settings", "screen", "forms"];

class Restoring {
  /** @type {{ entries: Record<string, string>, altered: string[] }} */
  file = { entries: {}, altered: [] };
  /** @type {Arrival[]} */
  found = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.review = one("[data-review]", root);
    /** @type {HTMLInputElement} */
    const picker = one("[type=file]", root);
    picker.onchange = async () => {
      const [file] = picker.files ?? [];
      if (file) await this.read(file);
      picker.value = "";
    };
    obey(root, {
      backup: backUp,
      restore: () => picker.click(),
      confirm: () => this.restore(),
      anyway: () => ((this.file.altered = []), this.examine()),
      discard: () => this.say(t("Nothing has changed.")),
    });
  }

  /** @param {string} words */
  say(words) {
    this.review.hidden = true;
    setText(one("[role=status]", this.root), words);
  }

  /** @param {File} chosen */
  async read(chosen) {
    if (chosen.size > LARGEST_BACKUP)
      return this.say(t("There is no room for it in this browser. Nothing has changed."));
    const file = readBackup(await chosen.text());
    if (file === "foreign") return this.say(t("This is not a whole Paravent backup. Nothing has changed."));
    if (file === "newer") return this.say(t("This backup comes from a newer Paravent. Update the site to open it."));
    this.file = file;
    return this.examine();
  }

  /** @returns {Promise<void>} */
  async examine() {
    const { review, file } = this;
    this.say(t("Checking the backup…"));
    const { sound, faults } = await checked(file.entries);
    const doubtful = file.altered.filter((name) => name in sound);
    const lost = [
      ...faults,
      ...file.altered.filter((name) => name in sound || !(name in file.entries)).map(entryTitle),
    ];
    for (const name of doubtful) delete sound[name];
    this.found = arrivals(store, sound);
    const told = this.found.filter(({ edit, state }) => state !== "known" && TOLD.includes(kindOf(edit.name)));
    const clashes = told.filter(({ state }) => state === "clash");
    if (!lost.length && !clashes.length && !overLimit(this.edits)) return this.restore();

    const rows = await Promise.all([...clashes, ...told.filter(({ state }) => state === "new")].map(row));
    const list = one("ul", review);
    list.replaceChildren(...rows);
    one("[data-for-all]", review).replaceChildren(...choiceForAll(list));
    const damage = t("Damaged in this backup, and left out: {names}.", { names: [...new Set(lost)].join(", ") });
    setText(one("[data-damaged]", review), lost.length ? damage : "");
    setText(one("[data-limit]", review), overLimit(this.edits));
    setText(one("[data-do=confirm]", review), lost.length ? t("Restore the rest") : t("Restore"));
    one("[data-do=anyway]", review).hidden = !doubtful.length;
    this.say(t("Nothing has changed yet."));
    review.hidden = false;
    return undefined;
  }

  get edits() {
    return this.found.flatMap((arrival) => editsFor(arrival, arrival.choice));
  }

  async restore() {
    const { edits } = this;
    if (overLimit(edits)) return setText(one("[data-limit]", this.review), overLimit(edits));
    const outcome = await store.commit(edits);
    if (outcome === "stale") return this.examine();
    if (outcome === "full") return this.say(t("There is no room for it in this browser. Nothing has changed."));
    const count = (/** @type {string} */ kind) => edits.filter(({ name }) => kindOf(name) === kind).length;
    if (!TOLD.some(count)) return this.say(t("Nothing has changed: what you chose was already here."));
    const [characters, fights, settings] = ["characters", "encounter", "settings"].map(count);
    const others = settings + count("screen") + count("forms");
    this.say(
      t("Restored. Characters: {characters}. Fights: {fights}. Settings and pins: {others}.", {
        characters,
        fights,
        others,
      }),
    );
    return offerUndo(t("Backup restored."), edits);
  }
}

/**
 * Words for the limit that these would pass.
 * @param {Edit[]} edits
 */
function overLimit(edits) {
  const added = (/** @type {string} */ name) => edits.filter((edit) => edit.name === name && !edit.from).length;
  const game = Object.keys(SITE.settings).find((id) => !new Characters(store, id).hasRoom(added(`characters.${id}`)));
  if (game)
    return t("{game} holds {n} characters at most. Untick some.", { game: SITE.games[game], n: MOST_CHARACTERS });
  const tooManyPins = added("screen") && added("screen") + loadPins().length > MOST_PINS;
  return tooManyPins ? t("A screen holds {n} pieces at most. Untick some.", { n: MOST_PINS }) : "";
}

/** @param {Arrival} arrival */
async function row(arrival) {
  const [name, detail] = await wordsFor(arrival.edit);
  const place = element("small", {}, entryTitle(arrival.edit.name));
  const card = element("span", { className: "card" }, place, element("strong", {}, name));
  if (arrival.state === "clash") {
    card.append(element("span", {}, detail));
    return element("li", {}, card, choiceFor(arrival, name));
  }
  const tick = element("input", { type: "checkbox", checked: true });
  tick.onchange = () => (arrival.choice = tick.checked ? "theirs" : "mine");
  return element("li", {}, element("label", { className: "tick" }, tick, card));
}

/**
 * Its name, and how it differs from the player's own.
 * @param {Edit} edit
 * @returns {Promise<string[]>}
 */
async function wordsFor({ name, path: [, key], from, to }) {
  const [kind, game] = name.split(".");
  if (kind === "characters")
    return [to.character.name, ...(from ? await differences(game, [[from.character, to.character]]) : [])];
  if (kind === "encounter") {
    const [own, theirs] = [from, to].map((text) => standing(text).actions?.length ?? 0);
    const detail = t("Here: {name}, at step {own}. The backup's is at step {theirs}.", {
      name: caption(described(from)),
      own,
      theirs,
    });
    return [caption(described(to)), detail];
  }
  if (kind === "settings") {
    const [own, theirs] = await Promise.all(
      [from ?? to, to].map((value) => python.answer({ choices: { [key]: value } })),
    );
    const { label, text } = theirs.choices[key];
    return from ? [label, `${own.choices[key]?.text ?? from} → ${text}`] : [`${label} · ${text}`];
  }
  const { title } = await python.answer({ calculator: key.replace("-", ".") });
  return [title ?? key, t("Already here, with other figures.")];
}

export function mountBackup() {
  for (const root of all("[data-backup]")) new Restoring(root);
}
