// @ts-check
// Which results a query gets, and in what order.

import { readQuery } from "./query.js";

/** @import { Entry, Index, Match } from "./index.js" */

/**
 * @typedef {object} Found
 * @property {Entry[]} results
 * @property {Set<string>} meant The words to show in excerpts.
 * @property {string} [uncovered] The subject asked for, if the site leaves it out. The results are then the games.
 * @property {string} [silentGame] The game asked for, if only others have the rule.
 * @property {Question[]} questions What to ask Python, game by game.
 *
 * @typedef {{ ask: string, question: string, about: Record<string, string> }} Question
 */

/** Shares of the best score: to count as a game's rule on the subject, and to be listed at all. */
const RULE = 0.45;
const NOISE = 0.1;
/** The open game's rule needs less, if the query names it. */
const CURRENT_RULE = 0.3;
const CURRENT_GAME = 1.5;
const MOST_PER_PAGE = 2;
const MOST_RESULTS = 20;

/**
 * @param {Index} index
 * @param {string} query
 * @param {string} currentGame That of the open page.
 * @returns {Found}
 */
export function find(index, query, currentGame = "") {
  const { game, rest, words, hasFigures } = readQuery(index, query);
  const { matches, uncovered, meant } = index.match(words);
  const left = uncovered.find((subject) => !matches.some((match) => says(match, subject)));
  if (left)
    return { results: summaries(index, game ?? currentGame), meant, uncovered: left.entry.title, questions: [] };

  const questions = hasFigures ? questionsFor(index, rest, words.length ? matches : null, game) : [];
  if (!words.length) return { results: game ? pagesOf(index, game) : [], meant, questions };
  const best = matches[0]?.score ?? 0;
  const own = matches.filter(({ entry }) => [game, null].includes(entry.page.game));
  const hasRule = own.some(({ score, named }) => named.size || score >= RULE * best);
  const results = arranged(game && hasRule ? own : matches, game ?? currentGame);
  const silentGame = game && !hasRule && results.length ? index.ours.games[game].name : undefined;
  return { results, meant, silentGame, questions };
}

/**
 * Whether a topic has a name for what was taken for a subject left out: "magic damage" is not magic at large.
 * @param {Match} match
 * @param {Match} subject
 */
const says = ({ entry, named, score }, subject) =>
  entry.kind !== "row" &&
  [...subject.named].every((word) => named.has(word)) &&
  (named.size > subject.named.size || score > subject.score);

/**
 * Each game's main section comes before any game's second, and the open game's before all.
 * @param {Match[]} matches The best first.
 * @param {string} currentGame
 */
function arranged(matches, currentGame) {
  const best = matches[0]?.score ?? 0;
  const isCurrent = (/** @type {Match} */ { entry }) => entry.page.game === currentGame;
  const listed = matches.filter(({ score }) => score >= NOISE * best);
  const rules = listed.filter(({ score }) => score >= RULE * best);
  const mains = atMost(1, rules, ({ entry }) => entry.page.game);
  const first = listed
    .filter(isCurrent)
    .slice(0, 1)
    .filter(({ named, score }) => score >= (named.size ? CURRENT_RULE : RULE) * best);
  const boosted = (/** @type {Match} */ match) => match.score * (isCurrent(match) ? CURRENT_GAME : 1);
  const ordered = new Set([...first, ...mains, ...listed.sort((a, b) => boosted(b) - boosted(a))]);
  const entries = [...ordered].map(({ entry }) => entry);
  return atMost(MOST_PER_PAGE, entries, ({ page }) => page).slice(0, MOST_RESULTS);
}

/**
 * @template Item
 * @param {number} most
 * @param {Item[]} items
 * @param {(item: Item) => unknown} groupOf
 */
function atMost(most, items, groupOf) {
  const counts = new Map();
  return items.filter((item) => {
    const group = groupOf(item);
    return counts.set(group, (counts.get(group) ?? 0) + 1).get(group) <= most;
  });
}

/**
 * What the site does cover: each game, with its tagline.
 * @param {Index} index
 * @param {string} firstGame
 */
const summaries = (index, firstGame) =>
  [...index.entries.values()]
    .filter(({ kind }) => kind === "summary")
    .map((entry) => ({ ...entry, text: index.ours.games[entry.page.game ?? ""].tagline }))
    .sort((a, b) => Number(b.page.game === firstGame) - Number(a.page.game === firstGame));

/**
 * @param {Index} index
 * @param {string} game
 */
const pagesOf = (index, game) =>
  [...index.entries.values()].filter(
    ({ kind, page }) => page.game === game && ["summary", "page", "comparison"].includes(kind),
  );

/**
 * The calculators that might answer, the likeliest first. Keywords only put them in order: Python alone says what
 * each word means, so that a keyword such as "hard" cannot pass for the calculator's name.
 * @param {Index} index
 * @param {string} question
 * @param {Match[] | null} matches Null for figures alone, which any calculator may take.
 * @param {string | null} game
 * @returns {Question[]}
 */
function questionsFor(index, question, matches, game) {
  const named = matches?.filter((match) => match.named.size);
  const games = game ? [game] : named?.map(({ entry }) => entry.page.game);
  const candidates = Object.entries(index.ours.calculators).flatMap(([id, rule]) => {
    const form = formOf(index, id);
    if (games && !games.includes(form.page.game)) return [];
    const own = named?.find(
      ({ entry }) => entry === form || entry.address === rule || (entry.kind === "page" && entry.page === form.page),
    );
    return [{ id, score: own?.score ?? 0, page: index.ours.pages.indexOf(form.page) }];
  });
  /** @type {Record<string, Question>} */
  const questions = {};
  for (const { id } of candidates.sort((a, b) => b.score - a.score || a.page - b.page)) {
    const [ask, name] = id.split(".");
    (questions[ask] ??= { ask, question, about: {} }).about[name] = "";
  }
  return Object.values(questions);
}

/**
 * @param {Index} index
 * @param {string} id A calculator's.
 */
export const formOf = (index, id) =>
  /** @type {Entry} */ (index.entries.get(index.ours.calculators[id].replace(/#.*/, `#${id.replace(".", "-")}`)));
