// @ts-check
// Both languages' indexes as one, and how well each of its entries matches some words.

import { folded } from "../page/dom.js";
import { Vocabulary, tokens } from "./words.js";

/**
 * @typedef {[kind: string, anchor: string, title: string, text: string, terms: string[], keywords: string[]]} Row
 * @typedef {{ address: string, game: string | null, title: string, entries: Row[] }} Page
 * @typedef {object} Language What generator/search/index.py writes.
 * @property {Record<string, { name: string, tagline: string, names: string[] }>} games
 * @property {Page[]} pages
 * @property {Record<string, string>} calculators The address of each one's rule.
 * @property {[name: string, keywords: string[]][]} uncovered
 * @property {Record<string, string>} spellings The word that each short one is read as.
 * @property {string[]} smallWords
 * @property {string[]} units
 *
 * @typedef {{ kind: string, address: string, title: string, text: string, page: Page }} Entry
 * @typedef {{ entry: Entry, words: string[], weight: number }} Phrase A title, a term or a keyword.
 * @typedef {{ entry: Entry, score: number, named: Set<string> }} Match `named` has the typed words that make up a phrase.
 */

/** What a word is worth in a phrase that was typed in full. */
const WEIGHT = { keyword: 20, title: 15, term: 12 };
/** The share of that which is left when the rest of the phrase was not typed. */
const PART_OF_PHRASE = 0.5;
const MENTION = { each: 0.8, most: 2.4, page: 1.5 };
/** The share of a word's second best evidence, which settles ties. */
const SUPPORT = 0.12;
const OTHER_LANGUAGE = 0.8;
/** @type {Record<string, number>} */
const KIND_WEIGHT = { calculator: 0.9, comparison: 0.7, table: 0.8, row: 0.75, summary: 0.7, ruling: 0.45 };
const UNCOVERED = "uncovered";

export class Index {
  /** @type {Map<string, Entry>} By address. */
  entries = new Map();
  /** @type {Map<string, Phrase[]>} By each of their words. */
  phrases = new Map();
  /** @type {Map<string, Map<Entry, number>>} */
  mentions = new Map();
  /** @type {Map<string, string>} */
  spellings = new Map();
  vocabulary = new Vocabulary();

  /**
   * @param {Record<string, Language>} languages
   * @param {string} lang The one that results are shown in.
   */
  constructor(languages, lang) {
    this.ours = languages[lang];
    this.smallWords = new Set(this.ours.smallWords);
    const nowhere = { address: UNCOVERED, game: null, title: "", entries: [] };
    for (const language of new Set([this.ours, ...Object.values(languages)])) {
      const share = language === this.ours ? 1 : OTHER_LANGUAGE;
      // The English "char" is short for "character", but not on a French page, where it is a word.
      for (const [short, word] of Object.entries(language.spellings))
        if (!this.spellings.has(short) && !this.vocabulary.stems.has(short)) this.spellings.set(short, folded(word));
      for (const page of language.pages) for (const row of page.entries) this.add(page, row, share);
      language.uncovered.forEach(([name, words], at) =>
        this.add(nowhere, [UNCOVERED, `${at}`, name, "", [], words], 1),
      );
    }
  }

  /**
   * Small words count only when there are no others.
   * @param {string[]} words
   */
  telling(words) {
    const telling = words.filter((word) => !this.smallWords.has(word));
    return [...new Set(telling.length ? telling : words)];
  }

  /**
   * Whether this one word is all of a title, a term or a keyword.
   * @param {string} word
   */
  isName(word) {
    return Boolean(this.phrases.get(word)?.some(({ words }) => words.length === 1));
  }

