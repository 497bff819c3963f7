// @ts-check
// One menu for each part of a calculator, which fills it from a character. The fields stay the reader's to edit.

import { handOver } from "../actions/handover.js";
import { RowsField } from "../forms/rows.js";
import { all, closest, element, one, setText } from "../page/dom.js";
import { notify } from "../page/notices.js";
import { python } from "../page/python.js";
import { HOME, t } from "../page/site.js";
import { Fights } from "../store/fights.js";
import { tableRules } from "../store/settings.js";
import { follow, store } from "../store/storage.js";
import { offersFor } from "./offers.js";

/** @import { Field, Value } from "../forms/field.js" */
/** @import { Calculator } from "./calculator.js" */
/** @import { Lender, Offer } from "./offers.js" */
/** @typedef {{ name: string, who: string[], targets: string[], asks: string[] }} Way The action with the same answer. */

const CHOICES = ["choice", "choices", "flag"];

/** @param {Calculator} calculator */
export function mountCast(calculator) {
  if (calculator.element.querySelector(".lenders")) new Cast(calculator);
  return calculator;
}

class Cast {
  /** @type {Map<string, Offer>} */
  offers = new Map();
  /** @type {Record<string, Value>} What the characters last gave. */
  lent = {};
  /** @type {Set<string>} What the reader has set, which stands until its own part changes hands. */
  typed = new Set();
  /** @type {Way | null} */
  way = null;
  queue = Promise.resolve();

  /** @param {Calculator} calculator */
  constructor(calculator) {
    this.calculator = calculator;
    this.box = one(".lenders", calculator.element);
    /** @type {HTMLSelectElement[]} */
    this.menus = all("[data-role]", this.box);
    /** @type {HTMLSelectElement[]} */
    this.picks = all("[data-pick]", this.box);
    for (const menu of this.menus)
      menu.onchange = () => this.inTurn(() => ("rows" in menu.dataset ? this.addRows(menu) : this.recast(menu)));
    for (const pick of this.picks) pick.onchange = () => this.inTurn(() => this.lend());
    calculator.form.on("input", (field) => {
      this.typed.add(field.name);
      if (CHOICES.includes(field.widget) || field.setting) this.inTurn(() => this.lend());
    });
    // A figure can decide whether any action has this answer.
    calculator.form.on("change", (field) => CHOICES.includes(field.widget) || this.inTurn(() => this.lend()));
    calculator.element.addEventListener("click", (event) => {
      if (closest(event, "[data-do=reset]")) this.forget();
      if (closest(event, "[data-play]") && event.isTrusted) this.follow(event);
    });
    follow(
      calculator.element,
      /^(characters|fights|encounter|settings)/,
      () => (this.show(), this.inTurn(() => this.lend())),
    );
    this.show();
  }

  /** @param {() => Promise<unknown>} step */
  inTurn(step) {
    this.queue = this.queue.then(step).then(() => this.showWayToPlay(), reportError);
  }

  show() {
    this.offers.clear();
    for (const menu of this.menus) {
      const [chosen, groups] = [
        menu.value,
        offersFor(this.calculator.game, menu.dataset).filter(([, offers]) => offers.length),
      ];
      for (const offer of groups.flatMap(([, offers]) => offers)) this.offers.set(offer.key, offer);
      const options = (/** @type {Offer[]} */ offers) =>
        offers.map(({ key, label }) => new Option(label, key, false, key === chosen));
      menu.replaceChildren(
        menu.options[0],
        ...groups.map(([label, offers]) => element("optgroup", { label }, ...options(offers))),
      );
    }
    this.box.hidden = !this.offers.size;
  }

  forget() {
    [this.lent, this.typed, this.way] = [{}, new Set(), null];
    for (const menu of this.menus) menu.selectedIndex = 0;
    this.showPicks({});
    this.showWayToPlay();
  }

  /** @returns {Record<string, Lender>} */
  get cast() {
    const chosen = this.menus.map((menu) => [menu.dataset.role, this.offers.get(menu.value)?.lenders[0]]);
    return Object.fromEntries(chosen.filter(([, lender]) => lender));
  }

  /**
   * @param {Record<string, Lender>} cast
   * @param {boolean} play
   */
  async ask(cast, play = false) {
    const { id, game, form } = this.calculator;
    const fighting = Object.values(cast).some(({ who }) => who);
    const encounter = fighting ? store.readText(new Fights(store, game).open) : null;
    const picks = Object.fromEntries(this.picks.map((pick) => [pick.dataset.pick, pick.value]));
    const inputs = { ...form.read(form.counted.filter((field) => this.isOwn(field))), ...picks };
    const reply = await python.answer({
      lend: id,
      cast,
      encounter,
      inputs,
      typed: [...this.typed],
      play,
      ...tableRules(game),
    });
    if (reply.error) notify(reply.error.message);
    return reply;
  }

  /**
   * Whether it holds the reader's choice, and not the last character's.
   * @param {Field} field
   */
  isOwn({ name, widget, setting, isDefault }) {
    if (setting && isDefault) return this.typed.has(name);
    return this.typed.has(name) || widget === "choices" || !(name in this.lent);
  }

