// @ts-check
// A character in a few lines.

import { element } from "../page/dom.js";
import { notify } from "../page/notices.js";
import { python } from "../page/python.js";
import { t } from "../page/site.js";
import { MOST_CHARACTERS } from "../store/characters.js";

/** @import { Character } from "../store/characters.js" */
/**
 * @typedef {object} Shown
 * @property {{ label: string, text: string }[]} figures
 * @property {{ label: string, text: string }[]} given Every field that is not left to its default.
 * @property {{ name: string, text: string }[]} attacks
 * @property {{ name: string, text: string }[]} [skills]
 * @property {{ message: string, options: { label: string, fields: object }[] }[]} [doubts]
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
    return characters.map(() => ({ figures: [], given: [], attacks: [], missing: [], fault: reply.error.message }));
  const half = characters.length >> 1;
  return [...(await worded(game, characters.slice(0, half))), ...(await worded(game, characters.slice(half)))];
}

/**
 * @param {Character} character
 * @param {Shown} shown
 */
export function card({ name, player, notes }, { figures, attacks, skills = [], missing, fault }) {
  const labelled = figures.map(({ label, text }) => element("span", {}, `${label}\u00a0`, element("b", {}, text), " "));
  return [
    element("strong", {}, name, " ", element("em", {}, player ? t("player") : t("foe"))),
    element("span", { className: "figures" }, ...labelled),
    ...attacks.map((attack) => element("span", {}, element("b", {}, attack.name), ` ${attack.text}`)),
    skills.length ? element("span", {}, skills.map((skill) => `${skill.name}\u00a0${skill.text}`).join(" · ")) : "",
    missing.length
      ? element("span", { className: "missing" }, t("Not given: {names}", { names: missing.join(", ") }))
      : "",
    fault ? element("span", { className: "error" }, fault) : "",
    notes ? element("span", { className: "remarks" }, notes) : "",
  ];
}

/**
 * How each arriving character differs from the player's own, such as "Body 4 → 5".
 * @param {string} game
 * @param {[Character, Character][]} pairs Their own, and the one that arrives.
 */
export async function differences(game, pairs) {
  const shown = await worded(game, pairs.flat());
  return pairs.map((pair, at) => {
    const [own, theirs] = pair.map((character, side) => {
      const { given, attacks, skills = [] } = shown[2 * at + side];
      return new Map([
        [t("Name"), character.name],
        [t("Side"), character.player ? t("player") : t("foe")],
        ...given.map(({ label, text }) => /** @type {[string, string]} */ ([label, text])),
        ...[...attacks, ...skills].map(({ name, text }) => /** @type {[string, string]} */ ([name, text])),
      ]);
    });
    const changes = [...new Set([...own.keys(), ...theirs.keys()])]
      .filter((label) => own.get(label) !== theirs.get(label))
      .map((label) => `${label} ${own.get(label) ?? "—"} → ${theirs.get(label) ?? "—"}`);
    if ((pair[0].notes ?? "") !== (pair[1].notes ?? "")) changes.push(t("the notes differ"));
    return t("Already here, but different: {changes}", { changes: changes.join(" · ") || t("other figures") });
  });
}

export function tooMany() {
  notify(t("A game holds {n} characters at most.", { n: MOST_CHARACTERS }));
  return false;
}
