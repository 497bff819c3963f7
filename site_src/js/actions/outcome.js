// @ts-check
// What an action would do: its warnings, each one's odds or dice, and its effects.

import { element, patchChildren } from "../page/dom.js";
import { t } from "../page/site.js";

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {string} who
 * @property {string} target
 * @property {{ field: string, label: string, text: string }[]} rolls
 * @property {{ html: Record<string, string>, verdicts: string[], shown: { label: string, text: string, main: boolean }[] }} [answer]
 */

// A pool's faces are shown with its outcome.
const MOST_FACES = 4;
const FIGURES_IN_A_ROW = 2;

/**
 * @param {HTMLElement} box
 * @param {{ warnings?: { message: string }[], results?: Result[], effects?: string[], awaits?: { id: string } | null }} reply
 * @param {(id: string) => string} nameOf
 * @param {import("./catalogue.js").Layout} layout
 */
export function showOutcome(box, { warnings = [], results = [], effects = [], awaits }, nameOf, layout) {
  const verdicts = new Set(results.flatMap(({ answer }) => answer?.verdicts ?? []));
  const outcomes = new Set(results.map(({ answer }) => answer?.html.outcome));
  const allShared = results.every(({ rolls }) => rolls.every(({ field }) => layout.shared.includes(field)));
  // A blast's one roll is told once.
  if (outcomes.size === 1 && allShared && results[0].answer?.html.outcome && !awaits && layout.target === "many")
    results = results.slice(0, 1);
  const unplayed = awaits && !layout.together ? results.findIndex(({ id }) => id === awaits.id) : results.length;
  /** An earlier attack on their target may yet use up a defence, so their odds are not known. */
  const follows = (/** @type {Result} */ { who, target }, /** @type {number} */ at) =>
    target !== who && results.slice(unplayed, at).some((earlier) => earlier.target === target);
  const parts = [
    ...warnings.map(({ message }) => element("p", { className: "warning" }, message)),
    ...(results.length > 1
      ? results.map((result, at) => row(result, nameOf(result.id), awaits?.id, follows(result, at)))
      : results.map(single)),
    element("ul", { className: "effects" }, ...effects.map((line) => element("li", {}, line))),
    ...[...verdicts].map((verdict) => element("p", { className: "verdict" }, verdict)),
    element("div", { className: "rolls" }, ...(results.length > 1 ? [] : results.flatMap(rollButtons))),
  ];
  patchChildren(box, element("div", {}, ...parts));
  box.scrollTop = /** @type {HTMLElement | null} */ (box.querySelector(".awaited"))?.offsetTop ?? 0;
}

/**
 * @param {HTMLElement} box
 * @param {string} words
 * @param {boolean} wrong
 */
export const showInstead = (box, words, wrong) =>
  patchChildren(box, element("div", {}, element("p", { className: wrong ? "warning" : "instruction" }, words)));

/** @param {Result} result */
function single({ answer }) {
  if (!answer) return "";
  const { result, outcome } = answer.html;
  return outcome
    ? element("p", { className: "outcome", innerHTML: outcome })
    : element("div", { className: "odds", innerHTML: result });
}

/**
 * @param {Result} result
 * @param {string} name
 * @param {string | undefined} awaited
 * @param {boolean} follows
 */
function row(result, name, awaited, follows) {
  const { answer, id } = result;
  if (!answer && !result.rolls.length) return "";
  const odds = (answer?.shown ?? [])
    .filter(({ main }) => main)
    .slice(0, FIGURES_IN_A_ROW)
    .flatMap(({ label, text }) => [element("span", { className: "figure" }, `${label} `, element("b", {}, text)), " "]);
  const told = answer?.html.outcome
    ? element("span", { innerHTML: answer.html.outcome })
    : element("span", {}, ...(follows ? [t("Next, on the same target.")] : odds));
  const className = id === awaited ? "member awaited" : "member";
  return element(
    "div",
    { className },
    element("strong", {}, name),
    told,
    ...rollButtons({ ...result, rolls: result.rolls.slice(0, 1) }, true),
  );
}

/**
 * Each takes its roll back.
 * @param {Result} result
 * @param {unknown} whole It takes back all of theirs.
 */
function rollButtons({ id, rolls }, whole) {
  return rolls.map(({ field, label, text }) => {
    const shown = text.split(" ").length > MOST_FACES ? "" : text.replace(/[=[\]]| hits/g, "");
    const words = whole === true ? ["↺"] : [element("small", {}, label), ` ${shown} ✕`];
    const made = element("button", { type: "button", title: t("Enter these dice again") }, ...words);
    if (whole === true) made.ariaLabel = made.title;
    Object.assign(made.dataset, { do: "take-back", id, field: whole === true ? "" : field });
    return made;
  });
}
