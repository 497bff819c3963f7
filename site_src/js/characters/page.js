// @ts-check
// A game's characters: the list, and a sheet that is saved as it is typed.

import { linkTo } from "../address/fragment.js";
import { all, button, element, folded, obey, one, saveFile, setText } from "../page/dom.js";
import { notify } from "../page/notices.js";
import { python, showPythonStatus } from "../page/python.js";
import { shareLink } from "../page/sharing.js";
import { t } from "../page/site.js";
import { ignoreSecondTap } from "../page/taps.js";
import { Characters, MOST_CHARACTERS } from "../store/characters.js";
import { newId } from "../store/edits.js";
import { OwnFight } from "../store/fights.js";
import { follow, offerUndo, saveBeforeLeaving, store } from "../store/storage.js";
import { card, tooMany, worded } from "./card.js";
import { Editor } from "./editor.js";
import { Importer } from "./importing.js";
import { Printer } from "./printer.js";
import { SheetForm } from "./sheet.js";

/** @import { Character, Saved } from "../store/characters.js" */

class Page {
  /** @type {Editor | null} */
  editor = null;
  /** @type {Saved[]} Those that the search leaves. */
  listed = [];
  revision = 0;
  link = element("div");

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.game = root.dataset.characters ?? "";
    this.saved = new Characters(store, this.game);
    this.sheet = new SheetForm(one("form[data-sheet]", root), (field) => this.editor?.edit(field));
    this.importer = new Importer(root, this.saved, this.sheet);
    this.printer = new Printer(root, this.game, () => (this.editor ? this.saved.find(this.editor.id) : this.listed));
    /** @type {HTMLInputElement} */
    this.search = one("[data-search]", root);
    this.search.oninput = () => this.show();
    /** @type {(run: (saved: Saved, pressed: HTMLElement) => unknown) => (pressed: HTMLElement) => unknown} */
    const onOne = (run) => (pressed) => {
      const saved = this.saved.find(pressed.closest("li")?.dataset.id);
      return saved && run(saved, pressed);
    };
    obey(root, {
      new: () => (this.saved.hasRoom(1) ? this.edit(newId()) : tooMany()),
      samples: () => this.add(JSON.parse(root.dataset.samples ?? "[]")),
      edit: onOne(({ id }) => this.edit(id)),
      duplicate: onOne(({ character }) =>
        this.add([{ ...character, name: t("{name} (copy)", { name: character.name.slice(0, 180) }) }]),
      ),
      side: onOne(({ id, character }) =>
        store.change([this.saved.edit([id, "character", "player"], !character.player)]),
      ),
      delete: onOne((saved) => this.delete(saved)),
      share: onOne((saved, pressed) => this.share([saved], pressed)),
      "share-party": (pressed) =>
        this.share(
          this.saved.all().filter(({ character }) => character.player),
          pressed,
        ),
      print: onOne((saved) => this.printer.print(saved)),
      "print-party": () => this.printer.print(this.listed.filter(({ character }) => character.player)),
      "print-foes": () => this.printer.print(this.listed.filter(({ character }) => !character.player)),
      json: () => this.export("json", "application/json"),
      csv: () => this.export("csv", "text/csv"),
    });
    follow(root, /^characters/, () => (this.editor ? this.editor.follow() : this.show()));
    showPythonStatus(root);
    this.show();
  }

  async show() {
    const { root } = this;
    const [revision, everyone, words] = [
      (this.revision += 1),
      this.saved.all(),
      folded(this.search.value).split(/\s+/),
    ];
    const matches = everyone.filter(({ character: { name, notes } }) =>
      words.every((word) => folded(`${name} ${notes}`).includes(word)),
    );
    for (const part of all("[data-if-empty]", root)) part.hidden = everyone.length > 0 || this.saved.isDamaged;
    one("[data-damaged]", root).hidden = !this.saved.isDamaged;
    one("[data-only-found]", root).hidden = !matches.length || matches.length === everyone.length;
    setText(one("[data-only-found] span", root), t("Export only those found ({n})", { n: matches.length }));
    for (const part of all("[data-if-peopled]", root)) part.hidden = !everyone.length;
    one("[data-do=share-party]", root).hidden = !everyone.some(({ character }) => character.player);
    const shown = await worded(
      this.game,
      matches.map(({ character }) => character),
    );
    if (revision !== this.revision) return;
    this.listed = matches;
    this.printer.follow(matches);
    /** @type {HTMLTemplateElement} */
    const template = one("template[data-item]", root);
    const items = matches.map(({ id, character, draft }, at) => {
      // A mere clone belongs to no page, so its relative link could not take a query.
      const item = /** @type {HTMLElement} */ (document.importNode(template.content.children[0], true));
      item.dataset.id = id;
      item.classList.toggle("player", character.player);
      one(".card", item).append(...card(character, shown[at]), this.unfinished(draft), ...this.doubts(id, shown[at]));
      /** @type {HTMLAnchorElement} */ (one("[data-own-sheet]", item)).search = String(
        new URLSearchParams({ character: id }),
      );
      setText(one("[data-do=side]", item), character.player ? t("Make a foe") : t("Make a player"));
      return item;
    });
    const nobody = everyone.length && !items.length ? [element("li", { className: "card" }, t("Nobody matches."))] : [];
    one("[data-list]", root).replaceChildren(...items, ...nobody);
    root.dataset.state = "live";
    showPythonStatus(root);
  }

  /** @param {Character[]} characters */
  add(characters) {
    ignoreSecondTap();
    return this.saved.add(characters) || tooMany();
  }

  /**
   * @param {string} id
   * @param {import("./card.js").Shown} shown
   */
  doubts(id, { doubts = [] }) {
    const settle = (/** @type {object} */ fields) =>
      store.change(
        Object.entries(fields).map(([name, value]) => this.saved.edit([id, "character", name], value ?? undefined)),
      );
    return doubts.map(({ message, options }) =>
      element(
        "span",
        { className: "question" },
        message,
        ...options.map(({ label, fields }) => button(label, () => settle(fields))),
      ),
    );
  }

  /** @param {Saved["draft"]} draft */
  unfinished(draft = {}) {
    const typed = Object.entries(draft).map(([name, text]) =>
      [this.sheet.form.named.get(name)?.label, typeof text === "string" && text.slice(0, 40)].filter(Boolean).join(" "),
    );
    const words = t("Typed, but not counted until you correct it: {typed}", { typed: typed.join(", ") });
    return typed.length ? element("span", { className: "error" }, words) : "";
  }

  /** @param {string} id */
  edit(id) {
    const close = async () => {
      [editor.closed, this.editor, this.sheet.element.hidden] = [true, null, true];
      this.root.classList.remove("editing");
      await this.show();
      all("[data-id]", this.root)
        .find((item) => item.dataset.id === id)
        ?.scrollIntoView({ block: "nearest" });
    };
    this.root.classList.add("editing");
    const editor = new Editor(this.sheet, this.saved, id, {
      done: async () => (await editor.save()) && close(),
      cancel: () => {
        const typed = this.saved.find(id);
        if (typed && editor.isNew) this.delete(typed);
        else if (typed) editor.undo();
        close();
      },
    });
    this.editor = editor;
  }

  /** @param {Saved} saved */
  delete({ id, character }) {
    ignoreSecondTap();
    const { name } = new OwnFight(store, this.game, id);
    const edits = [this.saved.edit([id], undefined), ...(store.readText(name) ? [store.edit(name, [], null)] : [])];
    store.change(edits);
    const deleted = t("Deleted: {name}", { name: character.name });
    offerUndo(deleted, edits, t("Bring back"), () => this.saved.hasRoom(1) || tooMany());
  }

  /**
   * @param {Saved[]} chosen
   * @param {string} format
   */
  async exported(chosen, format) {
    const reply = await python.answer({
      export: this.game,
      characters: chosen.map(({ character }) => character),
      format,
    });
    if (reply.error) notify(reply.error.message);
    return /** @type {string | undefined} */ (reply.text);
  }

  /**
   * @param {string} format
   * @param {string} type
   */
  async export(format, type) {
    const onlyFound = this.root.querySelector("[data-only-found]:not([hidden]) :checked");
    const chosen = onlyFound ? this.listed : this.saved.all();
    // A list that is past the limit comes out in files that can each be imported.
    for (let start = 0; start < chosen.length; start += MOST_CHARACTERS) {
      const text = await this.exported(chosen.slice(start, start + MOST_CHARACTERS), format);
      if (!text) return;
      saveFile(`paravent-${this.game}-characters.${format}`, new Blob([text], { type }));
    }
    notify(t("Characters exported: {n} of {all}.", { n: chosen.length, all: this.saved.all().length }));
  }

  /**
   * @param {Saved[]} chosen
   * @param {HTMLElement} pressed
   */
  share(chosen, pressed) {
    const ids = chosen.map(({ id }) => id);
    // With their ids, they are recognised even under a new name.
    const exported = this.exported(chosen, "json");
    const link = exported.then((text) => text && linkTo(JSON.stringify({ ...JSON.parse(text), ids })));
    pressed.parentElement?.after(this.link);
    shareLink(this.link, link, { file: { name: `paravent-${this.game}-characters.json`, text: exported }, code: true });
  }
}

/** @type {Page | null} */
let page = null;

export function mountCharacters() {
  /** @type {HTMLElement | null} */
  const root = document.querySelector("[data-characters]");
  page = root && new Page(root);
}

addEventListener("hashchange", () => page?.importer.offerShared());
addEventListener("pagehide", () => page?.editor && (page.editor.keepDraft(), saveBeforeLeaving()));
