// @ts-check
// Results as items of the list.

import { fillCalculator } from "../calculators/mounting.js";
import { element, folded } from "../page/dom.js";
import { HOME, t } from "../page/site.js";
import { entriesOfAnswer, queryOfAnswer } from "./answers.js";
import { formOf } from "./ranking.js";
import { WORD } from "./words.js";

/** @import { Answer } from "./answers.js" */
/** @import { Entry, Index } from "./index.js" */

const EXCERPT_LENGTH = 130;

/**
 * @param {string} text
 * @param {Set<string>} meant
 */
function excerpt(text, meant) {
  const hit = [...text.matchAll(WORD)].find(([word]) => meant.has(folded(word)));
  const start = hit && hit.index > EXCERPT_LENGTH / 2 ? text.indexOf(" ", hit.index - 40) + 1 : 0;
  return (start ? "…" : "") + text.slice(start, start + EXCERPT_LENGTH);
}

/**
 * @param {Index} index
 * @param {Entry} entry
 * @param {string} place
 * @param {HTMLElement[]} lines
 */
function item(index, { address, page }, place, ...lines) {
  const game = index.ours.games[page.game ?? ""]?.name ?? "";
  const where = element("small", {}, element("b", {}, game), ` ${place}`);
  const link = element("a", { href: new URL(address, HOME).href }, where, ...lines);
  const listed = element("li", {}, link);
  listed.dataset.searchResult = "";
  if (page.game) listed.dataset.game = page.game;
  return { listed, link };
}

/**
 * @param {Index} index
 * @param {Entry} entry
 * @param {Set<string>} meant
 */
export function resultItem(index, entry, meant) {
  const { kind, title, text, page } = entry;
  /** @type {Record<string, string>} */
  const kinds = { calculator: t("calculator"), table: t("table"), row: t("table row") };
  const place = [page.title === title && !kinds[kind] ? "" : page.title, kinds[kind]].filter(Boolean).join(" · ");
  const quoted = kind === "calculator" || kind === "table" ? "" : excerpt(text, meant);
  return item(index, entry, place, element("strong", {}, title), element("span", {}, quoted)).listed;
}

/**
 * @param {Index} index
 * @param {Answer} answer
 */
export function answerItem(index, answer) {
  const form = formOf(index, answer.calculator);
  const figures = answer.shown.map(({ label, text }) => element("span", {}, `${label} `, element("strong", {}, text)));
  const { listed, link } = item(
    index,
    form,
    form.title,
    element("div", {}, ...figures),
    ...[answer.understood.join(" · "), ...answer.verdicts].map((line) => element("small", {}, line)),
  );
  listed.dataset.searchAnswer = answer.calculator;
  link.search = queryOfAnswer(answer);
  // A link within the open page only scrolls, so the form there is filled by hand.
  link.addEventListener("click", () => {
    if (link.pathname === location.pathname) fillCalculator(answer.calculator, entriesOfAnswer(answer));
  });
  return listed;
}
