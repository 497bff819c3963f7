// @ts-check
// Words as people type them: in any case, accents, form or spelling, and with one slip.

const SURENESS = { same: 1, form: 0.85, slip: 0.75, start: 0.6 };
const SHORTEST_SLIP = 4;

/** @param {string} text */
export const fold = (text) => text.toLowerCase().replaceAll("œ", "oe").normalize("NFD").replace(/\p{M}/gu, "");

export const WORD = /[\p{L}\p{N}]+/gu;

/**
 * @param {string} text
 * @returns {string[]}
 */
export const tokens = (text) => fold(text).match(WORD) ?? [];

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
 * @param {string} a
 * @param {string} b
 */
function withinOneEdit(a, b) {
  if (Math.abs(a.length - b.length) > 1) return false;
  let start = 0;
  while (start < a.length && a[start] === b[start]) start += 1;
  const same = (/** @type {number} */ i, /** @type {number} */ j) => a.slice(start + i) === b.slice(start + j);
  const swapped = a[start] === b[start + 1] && a[start + 1] === b[start] && same(2, 2);
  return same(1, 1) || same(1, 0) || same(0, 1) || swapped;
}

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
    if (!known && typed.length >= SHORTEST_SLIP && !/\d/.test(typed)) {
      const near = [...this.stems].filter(([word]) => withinOneEdit(typed, word));
      for (const [, root] of near) addForms(root, SURENESS.slip * SURENESS.form);
      for (const [word] of near) meanings.set(word, SURENESS.slip);
    }
    addForms(stem(typed), SURENESS.form);
    if (known) meanings.set(typed, SURENESS.same);
    return meanings;
  }
}

/**
 * Whether a typed word is this one, or a long one with one slip.
 * @param {string} typed
 * @param {string} word
 */
export const resembles = (typed, word) => typed === word || (word.length > 7 && withinOneEdit(typed, word));
