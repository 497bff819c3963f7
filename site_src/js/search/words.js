// @ts-check
// Words as people type them: in any case, accents, form or spelling, and with a slip or two.

import { folded } from "../page/dom.js";

const SURENESS = { same: 1, form: 0.85, slip: 0.75, start: 0.6 };
/** The shortest word in which one slip is forgiven, then two, and the shortest that is corrected for Python. */
const SHORTEST = { oneSlip: 4, twoSlips: 8, corrected: 6 };

export const WORD = /[\p{L}\p{N}]+/gu;

/**
 * @param {string} text
 * @returns {string[]}
 */
export const tokens = (text) => folded(text).match(WORD) ?? [];

/**
 * One light stem for both languages. It only has to treat a query and the text alike.
 * @param {string} word
 */
export function stem(word) {
  if (word.length < 4) return word;
  return word
    .replace(/y$/, "i")
    .replace(/(?<=..[^e])aux$/, "al")
    .replace(/(?<!s)[sx]$/, "")
    .replace(/(?<=..)our/, "or")
    .replace(/enc(?=e$)/, "ens")
    .replace(/(?<=...)iz/, "is")
    .replace("oeuvr", "euver")
    .replace(/(?<=....)(ement|ation|ating|ated|ate|ant|ait|ez)$/, "")
    .replace(/(?<=...)(ing|ed|ee|e)$/, "")
    .replace(/(?<=....)er$/, "")
    .replace(/(.)\1$/, "$1");
}

/**
 * Whether so many slips, or fewer, turn one word into the other: a letter added, lost, changed or swapped with the next.
 * @param {number} slips
 * @param {string} a
 * @param {string} b
 * @returns {boolean}
 */
function within(slips, a, b) {
  if (a === b) return true;
  if (!slips || Math.abs(a.length - b.length) > slips) return false;
  let start = 0;
  while (a[start] === b[start]) start += 1;
  const rest = (/** @type {number} */ i, /** @type {number} */ j) =>
    within(slips - 1, a.slice(start + i), b.slice(start + j));
  const swapped = a[start] === b[start + 1] && a[start + 1] === b[start];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (swapped && rest(2, 2));
}

/**
 * What is left of a word that was spelled by ear: "asfixie" and "asphyxie" are one.
 * @param {string} word
 */
const byEar = (word) =>
  word
    .replaceAll("ph", "f")
    .replaceAll("y", "i")
    .replace(/(.)\1/g, "$1");

/** Every word of the site. */
export class Vocabulary {
  /** A meaning no surer than this only guesses how a word ends. */
  static GUESS = SURENESS.start;

  /** @type {Map<string, string>} Each word's stem. */
  stems = new Map();

  /** @param {string} word */
  add(word) {
    if (!this.stems.has(word)) this.stems.set(word, stem(word));
  }

  /**
   * The words that a typed one may mean, and how surely. Only a word that we do not know can be a slip.
   * @param {string} typed
   * @param {boolean} unfinished Whether the rest of it may be still to come.
   */
  meanings(typed, unfinished) {
    /** @type {Map<string, number>} */
    const meanings = new Map();
    const known = this.stems.has(typed);
    /** @type {(root: string, sureness: number) => void} */
    const addForms = (root, sureness) => {
      for (const [word, its] of this.stems) if (its === root) meanings.set(word, sureness);
    };
    // The start of a longer word counts for little once it is a word in its own right.
    for (const word of unfinished || !known ? this.stems.keys() : []) {
      if (word.startsWith(typed)) meanings.set(word, known ? SURENESS.start / 2 : SURENESS.start);
    }
    const near = this.near(typed);
    for (const word of near) addForms(stem(word), SURENESS.slip * SURENESS.form);
    for (const word of near) meanings.set(word, SURENESS.slip);
    addForms(stem(typed), SURENESS.form);
    if (known) meanings.set(typed, SURENESS.same);
    return meanings;
  }

  /**
   * The words that an unknown one may be a slip for. It goes past one slip only if nothing nearer explains it.
   * @param {string} typed
   */
  near(typed) {
    if (this.stems.has(typed) || typed.length < SHORTEST.oneSlip || /\d/.test(typed)) return [];
    const words = [...this.stems.keys()];
    const near = words.filter((word) => within(1, typed, word));
    if (near.length || this.hasForm(typed) || words.some((word) => word.startsWith(typed))) return near;
    const [sound, slips] = [byEar(typed), typed.length < SHORTEST.twoSlips ? 0 : 2];
    return words.filter((word) => word[0] === typed[0] && (within(slips, typed, word) || byEar(word) === sound));
  }

  /** @param {string} typed */
  hasForm(typed) {
    return [...this.stems.values()].includes(stem(typed));
  }

  /**
   * The one word that a slip can mean, or else the word as typed. A short word is too often another: "ball", not "fall".
   * @param {string} typed
   */
  corrected(typed) {
    const near = typed.length < SHORTEST.corrected || this.hasForm(typed) ? [] : this.near(typed);
    return new Set(near.map(stem)).size === 1 ? near[0] : typed;
  }
}

/**
 * Whether a typed word is this one, or a long one with one slip.
 * @param {string} typed
 * @param {string} word
 */
export const resembles = (typed, word) => typed === word || (word.length > 7 && within(1, typed, word));