  /**
   * @param {Page} page
   * @param {Row} row
   * @param {number} share
   */
  add(page, [kind, anchor, title, text, terms, keywords], share) {
    const address = `${page.address}#${anchor}`;
    const entry = this.entries.get(address) ?? (share === 1 ? { kind, address, title, text, page } : null);
    if (!entry) return;
    this.entries.set(address, entry);
    if (kind !== UNCOVERED) this.addPhrase(entry, title, WEIGHT.title * share);
    for (const term of terms) this.addPhrase(entry, term, WEIGHT.term * share);
    for (const keyword of keywords) this.addPhrase(entry, keyword, WEIGHT.keyword * share);
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const word of tokens(text)) counts.set(word, Math.min((counts.get(word) ?? 0) + MENTION.each, MENTION.most));
    for (const word of tokens(page.title)) counts.set(word, (counts.get(word) ?? 0) + MENTION.page);
    for (const [word, weight] of counts) {
      this.vocabulary.add(word);
      const mentions = this.mentions.get(word) ?? new Map();
      this.mentions.set(word, mentions.set(entry, Math.max(mentions.get(entry) ?? 0, weight * share)));
    }
  }

  /**
   * @param {Entry} entry
   * @param {string} text
   * @param {number} weight
   */
  addPhrase(entry, text, weight) {
    const phrase = { entry, words: this.telling(tokens(text)), weight };
    for (const word of phrase.words) {
      this.vocabulary.add(word);
      if (!this.phrases.get(word)?.push(phrase)) this.phrases.set(word, [phrase]);
    }
  }

  /**
   * @param {string[]} typed
   * @returns {{ matches: Match[], uncovered: Match[], meant: Set<string> }} The best first, and the words they may hold.
   */
  match(typed) {
    const meanings = typed.map((word, at) => this.vocabulary.meanings(word, at === typed.length - 1));
    const meant = new Set(meanings.flatMap((words) => [...words.keys()]));
    /** @type {Map<Entry, Match & { words: number }>} */
    const found = new Map();
    typed.forEach((word, at) => {
      const evidence = this.evidence(meanings[at], meanings);
      const rarity = Math.log(2 + this.entries.size / evidence.size);
      for (const [entry, { weights, named }] of evidence) {
        const match = found.get(entry) ?? { entry, score: 0, named: new Set(), words: 0 };
        const [best, second = 0] = weights.sort((a, b) => b - a);
        match.score += (best + SUPPORT * second) * rarity * (KIND_WEIGHT[entry.kind] ?? 1);
        match.words += 1;
        if (named) match.named.add(word);
        found.set(entry, match);
      }
    });
    const all = [...found.values()]
      .map(({ entry, score, named, words }) => ({ entry, named, score: (score * words) / typed.length }))
      .sort((a, b) => b.score - a.score);
    return {
      matches: all.filter(({ entry }) => entry.kind !== UNCOVERED),
      uncovered: all.filter(({ entry, named }) => entry.kind === UNCOVERED && named.size),
      meant,
    };
  }

  /**
   * What speaks for each entry, for one typed word.
   * @param {Map<string, number>} meanings That word's.
   * @param {Map<string, number>[]} query Those of every word typed.
   */
  evidence(meanings, query) {
    /** @type {Map<Entry, { weights: number[], named: boolean }>} */
    const evidence = new Map();
    /** @type {(entry: Entry, weight: number, named: boolean) => void} */
    const note = (entry, weight, named) => {
      const known = evidence.get(entry) ?? { weights: [], named };
      known.weights.push(weight);
      known.named ||= named;
      evidence.set(entry, known);
    };
    for (const [word, sureness] of meanings) {
      for (const [entry, weight] of this.mentions.get(word) ?? []) note(entry, weight * sureness, false);
      for (const { entry, words, weight } of this.phrases.get(word) ?? []) {
        // One typed word cannot stand for two of the phrase.
        const there = Math.min(
          words.filter((one) => query.some((other) => other.has(one))).length,
          query.filter((other) => words.some((one) => other.has(one))).length,
        );
        const whole = there === words.length;
        const share = whole ? 1 + (there - 1) / 4 : (PART_OF_PHRASE * there) / words.length;
        note(entry, weight * share * sureness, whole && sureness > Vocabulary.GUESS);
      }
    }
    return evidence;
  }
}
