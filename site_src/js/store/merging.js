// @ts-check
// What arrives from a backup or a link, set against what is here: what is new, what is known, and what clashes.

import { folded } from "../page/dom.js";
import { Characters, isSaved } from "./characters.js";
import { besides, isRecord, kindOf, newId, parsed, same } from "./edits.js";
import { Fights, OwnFight, described, isOwnFight, standing } from "./fights.js";

/** @import { Character, Saved } from "./characters.js" */
/** @import { Edit } from "./edits.js" */
/** @import { Store } from "./store.js" */
/** @typedef {"mine" | "theirs" | "both"} Choice */
/**
 * @typedef {object} Arrival
 * @property {Edit} edit What taking it would do. `from` is the player's own, if they have one.
 * @property {"new" | "known" | "clash"} state
 * @property {Choice[]} options For a clash.
 * @property {Choice} choice What happens unless the player says otherwise.
 */

/** By entry, the key that holds things which the player has chosen or typed. */
const CHOSEN = new Map(Object.entries({ settings: "choices", forms: "forms" }));

/**
 * @param {Store} store
 * @param {Record<string, string>} entries
 * @returns {Arrival[]}
 */
export function arrivals(store, entries) {
  const fights = Object.keys(entries).filter((name) => kindOf(name) === "encounter");
  /** @type {Map<string, Arrival[]>} */
  const characters = new Map();
  /** @type {Map<string, string>} A player's wounds follow their character, who may have another id here. */
  const sheets = new Map();
  for (const name of Object.keys(entries).filter((one) => kindOf(one) === "characters")) {
    const [game, theirs] = [name.split(".")[1], parsed(name, entries[name])?.characters.filter(isSaved) ?? []];
    const found = arrivingCharacters(new Characters(store, game), theirs);
    const sheetOf = (/** @type {string} */ id) => new OwnFight(store, game, id).name;
    found.forEach(({ edit }, at) => sheets.set(sheetOf(theirs[at].id), sheetOf(edit.to.id)));
    characters.set(name, found);
  }
  return Object.entries(entries).flatMap(([name, text]) => {
    const [kind, game] = name.split(".");
    const entry = parsed(name, text);
    if (kind === "encounter" && described(text).blank) return [];
    if (kind === "encounter" && isOwnFight(name)) return [arrivingSheet(store, sheets.get(name) ?? name, text)];
    if (kind === "encounter") return [arrivingFight(new Fights(store, game), name, text)];
    if (!entry) return store.names().some((own) => store.vault.get(own) === text) ? [] : [setAside(store, name, text)];
    if (kind === "characters") return characters.get(name) ?? [];
    if (kind === "screen")
      return entry.pins.map((/** @type {unknown} */ pin) => part(store, name, ["pins", `${pin}`], pin));
    if (kind === "fights") {
      const pointers = Object.entries(entry.open ?? {}).filter(([, open]) => fights.includes(open));
      const unused = pointers.filter(([id]) => new Fights(store, id).isBlank);
      return unused.map(([id, open]) => fresh(store.edit(name, ["open", id], open)));
    }
    const key = CHOSEN.get(name);
    if (key) return Object.entries(entry[key] ?? {}).map(([id, value]) => part(store, name, [key, id], value));
    const lacking = Object.keys(entry).filter((own) => own !== "version" && store.valueAt(name, [own]) === undefined);
    return lacking.map((own) => part(store, name, [own], entry[own]));
  });
}

/**
 * @param {Arrival} arrival
 * @param {Choice} choice
 * @returns {Edit[]}
 */
export function editsFor({ edit, state }, choice) {
  if (choice === "mine") return [];
  if (choice === "theirs" || state === "new") return [edit];
  if (!edit.path.length) return [{ name: besides(edit.name), path: [], to: edit.to }];
  const id = newId();
  return [{ name: edit.name, path: ["characters", id], to: { ...edit.to, id } }];
}

/**
 * Each is set against one of the player's own: the one that is just the same, or has their id, or their name.
 * @param {Characters} own
 * @param {(Omit<Saved, "id"> & { id?: string })[]} theirs
 * @returns {Arrival[]}
 */
