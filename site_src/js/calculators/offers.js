// @ts-check
// Who can fill a part of a calculator: the open fight's combatants as they stand, and the saved characters.

import { t } from "../page/site.js";
import { Characters } from "../store/characters.js";
import { Fights, castOf } from "../store/fights.js";
import { store } from "../store/storage.js";

/** @import { Character } from "../store/characters.js" */
/** @typedef {{ who?: string, id?: string, character?: Character, attack?: string }} Lender */
/** @typedef {{ key: string, label: string, lenders: Lender[] }} Offer */

/**
 * Each group's label and offers.
 * @param {string} game
 * @param {DOMStringMap} part
 * @returns {[string, Offer[]][]}
 */
export function offersFor(game, { armed, rows }) {
  const fighting = castOf(store.readText(new Fights(store, game).open)).map(({ id, name, sheet }) => ({
    sheet: { ...sheet, name },
    lender: { who: id },
  }));
  const saved = new Characters(store, game)
    .all()
    .map(({ id, character }) => ({ sheet: character, lender: { id, character } }));

  /** @param {{ sheet: Character, lender: Lender }[]} people */
  function offers(people) {
    const each = people.flatMap(({ sheet: { name, attacks = [] }, lender }) => {
      const key = lender.id ?? `${lender.who} ${name}`;
      if (armed === undefined || attacks.length < 2) return [{ key, label: name, lenders: [lender] }];
      return attacks.map((attack, at) => ({
        key: `${key} ${at}`,
        label: `${name} · ${attack.name}`,
        lenders: [{ ...lender, attack: `#${at + 1}` }],
      }));
    });
    const side = (/** @type {string} */ label, /** @type {boolean} */ player) => ({
      key: `${label} ${people === saved}`,
      label,
      lenders: people.filter(({ sheet }) => Boolean(sheet.player) === player).map(({ lender }) => lender),
    });
    const sides = rows === undefined ? [] : [side(t("The whole party"), true), side(t("All the foes"), false)];
    return [...sides.filter(({ lenders }) => lenders.length), ...each];
  }

  return [
    [t("Your characters"), offers(saved)],
    [t("In the fight, as they stand"), offers(fighting)],
  ];
}
