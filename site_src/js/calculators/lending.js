// @ts-check
// Menus that fill a calculator from the saved characters. The fields stay the reader's to edit.

import { RowsField } from "../forms/rows.js";
import { all, element, one } from "../page/dom.js";
import { notify } from "../page/notices.js";
import { python } from "../page/python.js";
import { SITE, t } from "../page/site.js";
import { Characters } from "../store/characters.js";
import { follow, store } from "../store/storage.js";

/** @import { Character } from "../store/characters.js" */
/** @import { Calculator } from "./calculator.js" */
/** @typedef {{ label: string, picks: { character: Character, attack?: string }[] }} Offer */

/** @param {Calculator} calculator */
export function mountLending(calculator) {
  /** @type {HTMLSelectElement[]} */
  const menus = all("select[data-role]", calculator.element);
  if (!menus.length) return calculator;
  const saved = new Characters(store, calculator.game);
  const show = () => {
    const characters = saved.all().map(({ character }) => character);
    one(".lenders", calculator.element).hidden = !characters.length;
    for (const menu of menus) {
      const offers = offersOf(characters, menu.dataset);
      menu.replaceChildren(menu.options[0], ...offers.map(({ label }) => element("option", {}, label)));
      menu.onchange = () => menu.selectedIndex && lend(calculator, menu, offers[menu.selectedIndex - 1]);
    }
  };
  // Where there are many roles, such as one for each attribute, a second menu says which the character plays.
  calculator.element.querySelector("[data-roles]")?.addEventListener("change", ({ target }) => {
    menus[0].dataset.role = /** @type {HTMLSelectElement} */ (target).value;
    menus[0].dispatchEvent(new Event("change"));
  });
  follow(calculator.element, /^characters/, show);
  show();
  return calculator;
}

/**
 * @param {Character[]} characters
 * @param {DOMStringMap} role
 * @returns {Offer[]}
 */
function offersOf(characters, { armed, rows }) {
  const each = characters.flatMap((character) =>
    armed === undefined || character.attacks.length < 2
      ? [{ label: character.name, picks: [{ character }] }]
      : character.attacks.map(({ name }, at) => ({
          label: `${character.name} · ${name}`,
          picks: [{ character, attack: `#${at + 1}` }],
        })),
  );
  const side = (/** @type {string} */ label, /** @type {boolean} */ player) => ({
    label,
    picks: characters.filter((character) => character.player === player).map((character) => ({ character })),
  });
  const sides = rows === undefined ? [] : [side(t("The whole party"), true), side(t("All the foes"), false)];
  return [...sides.filter(({ picks }) => picks.length), ...each];
}

/**
 * @param {Calculator} calculator
 * @param {HTMLSelectElement} menu
 * @param {Offer} offer
 */
async function lend(calculator, menu, { picks }) {
  const { form, example } = calculator;
  await python.whenReady();
  for (const pick of picks) {
    const reply = await python.ask({ lend: calculator.id, role: menu.dataset.role, ...pick, lang: SITE.lang });
    if (reply?.error) {
      menu.selectedIndex = 0;
      notify(reply.error.message);
    }
    for (const [name, value] of Object.entries(reply?.inputs ?? {})) {
      const field = form.named.get(name);
      if (field instanceof RowsField) field.append(value, example.get(name));
      else field?.setNeutral(value);
      form.clear((other) => other.replaces.includes(name) && !(other.name in reply.inputs));
    }
  }
  if ("rows" in menu.dataset) menu.selectedIndex = 0;
  calculator.change();
}
