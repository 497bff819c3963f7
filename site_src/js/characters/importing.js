// @ts-check
// Characters that are pasted, picked, dropped or linked. They are shown, and kept only when the reader says so.

import { dropFragment } from "../address/address.js";
import { isShared, unpacked } from "../address/fragment.js";
import { openLinkIn } from "../address/pasted.js";
import { all, element, obey, one, setText } from "../page/dom.js";
import { python } from "../page/python.js";
import { t } from "../page/site.js";
import { ignoreSecondTap } from "../page/taps.js";
import { choiceFor, choiceForAll } from "../store/clashes.js";
import { arrivingCharacters, editsFor } from "../store/merging.js";
import { offerUndo, store } from "../store/storage.js";
import { card, differences, tooMany, worded } from "./card.js";

/** @import { Character, Characters } from "../store/characters.js" */
/** @import { Arrival } from "../store/merging.js" */
/** @typedef {{ name?: string, text?: string, file?: File, ids?: unknown[] }} Source */

const PAUSE_MS = 250;
/** A link may come with a few words. In anything longer, it is somebody's note. */
const LINK_LINES = 4;

export class Importer {
  /** @type {Arrival[]} */
  found = [];
  revision = 0;

  /**
   * @param {HTMLElement} root
   * @param {Characters} saved
   */
  constructor(root, saved) {
    this.root = root;
    this.saved = saved;
    this.game = saved.game;
    /** @type {HTMLDetailsElement} */
    this.fold = one("[data-import]", root);
    this.preview = one("[data-understood]", root);
    /** @type {HTMLTextAreaElement} */
    this.paste = one("textarea", this.fold);
    /** @type {HTMLInputElement} */
    const picker = one("[type=file]", root);
    let typing = 0;
    this.paste.oninput = () => {
      clearTimeout(typing);
      const text = this.paste.value;
      if (text.trim().split("\n").length < LINK_LINES && openLinkIn(text)) this.paste.value = "";
      else typing = setTimeout(() => this.read(text.trim() ? [{ text }] : []), PAUSE_MS);
    };
    picker.onchange = () => {
      this.readFiles(picker.files);
      picker.value = "";
    };
    const page = one("article");
    page.ondragover = (event) => event.preventDefault();
    page.ondrop = (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.readFiles(event.dataTransfer.files);
    };
    obey(root, {
      files: () => picker.click(),
      keep: () => this.keep(false),
      "keep-party": () => this.keep(true),
      discard: () => this.close(),
    });
    this.offerShared();
  }

  async offerShared() {
    if (!isShared(location.hash)) return;
    const text = await unpacked(location.hash);
    if (text) this.read([withIds(text)]);
    else this.show([], [], [t("This link is damaged or incomplete. Ask for it again.")]);
  }

  /** @param {FileList | null} files */
  readFiles(files) {
    this.read([...(files ?? [])].map((file) => ({ name: file.name, file })));
  }

  /** @param {Source[]} sources */
  async read(sources) {
    const revision = (this.revision += 1);
    const replies = await Promise.all(sources.map((source) => this.ask(source)));
    if (revision !== this.revision) return;
    const faults = replies.flatMap(({ error }, at) =>
      error ? [[sources[at].name, error.message].filter(Boolean).join(" — ")] : [],
    );
    const arriving = replies.flatMap(({ characters = [] }, source) =>
      characters.map((/** @type {Character} */ character, /** @type {number} */ at) => {
        const id = sources[source].ids?.[at];
        return { character, ...(typeof id === "string" && { id }) };
      }),
    );
    await this.show(
      arriving,
      replies.flatMap(({ notes = [] }) => notes),
      faults,
    );
  }

  /** @param {Source} source */
  async ask({ text, file }) {
    const { largestFile, tooLarge } = this.root.dataset;
    if (!file) return python.answer({ import: this.game, text });
    if (file.size > Number(largestFile)) return { error: { message: tooLarge } };
    const reader = new FileReader();
    await new Promise((ended) => Object.assign(reader, { onloadend: ended }).readAsDataURL(file));
    if (reader.error) return { error: { message: t("This cannot be read as a file.") } };
    return python.answer({ import: this.game, base64: String(reader.result).split(",")[1] ?? "" });
  }

  /**
   * @param {{ id?: string, character: Character }[]} arriving
   * @param {string[]} notes
   * @param {string[]} faults
   */
  async show(arriving, notes, faults) {
    const { revision } = this;
    const characters = arriving.map(({ character }) => character);
    const found = arrivingCharacters(this.saved, arriving);
    const clashes = found.filter(({ state }) => state === "clash");
    const shown = await worded(this.game, characters);
    const changes = await differences(
      this.game,
      clashes.map(({ edit }) => [edit.from.character, edit.to.character]),
    );
    if (revision !== this.revision) return;
    this.found = found;
    const items = found.map((arrival, at) => {
      const lines = element("span", { className: "card" }, ...card(characters[at], shown[at]));
      const note =
        arrival.state === "known" ? t("Already here. Tick to have a second one.") : changes[clashes.indexOf(arrival)];
      if (note) lines.append(element("b", { className: "clash" }, note));
      if (arrival.state === "clash") return element("li", {}, lines, choiceFor(arrival, characters[at].name));
      const tick = element("input", { type: "checkbox", checked: arrival.state === "new" });
      tick.onchange = () => (arrival.choice = tick.checked ? "both" : "mine");
      return element("li", {}, element("label", { className: "tick" }, tick, lines));
    });
    const list = one(".cast", this.preview);
    list.replaceChildren(...items);
    one("[data-for-all]", this.preview).replaceChildren(...choiceForAll(list));
    one("[data-left-out]", this.preview).replaceChildren(...notes.map((note) => element("li", {}, note)));
    setText(one(":scope > .error", this.preview), faults.join("\n"));
    for (const part of all("[data-if-found]", this.preview)) part.hidden = !characters.length;
    one("[data-do=keep-party]", this.preview).hidden = characters.every(({ player }) => player);
    this.preview.hidden = !characters.length && !faults.length;
    if (document.activeElement !== this.paste) this.preview.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} asParty */
  keep(asParty) {
    const taken = this.found.flatMap((arrival) => editsFor(arrival, arrival.choice));
    if (!this.saved.hasRoom(taken.filter(({ from }) => !from).length)) return tooMany();
    const side = asParty ? { player: true } : {};
    // What is replaced is read again, so that Undo brings back the latest.
    const edits = taken.map(({ path, to }) =>
      this.saved.edit([path[1]], { ...to, character: { ...to.character, ...side } }),
    );
    const staying = asParty ? this.found.filter(({ state, choice }) => state === "known" && choice === "mine") : [];
    edits.push(...staying.map(({ edit }) => this.saved.edit([edit.path[1], "character", "player"], true)));
    ignoreSecondTap();
    store.change(edits);
    if (this.found.some(({ state, choice }) => state !== "new" && choice !== "mine"))
      offerUndo(t("Characters kept."), edits);
    return this.close();
  }

  close() {
    this.paste.value = "";
    this.preview.hidden = true;
    this.fold.open = false;
    this.found = [];
    if (isShared(location.hash)) dropFragment();
  }
}

/**
 * A link is an export, with the characters' ids beside it.
 * @param {string} text
 * @returns {Source}
 */
function withIds(text) {
  try {
    const { ids, ...exported } = JSON.parse(text);
    return { text: JSON.stringify(exported), ids };
  } catch {
    return { text };
  }
}
