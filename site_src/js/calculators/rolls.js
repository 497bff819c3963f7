// The last rolls, from any calculator. They are kept as inputs and worded anew, so the log follows the language.

import { all, element } from "../page/dom.js";
import { python } from "../page/python.js";
import { SITE } from "../page/site.js";
import { units } from "../store/settings.js";
import { store } from "../store/storage.js";

const MOST_ROLLS = 10;
let rolls = [];

export function loadRolls() {
  const stored = store.read("rolls", 1)?.rolls;
  if (Array.isArray(stored)) rolls = stored.filter((roll) => roll?.calculator);
}

export function logRoll(calculator, inputs) {
  loadRolls();
  rolls = [{ calculator, inputs, at: Date.now() }, ...rolls].slice(0, MOST_ROLLS);
  store.write("rolls", { version: 1, rolls });
  showRolls();
}

async function rollItem({ calculator, inputs, at }) {
  const reply = await python.ask({ calculator, inputs, lang: SITE.lang, units: units(), typed_in: "en" });
  const time = new Date(at).toLocaleTimeString(SITE.lang, { timeStyle: "short" });
  return reply?.outcome ? element("li", {}, element("small", {}, `${time} · ${reply.title}`), reply.outcome) : "";
}

export function showRolls() {
  for (const log of all("[data-roll-log]")) {
    log.hidden = rolls.length === 0;
    log.querySelector("small").textContent = rolls.length;
    log.ontoggle = showRolls;
    if (log.open && python.state === "ready") {
      Promise.all(rolls.map(rollItem)).then((items) => log.querySelector("ol").replaceChildren(...items));
    }
  }
}
