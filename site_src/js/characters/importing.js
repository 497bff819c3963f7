// @ts-check
// Characters that are pasted, picked, dropped or linked. They are shown, asked about and corrected, and kept only when
// the reader says so.

import { dropFragment } from "../address/address.js";
import { isShared, unpacked } from "../address/fragment.js";
import { openLinkIn } from "../address/pasted.js";
import { all, button, element, obey, one, setText } from "../page/dom.js";
import { notify } from "../page/notices.js";
import { python } from "../page/python.js";
import { t } from "../page/site.js";
import { ignoreSecondTap } from "../page/taps.js";
import { choiceFor, choiceForAll } from "../store/clashes.js";
import { arrivingCharacters, editsFor } from "../store/merging.js";
import { offerUndo, store } from "../store/storage.js";
import { card, differences, tooMany, worded } from "./card.js";
import { corrected } from "./corrections.js";
import { imported } from "./libraries.js";
import { question, sourceText } from "./preview.js";

/** @import { Character, Characters } from "../store/characters.js" */
/** @import { Arrival } from "../store/merging.js" */
/** @import { Correction } from "./corrections.js" */
/** @import { Question } from "./preview.js" */
/** @import { SheetForm } from "./sheet.js" */
/** @typedef {{ name?: string, text?: string, file?: File, ids?: unknown[], fault?: string }} Source */
/**
 * @typedef {object} Reading
 * @property {Source} source
 * @property {Record<string, string>} answers
 * @property {Correction[][]} corrections By character.
 * @property {any} reply
 * @property {string[]} [order] The ids of its questions.
 */

const PAUSE_MS = 250;
/** A link may come with a few words. In anything longer, it is somebody's note. */
const LINK_LINES = 4;
/** With more characters than this, their source texts are folded. */
const OPEN_SOURCES = 5;

/** @param {string[]} lines */
const bullets = (lines) => lines.map((line) => element("li", {}, line));

/**
 * What was only worked out from other figures is left blank, so that it follows their corrections.
 * @param {Reading} reading
 * @param {number} at
 * @returns {Character}
 */
function toCorrect({ reply, corrections }, at) {
  const given = Object.entries(reply.characters[at]).filter(([name]) => !(name in reply.previews[at].derived));
  return corrected(Object.fromEntries(given), corrections[at] ?? []);
}

export class Importer {
  /** @type {Arrival[]} */
  found = [];
  /** @type {Reading[]} */
  readings = [];
  /** @type {Promise<void> | null} An answer or a correction that is still on its way to the preview. */
  pending = null;
  revision = 0;

  /**
   * @param {HTMLElement} root
   * @param {Characters} saved
   * @param {SheetForm} sheet
   */
  constructor(root, saved, sheet) {
    this.sheet = sheet;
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
    this.read([text ? withIds(text) : { fault: t("This link is damaged or incomplete. Ask for it again.") }]);
  }

  /** @param {FileList | null} files */
  readFiles(files) {
    this.read([...(files ?? [])].map((file) => ({ name: file.name, file })));
  }

  /** @param {Source[]} sources */
  async read(sources) {
    const revision = (this.revision += 1);
    const readings = await Promise.all(
      sources.map(async (source) => {
        const reading = { source, answers: {}, corrections: [], reply: {} };
        return { ...reading, reply: await this.ask(reading) };
      }),
    );
    if (revision !== this.revision) return;
    [this.readings, this.found] = [readings, []];
    await this.show();
    if (document.activeElement !== this.paste) this.preview.scrollIntoView({ block: "nearest" });
  }

  /** @param {Reading} reading */
  async ask({ source: { text, file, fault }, answers }) {
    const { largestFile, tooLarge } = this.root.dataset;
    const request = { import: this.game, answers, preview: true };
    if (fault) return { error: { message: fault } };
    if (!file) return imported({ ...request, text });
    if (file.size > Number(largestFile)) return { error: { message: tooLarge } };
    const reader = new FileReader();
    await new Promise((ended) => Object.assign(reader, { onloadend: ended }).readAsDataURL(file));
    if (reader.error) return { error: { message: t("This cannot be read as a file.") } };
    return imported({ ...request, base64: String(reader.result).split(",")[1] ?? "" });
  }

  /**
   * The file is read again, since one answer may change many figures.
   * @param {Reading} reading
   * @param {string} id
   * @param {string} text
   */
  async answer(reading, id, text) {
    const answers = (reading.answers = { ...reading.answers, [id]: text });
    const reply = await this.ask(reading);
    if (answers !== reading.answers || !this.readings.includes(reading)) return;
    reading.reply = reply;
    await this.show();
    all("[data-option]", this.preview)
      .find(({ dataset }) => dataset.option === `${id} ${text}`)
      ?.focus({ preventScroll: true });
  }

  /**
   * In the order in which they were first asked, so that none moves once it is answered.
   * @param {Reading} reading
   * @param {(characters: number[]) => boolean} concerns
   */
  questions(reading, concerns) {
    const { questions = [], answered = [] } = reading.reply;
    /** @type {Question[]} */
    const asked = [...questions, ...answered];
    const order = (reading.order = [...new Set([...(reading.order ?? []), ...asked.map(({ id }) => id)])]);
    return asked
      .filter(({ characters }) => concerns(characters))
      .sort((first, second) => order.indexOf(first.id) - order.indexOf(second.id))
      .map((one) =>
        question(one, answered.includes(one) ? reading.answers[one.id] : undefined, (text) => {
          this.pending = this.answer(reading, one.id, text);
        }),
      );
  }

