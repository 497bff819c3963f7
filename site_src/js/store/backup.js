// @ts-check
// One file with everything that this browser keeps. Restoring it adds to what is there.

import { listed, newId, parsed } from "./store.js";

/** @import { Store } from "./store.js" */

const FORMAT = "paravent-backup";

/** @param {Store} store */
export function backup(store) {
  const entries = store
    .names()
    .flatMap((name) => [
      [name, store.readText(name)],
      ...(store.held.has(name) && store.isUnreadable(name) ? [[`unread.${name}`, store.storedText(name)]] : []),
    ]);
  return JSON.stringify({ format: FORMAT, version: 1, entries: Object.fromEntries(entries) });
}

/**
 * @param {Store} store
 * @param {string} text
 * @returns {"restored" | "foreign" | "newer" | "full"}
 */
export function restore(store, text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return "foreign";
  }
  if (file?.format === FORMAT && file.version > 1) return "newer";
  const entries = Object.entries(file?.format === FORMAT ? (file.entries ?? [null]) : [null]);
  if (entries.some(([, entry]) => typeof entry !== "string")) return "foreign";
  const known = new Set(store.names().map((name) => store.readText(name)));
  const news = entries.filter(
    ([name, entry]) => store.readText(name) !== entry && !(isWhole(name) && known.has(entry)),
  );
  return store.writeAll(news.map(([name, entry]) => merged(store, name, entry))) ? "restored" : "full";
}

/**
 * These are kept as they are, side by side.
 * @param {string} name
 */
const isWhole = (name) => /^(encounter|unread)\./.test(name);

/**
 * @param {Store} store
 * @param {string} name
 * @param {string} text
 * @returns {[string, string]}
 */
function merged(store, name, text) {
  if (store.readText(name) === null) return [name, text];
  if (isWhole(name)) return [`${name.split(".", 2).join(".")}.${newId()}`, text];
  const theirs = parsed(text);
  if (!theirs || store.isUnreadable(name)) return [`unread.${name}.${newId()}`, text];
  const both = (/** @type {Record<string, any>} */ ours) =>
    Object.fromEntries(Object.entries(theirs).map(([key, value]) => [key, joined(ours[key], value)]));
  return [name, store.updated(name, both)];
}

/**
 * Lists keep the items of both. Of two choices, the file's wins.
 * @param {any} ours
 * @param {any} theirs
 */
function joined(ours, theirs) {
  if (!Array.isArray(theirs)) return typeof theirs === "object" ? { ...ours, ...theirs } : theirs;
  const content = (/** @type {any} */ item) => JSON.stringify(item?.character ?? item);
  const [contents, ids] = [new Set(listed(ours).map(content)), new Set(listed(ours).map((item) => item?.id))];
  const added = theirs.filter((item) => !contents.has(content(item)));
  return [...listed(ours), ...added.map((item) => (item?.id && ids.has(item.id) ? { ...item, id: newId() } : item))];
}
