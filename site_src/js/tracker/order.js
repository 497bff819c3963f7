// @ts-check
// The combatants in their order. Only the rows that changed are touched, which keeps focus and a long list quick.

import { element } from "../page/dom.js";

/**
 * @typedef {object} Combatant
 * @property {string} id
 * @property {string} name
 * @property {boolean} out
 * @property {number} lost
 * @property {boolean} player
 * @property {boolean} hidden
 * @property {string | null} group
 * @property {number} kind The same for those who have the same sheet.
 * @property {{ label: string, text: string, news: boolean }[]} figures
 * @property {string[]} tags
 * @property {string[]} states
 * @property {{ text: string, shown: string }[]} conditions
 * @property {{ shown: string }[]} ongoing
 * @property {Record<string, number>} [ammo]
 */

const ONE_COLUMN = 8;

export class Order {
  /** @type {Map<string, { button: HTMLButtonElement, item: HTMLElement, markup?: string }>} */
  rows = new Map();

  /** @param {HTMLElement} list */
  constructor(list) {
    this.list = list;
  }

  /**
   * @param {{ combatants: Combatant[], html: string[], acting: string | null }} fight
   * @param {string | null} selected
   */
  show({ combatants, html, acting }, selected) {
    const present = new Set(combatants.map(({ id }) => id));
    this.list.classList.toggle("crowd", combatants.length > ONE_COLUMN);
    this.list.style.setProperty("--rows", String(Math.ceil(combatants.length / 2)));
    const actingGroup = combatants.find(({ id }) => id === acting)?.group;
    for (const [id, { item }] of this.rows) if (!present.has(id) && this.rows.delete(id)) item.remove();
    combatants.forEach(({ id, out, player, group }, position) => {
      const row = this.rows.get(id) ?? this.newRow(id);
      if (row.markup !== html[position]) row.button.innerHTML = row.markup = html[position];
      const looks = { out, player, "in-turn": Boolean(group && group === actingGroup) };
      for (const [name, on] of Object.entries(looks)) row.item.classList.toggle(name, on);
      row.button.ariaCurrent = id === acting ? "true" : null;
      row.button.ariaExpanded = String(id === selected);
      if (this.list.children[position] !== row.item) this.list.insertBefore(row.item, this.list.children[position]);
    });
  }

  /** @param {string} id */
  newRow(id) {
    const button = element("button", { type: "button" });
    Object.assign(button.dataset, { who: id, do: "select" });
    const row = { button, item: element("li", {}, button), markup: "" };
    this.rows.set(id, row);
    return row;
  }
}
