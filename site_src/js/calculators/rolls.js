// @ts-check
// The last rolls, from any calculator. They are kept as inputs and worded anew, so the log follows the language.

import { all, element, one, setText } from "../page/dom.js";
import { python } from "../page/python.js";
import { SITE } from "../page/site.js";
import { units } from "../store/settings.js";
import { store } from "../store/storage.js";
import { listed } from "../store/store.js";

/** @typedef {{ calculator: string, inputs: object, rulings?: object, at: number }} Rolled */

const MOST_ROLLS = 10;

/**
 * @param {string} calculator
 * @param {object} inputs
 * @param {object} rulings
 */
export function logRoll(calculator, inputs, rulings) {
  const roll = { calculator, inputs, rulings, at: Date.now() };
  const oldest = listed(store.read("rolls").rolls).slice(MOST_ROLLS - 1);
  store.change([
    ...oldest.map((old) => store.edit("rolls", ["rolls", String(old?.at)], undefined)),
    { name: "rolls", path: ["rolls", String(roll.at)], to: roll, at: 0 },
  ]);
}

/** @param {Rolled} roll */
async function rollItem({ calculator, inputs, rulings, at }) {
  const reply = await python.ask({ calculator, inputs, rulings, lang: SITE.lang, units: units(), typed_in: "en" });
  const time = new Date(at).toLocaleTimeString(SITE.lang, { timeStyle: "short" });
  const place = [time, SITE.games[calculator.split(".")[0]], reply?.title].join(" · ");
  return reply?.outcome ? element("li", {}, element("small", {}, place), reply.outcome) : "";
}

export function showRolls() {
  /** @type {Rolled[]} */
  const rolls = listed(store.read("rolls").rolls).filter((roll) => typeof roll?.calculator === "string");
  /** @type {HTMLDetailsElement[]} */
  const logs = all("[data-roll-log]");
  for (const log of logs) {
    log.hidden = rolls.length === 0;
    setText(one("small", log), rolls.length);
    log.ontoggle = showRolls;
    if (log.open && python.state === "ready") {
      Promise.all(rolls.map(rollItem)).then((items) => one("ol", log).replaceChildren(...items));
    }
  }
}