  /** @param {HTMLSelectElement} menu */
  async recast(menu) {
    const role = menu.dataset.role ?? "";
    for (let pick = menu.nextElementSibling; pick?.matches("[data-pick]"); pick = pick.nextElementSibling)
      pick.replaceChildren();
    if (!this.cast[role]) return this.lend(true);
    this.dropExample();
    const { inputs, error } = await this.ask({ [role]: this.cast[role] });
    if (error) return void (menu.selectedIndex = 0);
    for (const name of Object.keys(inputs)) {
      // How they defend, say, is the reader's choice whoever plays the part. A part that has a view of its own prevails.
      if (String(inputs[name]) !== String(this.calculator.form.named.get(name)?.value)) this.typed.delete(name);
      this.lent[name] ??= [];
    }
    return this.lend(true);
  }

  /** The example's darkness, or its dice, are nothing to do with these characters. */
  dropExample() {
    const { form, example, dice } = this.calculator;
    const unseen = (/** @type {Field} */ field) => field.widget === "choices" || field.box.closest(".rare");
    const asExample = (/** @type {Field} */ field) =>
      example.get(field.name) === field.inAddress(field.neutral ?? field.value);
    form.clear((field) => !this.typed.has(field.name) && !field.setting && unseen(field) && asExample(field));
    dice.clear([...dice.ours]);
  }

  /** @param {boolean} recast Somebody has taken or left a part. */
  async lend(recast = false) {
    const { cast, calculator } = this;
    if (!recast && !Object.keys(cast).length) return;
    const { inputs = {}, picks = {}, play = null, error } = Object.keys(cast).length ? await this.ask(cast, true) : {};
    this.way = play;
    if (error) return;
    const [before, was] = [this.lent, JSON.stringify(calculator.form.read(calculator.form.fields))];
    this.lent = inputs;
    for (const field of calculator.form.fields.filter(({ name }) => name in inputs || name in before))
      this.give(field, before[field.name]);
    this.showPicks(picks);
    if (recast || was !== JSON.stringify(calculator.form.read(calculator.form.fields))) calculator.change();
  }

  /**
   * @param {Field} field
   * @param {Value | undefined} before What the characters gave it last time.
   */
  give(field, before) {
    const value = this.lent[field.name];
    if (field.widget === "choices") {
      const ticks = (/** @type {unknown} */ listed) => /** @type {string[]} */ (listed ?? []);
      field.value = [...ticks(field.value).filter((tick) => !ticks(before).includes(tick)), ...ticks(value)];
    } else if (!this.typed.has(field.name) && !(field instanceof RowsField)) {
      field.setNeutral(value ?? null);
      const { form } = this.calculator;
      form.clear(
        (other) => other.replaces.includes(field.name) && !(other.name in this.lent) && !this.typed.has(other.name),
      );
    }
  }

  /** @param {Record<string, { id: string, label: string, chosen: boolean }[]>} picks */
  showPicks(picks) {
    for (const menu of this.picks) {
      const options = picks[menu.dataset.pick ?? ""] ?? [];
      menu.replaceChildren(...options.map(({ id, label, chosen }) => new Option(label, id, false, chosen)));
      menu.hidden = !options.length;
    }
  }

  /** @param {HTMLSelectElement} menu */
  async addRows(menu) {
    const { form, example } = this.calculator;
    const lenders = this.offers.get(menu.value)?.lenders ?? [];
    menu.selectedIndex = 0;
    for (const lender of lenders) {
      const { inputs = {} } = await this.ask({ [menu.dataset.role ?? ""]: lender });
      for (const [name, value] of Object.entries(inputs)) {
        const field = form.named.get(name);
        if (field instanceof RowsField) field.append(value, example.get(name));
        else field?.setNeutral(value);
      }
    }
    this.calculator.change();
  }

  /** Their own sheet takes an action of one saved character, and the fight one among its combatants. */
  showWayToPlay() {
    /** @type {HTMLAnchorElement} */
    const link = one("[data-play]", this.box);
    const lenders = Object.values(this.cast);
    const fighting = lenders.every(({ who }) => who);
    link.hidden = !this.way || (!fighting && lenders.length > 1);
    if (link.hidden) return;
    const page = fighting ? "tracker/" : `sheet/?${new URLSearchParams({ character: lenders[0].id ?? "" })}`;
    link.href = new URL(`${this.calculator.game}/${page}`, HOME).href;
    setText(link, fighting ? t("Play this in the fight") : t("Play this on their sheet"));
  }

  /**
   * A figure that was just typed may not have been checked yet.
   * @param {Event} tap
   */
  async follow(tap) {
    tap.preventDefault();
    tap.stopPropagation();
    this.inTurn(() => this.lend());
    await this.queue;
    if (!this.way) return notify(t("No action plays these figures. Choose it in the fight or on the sheet."));
    this.handOver(this.way);
    return one("[data-play]", this.box).click();
  }

  /** @param {Way} chosen */
  handOver({ asks, ...way }) {
    const { form, dice } = this.calculator;
    const own = form.counted.filter(
      (field) => this.isOwn(field) && (this.typed.has(field.name) || !field.isDefault) && field.widget !== "faces",
    );
    const theirs = form.read(own.filter(({ name }) => asks.includes(name)));
    handOver({
      ...way,
      given: form.read(own),
      own: Object.fromEntries(way.targets.map((id) => [id, theirs])),
      rolls: dice.fields
        .filter(({ value }) => value)
        .map(({ name, value }) => ({ of: "", field: name, text: String(value) })),
    });
  }
}
