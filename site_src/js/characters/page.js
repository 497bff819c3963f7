// @ts-check
// A game's characters: the list, and a sheet that is saved as it is typed.

import { packed } from "../address/fragment.js";
import { all, button, element, folded, obey, one, saveFile, setText } from "../page/dom.js";
import { notify, warn } from "../page/notices.js";
import { python, showPythonStatus } from "../page/python.js";
import { offerCopy } from "../page/sharing.js";
import { t } from "../page/site.js";
import { ignoreSecondTap } from "../page/taps.js";
import { Characters, MOST_CHARACTERS } from "../store/characters.js";
import { follow, store } from "../store/storage.js";
import { newId } from "../store/store.js";
import { card, worded } from "./card.js";
import { Importer } from "./importing.js";
import { SheetForm } from "./sheet.js";

/** @import { Character, Saved } from "../store/characters.js" */

class Page {
  /** @type {string | null} */
  editing = null;
  /** @type {Saved[]} Those that the search leaves. */
  listed = [];
  revision = 0;
  link = element("input", { type: "text", readOnly: true, ariaLabel: t("Link to share"), className: "link" });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.game = root.dataset.characters ?? "";
    this.saved = new Characters(store, this.game);
    this.sheet = new SheetForm(one("form[data-sheet]", root), () => this.save());
    this.importer = new Importer(root, this.game, (characters) => this.add(characters));
    /** @type {HTMLInputElement} */
    this.search = one("[data-search]", root);
    this.search.oninput = () => this.show();
    /** @type {(run: (saved: Saved, pressed: HTMLElement) => unknown) => (pressed: HTMLElement) => unknown} */
    const onOne = (run) => (pressed) => {
      const saved = this.saved.find(pressed.closest("li")?.dataset.id);
      return saved && run(saved, pressed);
    };
    obey(root, {
      new: () => this.edit(newId()),
      samples: () => this.add(JSON.parse(root.dataset.samples ?? "[]")),
      edit: onOne(({ id }) => this.edit(id)),
      duplicate: onOne(({ character }) =>
        this.add([{ ...character, name: t("{name} (copy)", { name: character.name.slice(0, 180) }) }]),
      ),
      side: onOne(({ id, character }) =>
        this.saved.put([{ id, character: { ...character, player: !character.player } }]),
      ),
      delete: onOne((saved) => this.delete(saved)),
      share: onOne((saved, pressed) => this.share([saved], pressed)),
      "share-party": (pressed) =>
        this.share(
          this.saved.all().filter(({ character }) => character.player),
          pressed,
        ),
      json: () => this.export("json", "application/json"),
      csv: () => this.export("csv", "text/csv"),
    });
    follow(root, /^characters/, () => this.editing || this.show());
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
    for (const part of all("[data-if-empty]", root)) part.hidden = everyone.length > 0;
    for (const part of all("[data-if-peopled]", root)) part.hidden = !everyone.length;
    one("[data-do=share-party]", root).hidden = !everyone.some(({ character }) => character.player);
    const shown = await worded(
      this.game,
      matches.map(({ character }) => character),
    );
    if (revision !== this.revision) return;
    this.listed = matches;
    /** @type {HTMLTemplateElement} */
    const template = one("template[data-item]", root);
    const items = matches.map(({ id, character }, at) => {
      const item = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
      item.dataset.id = id;
      item.classList.toggle("player", character.player);
      one(".card", item).append(...card(character, shown[at]));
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
    return Boolean(this.saved.add(characters)) || tooMany();
  }

  /** @param {string} id */
  edit(id) {
    const before = this.saved.find(id);
    const close = async () => {
      this.editing = null;
      this.sheet.element.hidden = true;
      this.root.classList.remove("editing");
      await this.show();
      all("[data-id]", this.root)
        .find((item) => item.dataset.id === id)
        ?.scrollIntoView({ block: "nearest" });
    };
    this.editing = id;
    this.root.classList.add("editing");
    this.sheet.open(before?.character ?? {}, {
      done: async () => (await this.save()) && close(),
      cancel: () => {
        const typed = this.saved.find(id);
        if (before) this.saved.put([before]);
        else if (typed) this.delete(typed);
        close();
      },
    });
  }

  async save() {
    const id = this.editing;
    const reply = await python.answer({ sheets: this.game, characters: [this.sheet.read()] });
    if (!id || id !== this.editing || !this.sheet.accepted(reply)) return false;
    return this.saved.put([{ id, character: reply.characters[0] }]) || tooMany();
  }

  /** @param {Saved} saved */
  delete(saved) {
    ignoreSecondTap();
    this.saved.remove([saved.id]);
    const back = button(t("Bring back"), () => (this.saved.put([saved]) ? banner.remove() : tooMany()));
    const banner = warn(`deleted-${newId()}`, t("Deleted: {name}", { name: saved.character.name }), back);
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
    const text = await this.exported(this.listed, format);
    if (text) saveFile(`paravent-${this.game}-characters.${format}`, new Blob([text], { type }));
  }

  /**
   * @param {Saved[]} chosen
   * @param {HTMLElement} pressed
   */
  async share(chosen, pressed) {
    const text = await this.exported(chosen, "json");
    if (!text) return;
    const address = new URL(location.pathname + (await packed(text)), location.href);
    pressed.parentElement?.after(this.link);
    offerCopy(this.link, address.href);
  }
}

function tooMany() {
  notify(t("A game holds {n} characters at most.", { n: MOST_CHARACTERS }));
  return false;
}

/** @type {Page | null} */
let page = null;

export function mountCharacters() {
  /** @type {HTMLElement | null} */
  const root = document.querySelector("[data-characters]");
  page = root && new Page(root);
}

addEventListener("hashchange", () => page?.importer.offerShared());
