// @ts-check
// The fight as players may see it. It may come from a link, so every part of it is only ever text.

import { element } from "../page/dom.js";
import { t } from "../page/site.js";
import { listed } from "../store/store.js";

/**
 * @typedef {object} Seen
 * @property {string} id
 * @property {string} name
 * @property {boolean} player
 * @property {boolean} out
 * @property {number | string} health A share for the party, and a word for a foe.
 * @property {string[]} tags
 * @property {{ label: string, text: string, news: boolean }[]} [figures]
 */
/**
 * @typedef {object} View
 * @property {string} heading
 * @property {string | null} acting
 * @property {string | null} next
 * @property {string[]} scene
 * @property {Seen[]} combatants
 * @property {string[]} log
 * @property {{ text: string, dice: number[] } | null} last_roll
 */

const MOST_FOES = 8;

/** @param {View} view */
export function drawn({ heading, acting, next, scene, combatants, log, last_roll: roll }) {
  const nameOf = (/** @type {string | null} */ who) => combatants.find(({ id }) => id === who)?.name;
  if (!combatants.length) return [element("p", { className: "waiting" }, t("The fight will appear here."))];
  const turn = (/** @type {string} */ label, /** @type {string | undefined} */ name) =>
    name ? element("p", {}, element("small", {}, label), " ", element("strong", {}, name)) : "";
  const side = (/** @type {boolean} */ wanted) => {
    const all = combatants.filter(({ player }) => player === wanted);
    const shown = all.length > MOST_FOES && !wanted ? gathered(all, acting) : all;
    const list = element(
      "ul",
      { className: wanted ? "party" : "foes" },
      ...shown.map((one) => row(one, one.id === acting)),
    );
    list.style.setProperty("--rows", String(shown.length));
    return list;
  };
  const told = log.at(-1);
  const dice = roll && roll.text === told ? roll.dice : [];
  return [
    element(
      "header",
      {},
      element("p", {}, [heading, ...scene].join(" · ")),
      turn(t("Now"), nameOf(acting)),
      turn(t("Then"), nameOf(next)),
    ),
    side(true),
    side(false),
    element(
      "footer",
      {},
      element("p", { className: "faces" }, ...dice.map((face) => element("b", {}, String(face)))),
      element("p", {}, told ?? ""),
      roll && roll.text !== told
        ? element("p", { className: "earlier" }, `${roll.dice.join(" · ")} — ${roll.text}`)
        : "",
    ),
  ];
}

/**
 * A crowd takes one line for all who are alike.
 * @param {Seen[]} foes
 * @param {string | null} acting
 */
function gathered(foes, acting) {
  /** @type {Map<string, Seen[]>} */
  const alike = new Map();
  const stem = (/** @type {Seen} */ { name }) => name.replace(/ \d+$/, "");
  for (const foe of foes) {
    const key = JSON.stringify([stem(foe), foe.health, foe.out || foe.tags]);
    alike.set(key, [...(alike.get(key) ?? []), foe]);
  }
  return [...alike.values()].map((same) => ({
    ...(same.find(({ id }) => id === acting) ?? same[0]),
    ...(same.length > 1 && { name: `${stem(same[0])} ×${same.length}` }),
  }));
}

/**
 * @param {Seen} one
 * @param {boolean} acting
 */
function row({ name, out, health, tags, figures }, acting) {
  const news = listed(figures)
    .filter((figure) => figure.news)
    .map(({ label, text }) => `${label}\u00a0${text}`);
  const gauge = element("i");
  gauge.style.setProperty("--share", String(Number(health)));
  return element(
    "li",
    { className: out ? "out" : "", ariaCurrent: acting ? "true" : null },
    element("strong", {}, name),
    element("span", {}, typeof health === "string" ? health : news.join(" · ")),
    ...tags.map((tag) => element("em", {}, String(tag))),
    typeof health === "string" ? "" : gauge,
  );
}
