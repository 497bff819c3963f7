// @ts-check
// Who takes part in an action, with what, and on whom.

import { all, closest, element, one, setText } from "../page/dom.js";
import { t } from "../page/site.js";
import { Caught } from "./caught.js";
import { showChips } from "./chips.js";
import { targetOf } from "./draft.js";

/** @import { Combatant } from "../tracker/order.js" */
/** @import { ActionPanel } from "./panel.js" */
/** @typedef {{ name: string, text: string, attack: string, chosen: boolean }} Weapon */
/**
 * @typedef {object} Frame
 * @property {string} form
 * @property {Weapon[]} attacks
 * @property {{ id: string, attacks: Weapon[] }[]} team Those who join the first, in an action made together.
 * @property {string | null} target
 * @property {Record<string, { id: string, label: string }[]>} picks
 */

const NAMES_SHOWN = 4;

/** @param {Weapon[]} attacks */
const weaponChips = (attacks) =>
  attacks.length > 1 ? attacks.map(({ attack, name, chosen }) => ({ value: attack, words: name, on: chosen })) : [];

/** @param {string} ariaLabel */
const group = (ariaLabel) =>
  element(
    "div",
    {},
    element("b", { className: "legend" }, ariaLabel),
    element("div", { className: "picks", role: "radiogroup", ariaLabel }),
  );

export class Cast {
  /** @param {ActionPanel} panel */
  constructor(panel) {
    this.panel = panel;
    /** @type {HTMLDetailsElement} */
    this.fold = one("[data-cast]", panel.element);
    this.fold.ontoggle = () => panel.isOpen && this.showWho();
    this.caught = new Caught(panel);
    panel.element.addEventListener("change", (event) =>
      this.choose(closest(event, "[data-picks] input, [data-aim] input")),
    );
  }

  /** @returns {Combatant[]} */
  get combatants() {
    return this.panel.session.fight?.combatants ?? [];
  }

  /** Who takes part comes first where that is several, and otherwise stays out of the way. */
  begin() {
    const { draft, layout, element: panel } = this.panel;
    this.fold.open = layout.together;
    if (layout.together || draft.who.length > 1) one(".body", panel).prepend(this.fold);
    else one("[data-form]", panel).after(this.fold);
  }

  /** @param {string} aim */
  box(aim) {
    return one(`[data-aim=${aim}]`, this.panel.element);
  }

  /**
   * @param {Frame | null} frame
   * @param {Record<string, string>} picked
   */
  show(frame, picked = {}) {
    const { draft, layout, element: panel } = this.panel;
    const attacks = frame?.attacks ?? [];
    const held = attacks.find(({ chosen }) => chosen);
    const late = held && this.combatants.length > 1 && !draft.who.includes(this.panel.session.fight?.acting);
    setText(
      one("[data-weapon]", panel),
      held ? [held.name, held.text, ...(late ? [t("Out of turn")] : [])].join(" · ") : "",
    );
    showChips(this.box("weapon"), "radio", "weapon", weaponChips(attacks));
    this.showTeam((frame?.team ?? []).filter((member) => member.attacks.length > 1));
    const picks = one("[data-picks]", panel);
    if (picks.dataset.of !== draft.form) {
      picks.replaceChildren(...Object.values(layout.picks).map(group));
      picks.dataset.of = draft.form;
    }
    Object.keys(layout.picks).forEach((name, at) => {
      const chosen = draft.picks[name] ?? picked[name];
      const chips = (frame?.picks[name] ?? []).map(({ id, label }) => ({ value: id, words: label, on: id === chosen }));
      showChips(all(".picks", picks)[at], "radio", `pick ${name}`, chips);
      all(".legend", picks)[at].hidden = !chips.length || Object.keys(layout.picks).length < 2;
    });
    this.showWho();
    this.showTargets();
  }

  /** @param {Frame["team"]} team */
  showTeam(team) {
    const [box, names] = [this.box("team"), team.map(({ id }) => this.panel.nameOf(id))];
    if (box.dataset.of !== String(names)) box.replaceChildren(...names.map(group));
    box.dataset.of = String(names);
    team.forEach(({ id, attacks }, at) => showChips(all(".picks", box)[at], "radio", `weapon ${id}`, weaponChips(attacks)));
  }