export function arrivingCharacters(own, theirs) {
  const free = new Set(own.all());
  const taken = new Set([...free].map(({ id }) => id));
  /** @type {Map<object, Saved>} */
  const twins = new Map();
  /** @type {((saved: (typeof theirs)[number]) => string | undefined)[]} */
  const marks = [
    ({ id, character }) => id && `${id} ${content(character)}`,
    ({ id }) => id,
    ({ character }) => content(character),
    ({ character }) => folded(character.name),
  ];
  for (const mark of marks) {
    const marked = [...free].map((saved) => ({ saved, mark: mark(saved) }));
    for (const one of theirs.filter((saved) => !twins.has(saved))) {
      const wanted = mark(one);
      const twin = marked.find((other) => other.mark === wanted && free.has(other.saved))?.saved;
      if (twin && free.delete(twin)) twins.set(one, twin);
    }
  }
  return theirs.map((one) => {
    const from = twins.get(one);
    const id = from?.id ?? (one.id && !taken.has(one.id) ? one.id : newId());
    taken.add(id);
    const edit = { name: own.name, path: ["characters", id], from, to: { ...one, id } };
    return arrival(edit, Boolean(from) && content(from?.character) === content(one.character), [
      "mine",
      "theirs",
      "both",
    ]);
  });
}

/**
 * What a character says, whatever the order of their fields. An empty list or text says nothing.
 * @param {Character | undefined} character
 */
const content = (character) =>
  JSON.stringify(character, (key, value) => {
    if (value === "" || (key === "player" && !value) || value?.length === 0) return undefined;
    return isRecord(value) && !Array.isArray(value) ? Object.fromEntries(Object.entries(value).sort()) : value;
  });

/**
 * Left open at its end, so that a later log starts with it.
 * @param {string | null} fight
 */
const logOf = (fight) => JSON.stringify(standing(fight).actions ?? null).slice(0, -1);

/**
 * A character has one set of wounds. Those that were played on from the player's own are the ones to take.
 * @param {Store} store
 * @param {string} name
 * @param {string} text
 * @returns {Arrival}
 */
function arrivingSheet(store, name, text) {
  const from = store.readText(name);
  const found = arrival({ name, path: [], from, to: text }, from === text, ["mine", "theirs"]);
  return found.state === "clash" && logOf(text).startsWith(logOf(from)) ? { ...found, choice: "theirs" } : found;
}

/**
 * @param {Fights} own
 * @param {string} name
 * @param {string} text
 * @returns {Arrival}
 */
function arrivingFight(own, name, text) {
  const from = own.store.readText(name);
  const edit = { name, path: [], from, to: text };
  if (from === text || own.all().some((fight) => own.store.readText(fight.name) === text))
    return arrival({ ...edit, from: text }, true, []);
  if (from === null || described(from).blank) return fresh(edit);
  const earlier = standing(text).actions?.length && logOf(from).startsWith(logOf(text));
  return { edit, state: "clash", options: ["mine", "theirs", "both"], choice: earlier ? "mine" : "both" };
}

/**
 * @param {Store} store
 * @param {string} name
 * @param {string} text
 */
function setAside(store, name, text) {
  const wanted = kindOf(name) === "unread" && store.readText(name) === null ? name : `unread.${name}.${newId()}`;
  return fresh({ name: wanted, path: [], to: text });
}

/**
 * @param {Store} store
 * @param {string} name
 * @param {string[]} path
 * @param {unknown} to
 */
function part(store, name, path, to) {
  const edit = store.edit(name, path, to);
  return arrival(edit, same(edit.from, to), ["mine", "theirs"]);
}

/**
 * @param {Edit} edit
 * @param {boolean} alike
 * @param {Choice[]} options
 * @returns {Arrival}
 */
function arrival(edit, alike, options) {
  if ((edit.from ?? null) === null) return fresh(edit);
  return { edit, state: alike ? "known" : "clash", options: alike ? [] : options, choice: "mine" };
}

/**
 * @param {Edit} edit
 * @returns {Arrival}
 */
const fresh = (edit) => ({ edit, state: "new", options: [], choice: "theirs" });
