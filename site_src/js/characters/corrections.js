// @ts-check
// What the reader corrects in a preview outlasts their answers, though each answer has the file read again.

import { same } from "../store/edits.js";

/** @typedef {Record<string, any>} Cells */
/** @typedef {{ before: Cells, after: Cells }} Correction */

/**
 * The character as it was last read, with what each correction changed.
 * @param {Cells} latest
 * @param {Correction[]} corrections
 * @returns {any}
 */
export const corrected = (latest, corrections) => corrections.reduce(merged, latest);

/**
 * @param {Cells} latest
 * @param {Correction} correction
 * @returns {Cells}
 */
function merged(latest, { before, after }) {
  const result = { ...latest };
  for (const name of Object.keys({ ...before, ...after }).filter((key) => !same(before[key], after[key]))) {
    if (name === "attacks" || name === "skills") result[name] = mergedRows(latest[name], before[name], after[name]);
    else if (after[name] === undefined) delete result[name];
    else result[name] = after[name];
  }
  return result;
}

/**
 * A row is known by its name, or by its place if it was renamed. One that an answer has brought in stays.
 * @param {Cells[]} latest
 * @param {Cells[]} before
 * @param {Cells[]} after
 */
function mergedRows(latest = [], before = [], after = []) {
  const free = [...latest];
  /** @param {Cells | undefined} row */
  const take = (row) => {
    const at = free.findIndex(({ name }) => name === row?.name);
    return at < 0 ? undefined : free.splice(at, 1)[0];
  };
  const rows = after.map((row, at) => {
    const was = before.length === after.length ? before[at] : before.find(({ name }) => name === row.name);
    const now = take(was);
    return was && now ? merged(now, { before: was, after: row }) : row;
  });
  return [...rows, ...free.filter((row) => !before.some(({ name }) => name === row.name))];
}
