// @ts-check
// A change to one stored thing, as data. It can be applied to whatever is stored later, kept over a reload, and undone.

import { migrate, versionOf } from "./migrations.js";

/**
 * @typedef {object} Edit
 * @property {string} name The entry.
 * @property {string[]} path Keys, and in a list the id of an item. With none, `from` and `to` are the entry's whole text.
 * @property {any} [from] What was there.
 * @property {any} [to] With none, the thing is removed.
 * @property {number} [at] Its place in a list.
 * @property {boolean} [late] It gives way to any change made to the same thing since.
 * @property {boolean} [refused] The browser would not store it.
 */

/** By the first word of an entry's name, the key that holds its list. */
const LISTS = new Map(Object.entries({ characters: "characters", screen: "pins", rolls: "rolls" }));

/** @param {string} name */
export const kindOf = (name) => name.split(".")[0];

/**
 * A fight is Python's to read, and what was set aside is nobody's.
 * @param {string} name
 */
export const isWhole = (name) => ["encounter", "unread"].includes(kindOf(name));

/**
 * At today's version. Null if it is absent, damaged or newer.
 * @param {string} name
 * @param {string | null} text
 * @returns {Record<string, any> | null}
 */
export function parsed(name, text) {
  try {
    const [entry, list] = [JSON.parse(text ?? "null"), LISTS.get(kindOf(name))];
    if (!isRecord(entry) || (list && !Array.isArray(entry[list]))) return null;
    migrate(name, entry);
    return entry.version === versionOf(name) ? entry : null;
  } catch {
    return null;
  }
}

/**
 * The text of an entry after its edits.
 * @param {string} name
 * @param {string | null} text
 * @param {Edit[]} edits
 * @param {(edit: Edit) => void} gaveWay
 * @returns {string | null}
 */
export function applied(name, text, edits, gaveWay = () => {}) {
  if (isWhole(name)) return edits.reduce((now, { from, to }) => (now === (from ?? null) ? (to ?? null) : now), text);
  if (!edits.length) return text;
  const list = LISTS.get(kindOf(name));
  const entry = parsed(name, text) ?? { version: versionOf(name), ...(list && { [list]: [] }) };
  for (const edit of edits) {
    const now = edit.late ? valueAt(entry, edit.path) : edit.from;
    if (same(now, edit.from)) put(entry, edit.path, edit);
    else if (!same(now, edit.to)) gaveWay(edit);
  }
  return JSON.stringify(entry);
}

/**
 * @param {any} within
 * @param {string[]} path
 */
export const valueAt = (within, path) =>
  path.reduce((part, step) => (Array.isArray(part) ? part.find((item) => idOf(item) === step) : part?.[step]), within);

/**
 * @param {Edit[]} edits
 * @returns {Edit[]}
 */
export const undoing = (edits) =>
  edits.map((edit) => ({ ...edit, from: edit.to, to: edit.from, late: true })).reverse();

/**
 * A character has an id, a roll has its time, and a pin is its own.
 * @param {any} item
 */
const idOf = (item) => String(typeof item === "object" ? (item?.id ?? item?.at) : item);

/**
 * @param {any} part
 * @param {string[]} path
 * @param {Edit} edit
 */
function put(part, [step, ...rest], edit) {
  if (Array.isArray(part)) {
    const place = part.findIndex((item) => idOf(item) === step);
    if (rest.length) return void (place >= 0 && put(part[place], rest, edit));
    if (place >= 0) part.splice(place, 1);
    if (edit.to !== undefined) part.splice(edit.at ?? (place < 0 ? part.length : place), 0, structuredClone(edit.to));
  } else if (rest.length) {
    if (!Object.hasOwn(part, step) || !isRecord(part[step])) part[step] = {};
    put(part[step], rest, edit);
  } else {
    part[step] = structuredClone(edit.to);
  }
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isRecord = (value) => typeof value === "object" && value !== null;

/**
 * Whatever the order of their keys.
 * @param {any} one
 * @param {any} other
 * @returns {boolean}
 */
export const same = (one, other) =>
  isRecord(one) && isRecord(other)
    ? Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]))
    : (one ?? null) === (other ?? null);

/** Later ones sort later. */
export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/**
 * A free name for another entry of this kind and game.
 * @param {string} name
 */
export const besides = (name) => `${name.split(".", 2).join(".")}.${newId()}`;

/**
 * What a player made, as opposed to a trace of their visit.
 * @param {string} name
 */
export const isWorthKeeping = (name) => ["encounter", "characters", "screen", "forms"].includes(kindOf(name));