  showWho() {
    const { draft, layout, entry } = this.panel;
    const names = draft.who.map((who) => this.combatants.find(({ id }) => id === who)?.name);
    const named = names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? "…" : "");
    setText(one("header strong", this.panel.element), names.length > 1 ? entry.label : `${named} · ${entry.label}`);
    setText(one("summary", this.fold), names.length > 1 ? named : t("Others too?"));
    this.fold.hidden = this.combatants.length < 2 || layout.target === "many" || draft.due;
    const sides = layout.target ? [] : this.sides();
    const able = this.combatants.filter(({ id }) => !layout.target || !draft.targets.includes(id));
    const chips = [
      ...sides.map(({ value, words, ids }) => ({
        value,
        words,
        on: ids.every((id) => draft.who.includes(id)),
        look: "side",
      })),
      ...able.map(({ id, name, out }) => ({
        value: id,
        words: name,
        on: draft.who.includes(id),
        look: out ? "out" : "",
      })),
    ];
    showChips(this.box("who"), "checkbox", "who", this.fold.open ? chips : []);
  }

  sides() {
    const side = (/** @type {boolean} */ wanted) =>
      this.combatants.filter(({ player }) => player === wanted).map(({ id }) => id);
    return [
      { value: "party", words: t("The whole party"), ids: side(true) },
      { value: "foes", words: t("All the foes"), ids: side(false) },
    ].filter(({ ids }) => ids.length > 1);
  }

  showTargets() {
    const { draft, layout } = this.panel;
    const first = this.combatants.find(({ id }) => id === draft.who[0]);
    const unusual = (/** @type {Combatant} */ other) =>
      layout.among === "foes"
        ? 2 * Number(other.out) + Number(other.player === first?.player)
        : Number(other.player !== first?.player);
    const others = this.combatants
      .filter(({ id }) => layout.among === "anyone" || !draft.who.includes(id))
      .sort((a, b) => unusual(a) - unusual(b));
    const chips = others.map((other) => {
      const attackers = draft.who.filter((id) => targetOf(draft, id) === other.id).length;
      return {
        value: other.id,
        words: this.isDealtOut && attackers ? `${other.name} ×${attackers}` : other.name,
        on: draft.targets.includes(other.id),
        look: `${unusual(other) ? "unlikely" : ""}${other.out ? " out" : ""}`,
      };
    });
    const box = this.box("target");
    showChips(box, this.isDealtOut ? "checkbox" : "radio", "target", layout.target === "one" ? chips : []);
    box.scrollTop = (box.querySelector(":checked")?.parentElement?.offsetTop ?? 0) - box.clientHeight / 2;
    this.caught.show(layout.target === "many" ? chips : []);
  }

  get isDealtOut() {
    return this.panel.draft.who.length > 1 && !this.panel.layout.together && this.panel.layout.target === "one";
  }

  /** @param {HTMLInputElement | null} input */
  choose(input) {
    if (!input) return;
    const { draft } = this.panel;
    const { name, value } = input;
    if (name === "weapon") draft.attack = value;
    else if (name.startsWith("weapon ")) draft.weapons[name.slice("weapon ".length)] = value;
    else if (name === "who") this.chooseWho(value, input.checked);
    else if (name === "target") this.chooseTarget(value);
    else if (name.startsWith("pick ")) draft.picks[name.slice("pick ".length)] = value;
    else return;
    this.panel.recast();
  }

  /**
   * @param {string} value
   * @param {boolean} on
   */
  chooseWho(value, on) {
    const { draft } = this.panel;
    const side = this.sides().find((found) => found.value === value)?.ids;
    const others = draft.who.filter((id) => !(side ?? [value]).includes(id));
    // A side takes the place of the one name that the action was opened from.
    const who = on ? [...(side && draft.who.length < 2 ? [] : others), ...(side ?? [value])] : others;
    if (!who.length) return;
    if (who[0] !== draft.who[0]) [draft.attack, draft.weapons] = [null, {}];
    draft.rolls = draft.rolls
      .map((roll) => ({ ...roll, of: roll.of || draft.who[0] }))
      .filter(({ of }) => who.includes(of))
      .map((roll) => ({ ...roll, of: who.length > 1 ? roll.of : "" }));
    draft.who = who;
    draft.targets = draft.targets.slice(0, who.length);
  }

  /** @param {string} id */
  chooseTarget(id) {
    const { draft } = this.panel;
    const others = draft.targets.filter((target) => target !== id);
    if (!this.isDealtOut || !draft.aimed) draft.targets = [id];
    else if (others.length < draft.targets.length) draft.targets = others.length ? others : [id];
    else draft.targets = [...others, id].slice(-draft.who.length);
    draft.aimed = true;
    this.panel.retarget();
  }

  /**
   * From the keyboard.
   * @param {string} aim
   * @param {number} by
   */
  cycle(aim, by) {
    /** @type {HTMLInputElement[]} */
    const chips = all("input", this.box(aim));
    this.panel.draft.aimed &&= aim !== "target";
    this.choose(chips.at((chips.findIndex(({ checked }) => checked) + by) % chips.length) ?? null);
  }
}
