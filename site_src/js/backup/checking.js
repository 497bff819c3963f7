// @ts-check
// A backup's entries, each read by the Python that would open it. Nothing is written here.

import { worded } from "../characters/card.js";
import { python } from "../page/python.js";
import { SITE, t } from "../page/site.js";
import { isSaved } from "../store/characters.js";
import { isRecord, kindOf, parsed } from "../store/edits.js";
import { described, isOwnFight } from "../store/fights.js";
import { store } from "../store/storage.js";

/** @typedef {{ text?: string, faults: string[] }} Checked What is sound of an entry, and the names of what is not. */

/** @param {string} name An entry's. */
export function entryTitle(name) {
  const [kind, id] = name.split(".");
  const game = SITE.games[id] ?? id;
  /** @type {Record<string, string | undefined>} */
  const titles = {
    characters: t("Characters ({game})", { game }),
    encounter: isOwnFight(name) ? t("A player's wounds ({game})", { game }) : t("A fight ({game})", { game }),
    settings: t("Settings and rulings"),
    screen: t("My screen"),
    forms: t("Saved figures"),
  };
  return titles[kind] ?? name;
}

/**
 * @param {Record<string, string>} entries
 * @returns {Promise<{ sound: Record<string, string>, faults: string[] }>}
 */
export async function checked(entries) {
  /** @type {Record<string, string>} */
  const sound = {};
  const faults = [];
  for (const [name, given] of Object.entries(entries)) {
    const found = await checkedEntry(name, given);
    if (found.text) sound[name] = found.text;
    faults.push(...found.faults);
  }
  return { sound, faults };
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Promise<Checked>}
 */
async function checkedEntry(name, text) {
  const [kind, game] = name.split(".");
  const [entry, whole, damaged] = [parsed(name, text), { text, faults: [] }, { faults: [entryTitle(name)] }];
  if (kind === "unread") return whole;
  if (kind === "encounter") return checkedFight(name, text);
  if (!entry) return damaged;
  if (kind === "characters") return Object.hasOwn(SITE.settings, game) ? checkedCharacters(name, entry) : damaged;
  if (name === "settings") return checkedSettings(entry);
  /** @type {Record<string, (() => boolean) | undefined>} */
  const shapes = {
    screen: () => entry.pins.every((/** @type {unknown} */ pin) => typeof pin === "string"),
    forms: () => Object.values(entry.forms ?? {}).every(isRecord),
    rolls: () => entry.rolls.every(isRecord),
    fights: () => true,
    forecasts: () => true,
    recent: () => true,
  };
  return shapes[kindOf(name)]?.() ? whole : damaged;
}

/**
 * @param {string} name
 * @param {string} text
 */
async function checkedFight(name, text) {
  if (store.readText(name) === text) return { text, faults: [] };
  const { encounter } = await python.answer({ tracker: name.split(".")[1], encounter: text });
  if (encounter) return { text: JSON.stringify(encounter), faults: [] };
  return { faults: [[entryTitle(name), described(text).title].filter(Boolean).join(" · ")] };
}

/**
 * @param {string} name
 * @param {Record<string, any>} entry
 */
async function checkedCharacters(name, entry) {
  /** @type {import("../store/characters.js").Saved[]} */
  const saved = entry.characters.filter(isSaved);
  const shown = await worded(
    name.split(".")[1],
    saved.map(({ character }) => character),
  );
  const faults = saved.filter((_, at) => shown[at].fault).map(({ character }) => character.name);
  if (saved.length < entry.characters.length) faults.push(entryTitle(name));
  return { text: JSON.stringify({ ...entry, characters: saved.filter((_, at) => !shown[at].fault) }), faults };
}

/**
 * Choices that mean nothing today are passed over, as they are wherever settings are read.
 * @param {Record<string, any>} entry
 */
async function checkedSettings(entry) {
  const reply = await python.answer({ choices: entry.choices ?? {} });
  if (reply.error) return { faults: [entryTitle("settings")] };
  const choices = Object.fromEntries(Object.keys(reply.choices).map((name) => [name, entry.choices[name]]));
  return { text: JSON.stringify({ ...entry, choices }), faults: [] };
}
