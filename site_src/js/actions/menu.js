// @ts-check
// All that one combatant can do, grouped and searchable.

import { all, element, folded, one } from "../page/dom.js";
import { HOME, t } from "../page/site.js";
import { choice, showChoices } from "./choices.js";

/** @import { Catalogue } from "./catalogue.js" */

export class Menu {
  /** @param {HTMLElement} box */
  constructor(box) {
    this.box = box;
    /** @type {HTMLInputElement} */
    this.find = one("[data-find]", box);
    this.find.oninput = () => this.filter();
    this.find.onkeydown = ({ key }) =>
      key === "Enter" &&
      all("[data-action]", box)
        .find((found) => found.offsetParent)
        ?.click();
  }

  /**
   * @param {Catalogue} catalogue
   * @param {string[]} open
   * @param {string} who
   */
  show({ groups, actions }, open, who) {
    const item = (/** @type {string} */ name) => {
      const { label, direct, rule } = actions[name];
      // An action that opens has the link in its heading.
      const link = { href: new URL(rule, HOME).href, target: "_blank", ariaLabel: t("Rule: {name}", { name: label }) };
      return element(
        "span",
        { className: "item" },
        choice(name, [label], { who: [who] }),
        direct ? element("a", link, "?") : "",
      );
    };
    const sections = Object.entries(groups).map(([group, ariaLabel]) => {
      const items = open.filter((name) => actions[name].group === group).map(item);
      return element("div", { className: "toolbar", role: "group", ariaLabel }, element("b", {}, ariaLabel), ...items);
    });
    showChoices(one("[data-groups]", this.box), sections);
    this.filter();
  }

  filter() {
    const words = folded(this.find.value).split(/\s+/);
    const groups = all("[role=group]", this.box);
    for (const group of groups) {
      const items = all(".item", group);
      for (const item of items)
        item.hidden = !words.every((word) => folded(`${group.ariaLabel} ${item.textContent}`).includes(word));
      group.hidden = items.every(({ hidden }) => hidden);
    }
    one("[data-none-found]", this.box).hidden = groups.some(({ hidden }) => !hidden);
  }
}
