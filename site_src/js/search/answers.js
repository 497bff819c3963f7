// @ts-check
// The answer itself, for a query with figures in it. Python reads the question and words the result.

import { replaceInputs, spelled } from "../address/query.js";
import { python } from "../page/python.js";
import { tableRules, units } from "../store/settings.js";

/** @import { Question } from "./ranking.js" */

/**
 * @typedef {object} Answer
 * @property {string} calculator
 * @property {Record<string, string | boolean | string[]>} inputs Those that were typed.
 * @property {{ label: string, text: string }[]} shown
 * @property {string[]} understood
 * @property {string[]} verdicts
 */

/**
 * The open game's answer if it has one, or else every game's.
 * @param {Question[]} questions
 * @param {string} currentGame
 * @param {() => boolean} stillWanted
 */
export async function answersTo(questions, currentGame, stillWanted) {
  /** @type {Answer[]} */
  const answers = [];
  await python.whenReady();
  const isCurrent = (/** @type {Question} */ { ask }) => Number(ask === currentGame);
  for (const question of questions.toSorted((a, b) => isCurrent(b) - isCurrent(a))) {
    if (!stillWanted()) break;
    const { answer } = await python.answer({ ...question, ...tableRules(question.ask), units: units() });
    if (answer) answers.push(answer);
    if (answer && isCurrent(question)) break;
  }
  return answers;
}

/**
 * Its inputs, as an address spells them.
 * @param {Answer} answer
 */
export const entriesOfAnswer = ({ inputs }) =>
  new Map(Object.entries(inputs).map(([name, value]) => [name, value === true ? "1" : String(value)]));

/** @param {Answer} answer */
export function queryOfAnswer(answer) {
  const query = new URLSearchParams();
  replaceInputs(query, answer.calculator, entriesOfAnswer(answer));
  return spelled(query);
}
