// @ts-check
// One character in play: their wounds, attacks, tests and states, each a tap from its roll, and all that they can do.

import { ATTACK, TEST } from "../actions/catalogue.js";
import { choice, showChances, showChoices } from "../actions/choices.js";
import { Menu } from "../actions/menu.js";
import { Form } from "../forms/form.js";
import { all, element, obey, one, setText } from "../page/dom.js";
import { t } from "../page/site.js";
import { ignoreSecondTap } from "../page/taps.js";
import { trackBoxes } from "./tracks.js";

/** @import { Combatant } from "./order.js" */
/** @import { Play } from "./play.js" */
/** @typedef {{ label: string, text: string }} Figure */

const ALONE = "roll_attack";
const AT_HAND = ["damage", "heal"];

export class CharacterPanel {
  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.element = one(".character", play.root);
    this.menu = new Menu(one(".menu", this.element));
    this.reminder = new Form(one(".conditions form", this.element));
    this.reminder.element.onsubmit = (event) => (event.preventDefault(), this.remind());
    /** @type {(name: string, inputs: object) => unknown} */
    const act = (name, inputs) => (ignoreSecondTap(), play.act({ do: name, who: play.session.selected, inputs }));
    obey(this.element, {
      mark: ({ dataset: { track, points } }) => act("mark", { track, points }),
      state: ({ dataset: { state }, ariaPressed }) => act("set_state", { state, on: ariaPressed !== "true" }),
      "end-reminder": ({ dataset: { text } }) => act("end_condition", { text }),
      settle: ({ dataset: { fields = "{}" } }) => act("correct", JSON.parse(fields)),
    });
  }

  async remind() {
    const { session } = this.play;
    ignoreSecondTap();
    const reply = await session.act({ do: "condition", who: session.selected, inputs: this.reminder.read() });
    this.play.showError(this.reminder.showFaults(reply).unplaced);
    if (!reply.error) this.reminder.clear(() => true);
  }

  /** @param {any} fight */
  show({ combatants, sheet, moves, leading }) {
    const { catalogue, session } = this.play;
    /** @type {Combatant | undefined} */
    const shown = combatants.find((/** @type {Combatant} */ { id }) => id === session.selected);
    this.element.hidden = !shown || !sheet;
    if (!shown || !sheet) return;
    const [part, who] = [(/** @type {string} */ name) => one(`[data-${name}]`, this.element), [shown.id]];
    /** @type {string[]} */
    const open = moves[shown.id];
    const labels = new Set(sheet.states.map((/** @type {Figure} */ { label }) => label));
    const status = shown.figures.filter(({ news }) => news).map(({ label, text }) => `${label}\u00a0${text}`);
    const tags = [...shown.tags.filter((tag) => !labels.has(tag)), ...shown.ongoing.map((later) => later.shown)];
    setText(one("header strong", this.element), shown.name);
    setText(part("tags"), [...status, ...tags].join(" · "));
    showChoices(part("doubts"), sheet.doubts.map(doubt));
    showChoices(part("tracks"), sheet.tracks.map(trackBoxes));
    const now = new Set([...leading[shown.id], ...AT_HAND.filter((name) => open.includes(name))]);
    showChoices(
      part("now"),
      [...now].map((name) => choice(name, [catalogue.actions[name].label], { who })),
    );
    const attack = combatants.length > 1 ? ATTACK : ALONE;
    const attacks = sheet.attacks.map((/** @type {any} */ { name, text }, /** @type {number} */ at) => {
      const left = shown.ammo?.[name];
      const words = [element("b", {}, name), ` ${text}${left === undefined ? "" : ` · ${t("{n} left", { n: left })}`}`];
      const made = choice(attack, words, { who, attack: `#${at + 1}` });
      made.disabled = !(attack in catalogue.actions);
      return made;
    });
    showChoices(part("attacks"), attacks);
    const tests = sheet.tests.map((/** @type {any} */ { pick, id, label }) =>
      choice(TEST, [label], { who, picks: { [pick]: id } }),
    );
    showChoices(part("tests"), tests);
    showChoices(part("figures"), otherFigures(sheet));
    const states = sheet.states.map((/** @type {any} */ { id, label }) =>
      command("state", label, { state: id }, String(shown.states.includes(id))),
    );
    const reminders = shown.conditions.map(({ text, shown: words }) => command("end-reminder", `${words} ✕`, { text }));
    showChoices(part("states"), [...states, ...reminders]);
    setText(part("notes"), sheet.character.notes ?? "");
    this.menu.show(
      catalogue,
      open.filter((name) => name !== ALONE),
      shown.id,
    );
    for (const toggle of all("[data-do=hide], [data-do=reveal]", this.element))
      toggle.hidden = shown.hidden === (toggle.dataset.do === "hide");
    showChances(this.element, this.play, shown.id);
  }

  /** @param {boolean} atMenu */
  reveal(atMenu) {
    const body = one(".body", this.element);
    this.menu.find.value = "";
    this.menu.filter();
    body.scrollTop = atMenu ? this.menu.box.offsetTop - body.offsetTop : 0;
    (atMenu ? this.menu.box : this.element).focus({ preventScroll: true });
  }
}

/**
 * @param {string} name
 * @param {string} words
 * @param {Record<string, string>} data
 * @param {string | null} ariaPressed
 */
function command(name, words, data, ariaPressed = null) {
  const made = element("button", { type: "button", ariaPressed }, words);
  Object.assign(made.dataset, { do: name, ...data });
  return made;
}

/** @param {{ message: string, options: { label: string, fields: object }[] }} asked */
const doubt = ({ message, options }) =>
  element(
    "p",
    { className: "question" },
    message,
    ...options.map(({ label, fields }) => command("settle", label, { fields: JSON.stringify(fields) })),
  );

/**
 * Those that no test shows, such as armour and expertise.
 * @param {{ given: Figure[], tests: { label: string }[] }} sheet
 */
function otherFigures({ given, tests }) {
  const bare = (/** @type {string} */ words) => words.replace(/[\s%()]/g, "");
  return given
    .filter(({ label, text }) => !tests.some((test) => bare(test.label) === bare(label + text)))
    .map(({ label, text }) => element("span", {}, `${label}\u00a0`, element("b", {}, text), " "));
}