  async show() {
    const { readings } = this;
    const revision = (this.revision += 1);
    const places = readings.flatMap((reading) =>
      (reading.reply.characters ?? []).map((/** @type {Character} */ read, /** @type {number} */ at) => {
        const id = reading.source.ids?.[at];
        const character = reading.corrections[at] ? toCorrect(reading, at) : read;
        return { reading, at, arriving: { character, ...(typeof id === "string" && { id }) } };
      }),
    );
    const characters = places.map(({ arriving }) => arriving.character);
    const found = arrivingCharacters(
      this.saved,
      places.map(({ arriving }) => arriving),
    );
    const clashes = found.filter(({ state }) => state === "clash");
    const shown = await worded(this.game, characters);
    const changes = await differences(
      this.game,
      clashes.map(({ edit }) => [edit.from.character, edit.to.character]),
    );
    if (revision !== this.revision) return;
    for (const [at, arrival] of found.entries())
      if (this.found[at]?.state === arrival.state) arrival.choice = this.found[at].choice;
    this.found = found;
    const items = found.map((arrival, place) => {
      const lines = element("span", { className: "card" }, ...card(characters[place], shown[place]));
      const note =
        arrival.state === "known" ? t("Already here. Tick to have a second one.") : changes[clashes.indexOf(arrival)];
      if (note) lines.append(element("b", { className: "clash" }, note));
      return this.item(arrival, lines, places[place].reading, places[place].at);
    });
    const faults = readings.flatMap(({ source, reply: { error } }) =>
      error ? [[source.name, error.message].filter(Boolean).join(" — ")] : [],
    );
    const open = readings.flatMap(({ reply }) => reply.questions ?? []).length;
    const list = one(".cast", this.preview);
    list.replaceChildren(...items);
    one("[data-shared-questions]", this.preview).replaceChildren(
      ...readings.flatMap((reading) => this.questions(reading, (concerned) => concerned.length > 1)),
    );
    one("[data-for-all]", this.preview).replaceChildren(...choiceForAll(list));
    one("[data-left-out]", this.preview).replaceChildren(
      ...readings.flatMap(({ reply }) => bullets(reply.remarks ?? [])),
    );
    setText(
      one("[data-unanswered]", this.preview),
      open ? t("Questions left: {n}. Their figures stay missing if you keep now.", { n: open }) : "",
    );
    setText(one(":scope > .error", this.preview), faults.join("\n"));
    for (const part of all("[data-if-found]", this.preview)) part.hidden = !characters.length;
    one("[data-do=keep-party]", this.preview).hidden = characters.every(({ player }) => player);
    this.preview.hidden = !characters.length && !faults.length;
  }

  /**
   * @param {Arrival} arrival
   * @param {HTMLElement} lines
   * @param {Reading} reading
   * @param {number} at Their place in their file.
   */
  item(arrival, lines, reading, at) {
    const { character } = arrival.edit.to;
    const { source, remarks: asRead, derived } = reading.reply.previews[at];
    const remarks = !reading.corrections[at]
      ? asRead
      : [
          ...asRead.filter((/** @type {string} */ remark) => !Object.values(derived).includes(remark)),
          ...(character.attacks?.length ? [t("Attacks and skills keep their own figures: check them too.")] : []),
        ];
    const tick = element("input", { type: "checkbox", checked: arrival.choice !== "mine" });
    tick.onchange = () => (arrival.choice = tick.checked ? "both" : "mine");
    const sheet = element(
      "div",
      {},
      ...(arrival.state === "clash"
        ? [lines, choiceFor(arrival, character.name)]
        : [element("label", { className: "tick" }, tick, lines)]),
      ...this.questions(reading, (concerned) => concerned.length === 1 && concerned[0] === at),
      remarks.length ? element("ul", {}, ...bullets(remarks)) : "",
      button(t("Correct the figures"), () => this.correct(character, reading, at)),
    );
    const text = source.length ? sourceText(source, this.found.length <= OPEN_SOURCES) : "";
    return element("li", { className: text ? "sourced" : "" }, sheet, text);
  }

  /**
   * On the page's own sheet, with the source text beside it.
   * @param {Character} character
   * @param {Reading} reading
   * @param {number} at
   */
  correct(character, reading, at) {
    const { root, sheet, game } = this;
    const [beside, { source }] = [one("[data-beside]", root), reading.reply.previews[at]];
    const opened = toCorrect(reading, at);
    const close = () => {
      root.classList.remove("editing", "correcting");
      sheet.element.hidden = beside.hidden = true;
      one(".cast", this.preview).children[
        this.found.findIndex(({ edit }) => edit.to.character === character)
      ]?.scrollIntoView({ block: "nearest" });
    };
    const done = async () => {
      const [before, after] = await Promise.all([
        python.answer({ sheets: game, characters: [opened], typed_in: "en" }),
        python.answer({ sheets: game, characters: [sheet.read()] }),
      ]);
      if (!sheet.accepted(after)) return;
      (reading.corrections[at] ??= []).push({ before: before.characters[0], after: after.characters[0] });
      close();
      await (this.pending = this.show());
    };
    beside.replaceChildren(sourceText(source, true));
    beside.hidden = !source.length;
    root.classList.add("editing", "correcting");
    sheet.open(opened, { done, cancel: close });
  }

  /** @param {boolean} asParty */
  async keep(asParty) {
    if (this.pending) await this.pending;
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
    else if (taken.length) notify(t("Characters kept."));
    return this.close();
  }

  close() {
    this.paste.value = "";
    this.preview.hidden = true;
    this.fold.open = false;
    [this.readings, this.found, this.pending] = [[], [], null];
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
