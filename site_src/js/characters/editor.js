// @ts-check
// One character's open sheet. Each field is saved on its own as it is typed, and follows other tabs.
// What Python refuses is kept as a draft, and the character keeps the figure that they had before it.

import { python } from "../page/python.js";
import { t } from "../page/site.js";
import { same, undoing } from "../store/edits.js";
import { offerUndo, store } from "../store/storage.js";

/** @import { Field } from "../forms/field.js" */
/** @import { Characters } from "../store/characters.js" */
/** @import { Edit } from "../store/edits.js" */
/** @import { SheetForm } from "./sheet.js" */

export class Editor {
  /** @type {Set<string>} The fields whose text is not in the character yet. */
  typed = new Set();
  /** @type {Map<string, Edit>} What this sheet has changed, by field. */
  changes = new Map();
  revision = 0;
  closed = false;
  /** @type {Promise<boolean>} */
  saving = Promise.resolve(true);

  /**
   * @param {SheetForm} sheet
   * @param {Characters} saved
   * @param {string} id
   * @param {{ done: () => void, cancel: () => void }} owner
   */
  constructor(sheet, saved, id, owner) {
    const found = saved.find(id);
    this.sheet = sheet;
    this.saved = saved;
    this.id = id;
    this.isNew = !found;
    /** @type {Record<string, any>} The character as the form has them. */
    this.known = found?.character ?? {};
    sheet.open(this.known, owner);
    for (const field of sheet.form.fields.filter(({ name }) => name in (found?.draft ?? {}))) {
      field.value = field.inAddress(found?.draft?.[field.name]);
      this.edit(field);
    }
  }

  /** @param {Field} field */
  edit(field) {
    this.typed.add(field.name);
    this.revision += 1;
    if (python.state !== "ready") this.keepDraft();
    this.save();
  }

  /** Another tab may have changed them. What is being typed here stays. */
  follow() {
    /** @type {Record<string, any> | undefined} */
    const stored = this.saved.find(this.id)?.character;
    for (const field of stored ? this.sheet.form.fields : []) {
      const { name } = field;
      if (this.typed.has(name) || same(stored?.[name], this.known[name]) || name in this.unnamed()) continue;
      this.known = { ...this.known, [name]: stored?.[name] };
      this.sheet.show(field, this.known[name]);
      this.revision += 1;
    }
  }

  /** A character must have a name to be stored. */
  unnamed() {
    return this.known.name ? {} : { name: t("Unnamed") };
  }

  /** Says whether the whole sheet is good. */
  save() {
    return (this.saving = this.saving.then(() => this.saveLatest()));
  }

  /** @returns {Promise<boolean>} */
  async saveLatest() {
    const { revision, sheet } = this;
    if (this.closed) return false;
    const typed = sheet.read();
    const first = await this.check(typed);
    let [reply, good] = [first, typed];
    for (const source of ["focus", "stored"]) {
      if (!reply.errors) break;
      good = sheet.without(good, reply.errors, { ...this.known, ...this.unnamed() }, source === "focus");
      reply = await this.check(good);
    }
    if (this.closed) return false;
    if (revision !== this.revision) return this.saveLatest();
    sheet.accepted(first);
    if (!reply.error) {
      const refused = new Set(first.errors?.map((/** @type {{ field: string }} */ { field }) => field));
      const settled = [...this.typed].filter((name) => !refused.has(name));
      for (const name of settled) this.typed.delete(name);
      if (settled.length || this.typed.size) this.write(reply.characters[0], settled, !refused.has("name"));
    }
    return !first.error;
  }

  /** @param {object} character */
  check(character) {
    return python.answer({ sheets: this.saved.game, characters: [character] });
  }

  /**
   * @param {Record<string, any>} character
   * @param {string[]} settled The fields that no longer have a draft.
   * @param {boolean} named
   */
  write(character, settled, named) {
    const { saved, id, known } = this;
    const changed = Object.keys({ ...known, ...character }).filter((name) => !same(known[name], character[name]));
    const edits = changed.map((name) => saved.edit([id, "character", name], character[name]));
    const overruled = edits.filter(({ path, from, to }) => !same(from, known[path[3]]) && !same(from, to));
    const stored = saved.find(id);
    this.known = named || known.name ? character : { ...character, name: undefined };
    for (const edit of edits) {
      const earlier = this.changes.get(edit.path[3]);
      this.changes.set(edit.path[3], earlier && same(earlier.to, edit.from) ? { ...edit, from: earlier.from } : edit);
    }
    this.store(stored ? edits : [saved.edit([id], { id, character })], settled);
    if (stored && known.name && overruled.length)
      offerUndo(t("This replaces a change to {name} from another tab.", { name: character.name }), overruled);
  }

  /** For when Python cannot be waited for. */
  keepDraft() {
    if (!this.typed.size) return;
    // Known before they are stored, or `follow` would take these for another tab's and redraw their boxes.
    this.known = { player: false, attacks: [], notes: "", ...this.known };
    const character = { ...this.known, ...this.unnamed() };
    this.store(this.saved.find(this.id) ? [] : [this.saved.edit([this.id], { id: this.id, character })]);
  }

  /**
   * @param {Edit[]} edits
   * @param {string[]} settled
   */
  store(edits, settled = []) {
    const before = this.saved.find(this.id)?.draft ?? {};
    const typed = this.sheet.form.read(this.sheet.form.fields.filter(({ name }) => this.typed.has(name)));
    const draft = {
      ...Object.fromEntries(Object.entries(before).filter(([name]) => !settled.includes(name))),
      ...typed,
    };
    const drafting = this.saved.edit([this.id, "draft"], Object.keys(draft).length ? draft : undefined);
    store.change(same(before, draft) ? edits : [...edits, drafting]);
  }

  /** Take back what this sheet changed, and nothing that was changed elsewhere since. */
  undo() {
    const dropped = [...this.typed];
    this.typed.clear();
    this.store(undoing([...this.changes.values()]), dropped);
  }
}
