// @ts-check
// A character in a few lines.

import { element } from "../page/dom.js";
import { python } from "../page/python.js";
import { t } from "../page/site.js";

/** @import { Character } from "../store/characters.js" */
/**
 * @typedef {object} Shown
 * @property {{ label: string, text: string }[]} figures
 * @property {{ name: string, text: string }[]} attacks
 * @property {string[]} missing
 * @property {string} [fault]
 */

/**
 * One that cannot be read gets its fault, and spoils none of the others.
 * @param {string} game
 * @param {Character[]} characters
 * @returns {Promise<Shown[]>}
 */
export async function worded(game, characters) {
  const reply = await python.answer({ sheets: game, characters, typed_in: "en" });
  if (!reply.error) return reply.shown;
  if (characters.length < 2)
    return characters.map(() => ({ figures: [], attacks: [], missing: [], fault: reply.error.message }));
  const half = characters.length >> 1;
  return [...(await worded(game, characters.slice(0, half))), ...(await worded(game, characters.slice(half)))];
}

/**
 * @param {Character} character
 * @param {Shown} shown
 */
export function card({ name, player, notes }, { figures, attacks, missing, fault }) {
  const labelled = figures.map(({ label, text }) => element("span", {}, `${label}\u00a0`, element("b", {}, text), " "));
  return [
    element("strong", {}, name, " ", element("em", {}, player ? t("player") : t("foe"))),
    element("span", { className: "figures" }, ...labelled),
    ...attacks.map((attack) => element("span", {}, element("b", {}, attack.name), ` ${attack.text}`)),
    missing.length
      ? element("span", { className: "missing" }, t("Not given: {names}", { names: missing.join(", ") }))
      : "",
    fault ? element("span", { className: "error" }, fault) : "",
    notes ? element("span", { className: "remarks" }, notes) : "",
  ];
}
