// @ts-check
// What a query says: a game, a subject and perhaps some figures.

import { folded } from "../page/dom.js";
import { WORD, resembles, tokens } from "./words.js";

/** @import { Index } from "./index.js" */

const FIGURE = /^d?\d/;
const LETTERS = /\p{L}+/gu;

/**
 * @param {Index} index
 * @param {string} typed
 * @returns {{ game: string | null, rest: string, words: string[], hasFigures: boolean }}
 *   `rest` is for Python: it lacks the game's name, and its spellings and plain slips are put right.
 */
export function readQuery(index, typed) {
  const text = folded(typed).replace(LETTERS, (word) => index.spellings.get(word) ?? word);
  const name = gameName(index, text);
  const rest = name ? `${text.slice(0, name.start)} ${text.slice(name.end)}`.trim() : text;
  // The "h" of "km/h" is no word.
  const all = tokens(rest.replace(/(?<=m)\/[hs]\b/g, ""));
  const isUnit = (/** @type {string} */ word, /** @type {number} */ at) =>
    FIGURE.test(all[at - 1] ?? "") && index.ours.units.includes(word);
  const words = all.filter((word, at) => !/^\d/.test(word) && !isUnit(word, at));
  const hasFigures = all.some((word) => FIGURE.test(word));
  const onlySmall = words.every((word) => index.smallWords.has(word));
  // In "brp for", the small word is the French for STR.
  const names = hasFigures ? [] : words.filter((word) => index.isName(word));
  return {
    game: name?.game ?? null,
    rest: rest.replace(WORD, (word) => (words.includes(word) ? index.vocabulary.corrected(word) : word)),
    words: onlySmall && (name || hasFigures) ? names : index.telling(words),
    hasFigures,
  };
}

/**
 * The first name of a game in the text, at its longest. A name that could be dice gives way to any other.
 * @param {Index} index
 * @param {string} text
 */
function gameName(index, text) {
  const typed = [...text.matchAll(WORD)];
  const found = Object.entries(index.ours.games).flatMap(([game, { names }]) =>
    names.map(tokens).flatMap((name) =>
      typed.flatMap(({ index: start }, at) => {
        const run = typed.slice(at, at + name.length);
        if (run.length < name.length || !run.every(([word], nth) => resembles(word, name[nth]))) return [];
        const last = run[run.length - 1];
        return [
          { game, start, end: last.index + last[0].length, dice: Number(name.every((word) => FIGURE.test(word))) },
        ];
      }),
    ),
  );
  return found.sort((a, b) => a.dice - b.dice || a.start - b.start || b.end - a.end).at(0);
}
