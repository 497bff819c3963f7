// @ts-check
// The forecast's page. It starts again by itself whenever the sides, the tactics or the table's rules change.

import { currentQuery, editAddress } from "../address/address.js";
import { Form } from "../forms/form.js";
import { all, button, element, obey, one, setMarkup, setText } from "../page/dom.js";
import { python, showPythonStatus } from "../page/python.js";
import { HOME } from "../page/site.js";
import { Fights, described, withoutHistory } from "../store/fights.js";
import { remember, settings, tableRules } from "../store/settings.js";
import { follow, store } from "../store/storage.js";
import { prepare } from "./prepare.js";
import { search } from "./search.js";
import { sharpen } from "./sharing.js";
import { Sides } from "./sides.js";

/** @import { Field } from "../forms/field.js" */

const USUAL_FIGHTS = 1000;
const MOST_FIGHTS = 20_000;
// The same sides always give the same figures.
const SEED = 0;

export class Forecast {
  /** Each run has its number, and stops once it is not the latest. */
  run = 0;
  searchRun = 0;
  /** @type {Record<string, any> | null} The counts behind the answer that is shown. */
  counted = null;
  samples = 0;
  /** @type {object} */
  request = {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.game = root.dataset.forecast ?? "";
    this.fights = new Fights(store, this.game);
    this.sides = new Sides(root, this.game, () => this.start());
    this.tactics = new Form(one("form[data-tactics]", root), {
      edited: (field) => (field.setting ? remember({ [field.setting]: String(field.value) }) : this.keepTactic(field)),
    });
    const kept = store.read("forecasts").tactics?.[this.game] ?? {};
    for (const field of this.tactics.fields) if (field.name in kept) field.value = kept[field.name];
    obey(root, {
      stop: () => this.stop(),
      more: () => this.count(MOST_FIGHTS),
      sample: () => this.tellSample(),
      search: (pressed) => this.search(pressed),
      "usual-tactics": () => this.forgetTactics(),
      prepare: () => prepare(this, this.sides.members(0), this.sides.members(1)),
      "pick-sides": () => (editAddress((query) => query.delete("fight")), this.start()),
    });
    follow(root, /^settings$/, () => this.start());
    follow(root, /^(fights|encounter)/, () => this.ofFight && this.start());
    showPythonStatus(root);
    this.start();
  }

  /** The tracker's open fight, in place of two picked sides. */
  get ofFight() {
    return currentQuery().has("fight");
  }

  /** @param {Field} tactic */
  keepTactic({ name, value }) {
    store.change([store.edit("forecasts", ["tactics", this.game, name], value)]);
    this.start();
  }

  forgetTactics() {
    for (const field of this.tactics.fields) if (!field.setting) field.value = null;
    this.tactics.arrange();
    store.change([store.edit("forecasts", ["tactics", this.game], {})]);
    this.start();
  }

  conditions() {
    const tactics = this.tactics.read(this.tactics.counted.filter((field) => !field.setting));
    return { forecast: this.game, seed: SEED, tactics, ...tableRules(this.game) };
  }

  async start() {
    const { root, ofFight, sides } = this;
    this.stop();
    const { run } = this;
    this.counted = null;
    this.tactics.takeSettings(settings());
    for (const part of all("[data-if-fight]", root)) part.hidden = !ofFight;
    for (const part of all("[data-if-sides]", root)) part.hidden = ofFight;
    this.clearSearch();
    one("[data-story]", root).replaceChildren();
    const lonely = [0, 1].some((side) => !sides.members(side).length);
    for (const needy of all("[data-do=prepare], [data-do=search]", root)) needy.toggleAttribute("disabled", lonely);
    this.samples = 0;
    const who = ofFight ? await this.openFight() : { sides: [0, 1].map((side) => sides.members(side)) };
    if (run !== this.run) return;
    this.request = { ...this.conditions(), ...who };
    this.count(USUAL_FIGHTS);
  }

  async openFight() {
    const text = store.readText(this.fights.open);
    const { title, names } = described(text);
    setText(one("[data-fight-name]", this.root), title || names.join(", "));
    const { encounter } = await python.answer({ tracker: this.game, encounter: text });
    return { encounter: encounter ? withoutHistory(encounter) : text };
  }

  stop() {
    this.run += 1;
    this.searchRun += 1;
    this.root.classList.remove("running", "searching");
  }

  /** @param {number} fights */
  async count(fights) {
    const [run, answer] = [(this.run += 1), one("[data-answer]", this.root)];
    /** @type {HTMLProgressElement} */
    const progress = one("progress", this.root);
    const wanted = () => run === this.run && this.root.isConnected;
    Object.assign(progress, { max: fights, value: this.counted ? progress.value : 0 });
    answer.classList.toggle("stale", !this.counted);
    this.root.classList.add("running");
    await sharpen({ ...this.request, html: HOME.href }, fights, wanted, this.counted, (reply) => {
      this.counted = reply.values ?? null;
      this.showError(reply.error);
      setMarkup(answer, reply.html ?? "");
      answer.classList.remove("stale");
      progress.value = reply.values?.fights ?? 0;
      answer.dataset.fights = String(progress.value);
      for (const part of all("[data-if-answered]", this.root)) part.hidden = Boolean(reply.error);
      one("[data-do=more]", this.root).hidden = Boolean(reply.error) || progress.value >= MOST_FIGHTS;
      one("[data-do=usual-tactics]", this.root).hidden = !reply.tactics?.length;
      this.root.dataset.state = "live";
      showPythonStatus(this.root);
    });
    if (wanted()) this.root.classList.remove("running");
  }

  /** @param {{ field: string, message: string }} [error] If a setting is to choose, each option is one tap away. */
  showError(error) {
    const { setting, box } = this.tactics.fields.find(({ name }) => name === error?.field) ?? {};
    const choices = /** @type {HTMLOptionElement[]} */ (setting ? all("option", box) : []).flatMap(({ value, text }) => [
      " ",
      button(text, () => remember({ [String(setting)]: value })),
    ]);
    one("[data-forecast-error]", this.root).replaceChildren(...(error ? [error.message, ...choices] : []));
  }

  /** @param {HTMLElement} [pressed] */
  clearSearch(pressed) {
    for (const part of all("[data-found], [data-wanted]", this.root)) part.replaceChildren();
    for (const danger of all("[data-do=search]", this.root)) danger.ariaPressed = String(danger === pressed);
  }

  /** @param {HTMLElement} pressed */
  async search(pressed) {
    const run = (this.searchRun += 1);
    const wanted = () => run === this.searchRun && this.root.isConnected;
    this.clearSearch(pressed);
    this.root.classList.add("searching");
    await search(this, pressed.getAttribute("value") ?? "", wanted);
    if (wanted()) this.root.classList.remove("searching");
  }

  async tellSample() {
    const { request } = this;
    const { rounds = [], sentence, error } = await python.answer({ ...request, sample: this.samples++ });
    if (request !== this.request) return;
    const told = rounds.flatMap((/** @type {{ title: string, lines: string[], dice: string[][] }} */ round) => {
      const rolled = (/** @type {number} */ at) => element("small", {}, round.dice[at].join(" · "));
      const lines = round.lines.map((line, at) => element("li", {}, line, rolled(at)));
      return [element("strong", {}, round.title), element("ol", {}, ...lines)];
    });
    one("[data-story]", this.root).replaceChildren(...told, element("strong", {}, sentence ?? error.message));
  }
}

export function mountForecast() {
  for (const root of all("[data-forecast]")) new Forecast(root);
}
