// @ts-check
// Characters that are pasted, picked, dropped or linked. They are shown, and kept only when the reader says so.

import { dropFragment } from "../address/address.js";
import { isShared, unpacked } from "../address/fragment.js";
import { all, element, obey, one, setText } from "../page/dom.js";
import { python } from "../page/python.js";
import { t } from "../page/site.js";
import { card, worded } from "./card.js";

/** @import { Character } from "../store/characters.js" */
/** @typedef {{ name?: string, text?: string, file?: File }} Source */

const PAUSE_MS = 250;

export class Importer {
  /** @type {Character[]} */
  found = [];
  revision = 0;

  /**
   * @param {HTMLElement} root
   * @param {string} game
   * @param {(characters: Character[]) => boolean} keep
   */
  constructor(root, game, keep) {
    this.root = root;
    this.game = game;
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
      typing = setTimeout(() => this.read(this.paste.value.trim() ? [{ text: this.paste.value }] : []), PAUSE_MS);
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
      keep: () => keep(this.chosen()) && this.close(),
      "keep-party": () => keep(this.chosen().map((character) => ({ ...character, player: true }))) && this.close(),
      discard: () => this.close(),
    });
    this.offerShared();
  }

  async offerShared() {
    if (!isShared(location.hash)) return;
    const text = await unpacked(location.hash);
    if (text) this.read([{ text }]);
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
    const [characters, notes] = ["characters", "notes"].map((part) => replies.flatMap((reply) => reply[part] ?? []));
    await this.show(characters, notes, faults);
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
   * @param {Character[]} characters
   * @param {string[]} notes
   * @param {string[]} faults
   */
  async show(characters, notes, faults) {
    const shown = await worded(this.game, characters);
    this.found = characters;
    const items = characters.map((character, at) => {
      const tick = element("input", { type: "checkbox", checked: true });
      const lines = element("span", { className: "card" }, ...card(character, shown[at]));
      return element("li", {}, element("label", { className: "tick" }, tick, lines));
    });
    one(".cast", this.preview).replaceChildren(...items);
    one("[data-left-out]", this.preview).replaceChildren(...notes.map((note) => element("li", {}, note)));
    setText(one(":scope > .error", this.preview), faults.join("\n"));
    for (const part of all("[data-if-found]", this.preview)) part.hidden = !characters.length;
    one("[data-do=keep-party]", this.preview).hidden = characters.every(({ player }) => player);
    this.preview.hidden = !characters.length && !faults.length;
    if (document.activeElement !== this.paste) this.preview.scrollIntoView({ block: "nearest" });
  }

  chosen() {
    /** @type {HTMLInputElement[]} */
    const ticks = all(".cast input", this.preview);
    return this.found.filter((_, at) => ticks[at].checked);
  }

  close() {
    this.paste.value = "";
    this.preview.hidden = true;
    this.fold.open = false;
    this.found = [];
    if (isShared(location.hash)) dropFragment();
  }
}
