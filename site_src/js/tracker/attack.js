// @ts-check
// An attack: a target, the odds, Roll, Apply. Python supplies every figure that the game master has not touched.

import { showAnswer } from "../forms/answer.js";
import { Dice, freshSeed } from "../forms/dice.js";
import { Form } from "../forms/form.js";
import { all, closest, element, obey, one, patchChildren, setText } from "../page/dom.js";
import { t } from "../page/site.js";
import { ignoreSecondTap } from "../page/taps.js";
import { remember } from "../store/settings.js";
import { Unapplied } from "./unapplied.js";

/** @import { Field } from "../forms/field.js" */
/** @import { Combatant } from "./order.js" */
/** @import { Tracker } from "./tracker.js" */
/** @typedef {{ attacks: { name: string, text: string, calculator: string }[], attack: number, target: string | null, ready: boolean }} Aim */

export class Attack {
  /** @type {string | null} */
  who = null;
  /** The entry of the fight that it was opened in. */
  fight = "";
  target = "";
  weapon = 0;
  /** @type {Set<Field>} */
  given = new Set();
  revision = 0;
  /** What is shown came from the dice, and can be applied. */
  resolved = false;
  /** The game master has begun to set it up, so another move must not wipe it. */
  touched = false;
  /** @type {Map<string, Record<string, any>>} Circumstances such as cover, by attacker and target. */
  lasting = new Map();

  /** @param {Tracker} tracker */
  constructor(tracker) {
    this.tracker = tracker;
    this.panel = one(".attack", tracker.root);
    /** @type {HTMLFormElement[]} */
    const elements = all("form[data-attack]", this.panel);
    this.forms = elements.map((form) => new Form(form, { edited: (field) => this.edit(field) }));
    this.form = this.forms[0];
    this.dice = new Dice(this.form);
    this.unapplied = new Unapplied(this);
    this.panel.addEventListener("submit", (event) => event.preventDefault());
    this.panel.addEventListener("change", (event) => this.aimed(closest(event, "[data-aim] input")));
    obey(this.panel, {
      roll: () => this.preview(freshSeed()),
      "clear-dice": () => (this.dice.clear(), this.preview()),
      apply: () => this.apply(false),
      "apply-next": () => this.apply(true),
      close: () => (this.unapplied.forget(), this.tracker.closeAttack()),
    });
  }

  /** @returns {Aim | undefined} */
  get aim() {
    return this.tracker.session.fight?.aims[String(this.who)];
  }

  /** @param {string | null} who Null closes it. */
  open(who) {
    this.who = who;
    const { aim } = this;
    if (!aim?.target) this.who = null;
    this.panel.hidden = !this.who;
    this.revision += 1;
    if (!aim?.target) return;
    [this.target, this.weapon, this.fight] = [aim.target, aim.attack, this.tracker.session.seen.name];
    this.touched = false;
    this.dice.clear();
    this.arm(true);
  }

  /** The fight has changed. Says whether the attack that was being set up still stands. */
  resume() {
    const { session, order } = this.tracker;
    const here = this.fight === session.seen.name && order.rows.has(this.target);
    const stands = this.touched && here && this.aim?.attacks[this.weapon];
    if (stands) this.arm();
    return Boolean(stands);
  }

  get pair() {
    return `${this.tracker.session.seen.name} ${this.who} ${this.target}`;
  }

  /** @param {boolean} afresh What was chosen for another target does not hold for this one. */
  arm(afresh = false) {
    const { calculator } = this.aim?.attacks[this.weapon] ?? {};
    const form = this.forms.find(({ element: { dataset } }) => dataset.attack === calculator) ?? this.form;
    if (form !== this.form) {
      this.dice.clear();
      [this.form, this.dice, afresh] = [form, new Dice(form), true];
    }
    if (afresh) {
      const kept = this.lasting.get(this.pair) ?? {};
      this.given = new Set(form.fields.filter(({ name }) => name in kept));
      for (const field of this.given) field.value = kept[field.name];
    }
    for (const other of this.forms) other.element.hidden = other !== form;
    this.showAim();
    this.preview();
  }

  showAim() {
    /** @type {Combatant[]} */
    const combatants = this.tracker.session.fight.combatants;
    const attacker = combatants.find(({ id }) => id === this.who);
    const rank = (/** @type {Combatant} */ other) => 2 * Number(other.out) + Number(other.player === attacker?.player);
    const others = combatants.filter((other) => other !== attacker).sort((a, b) => rank(a) - rank(b));
    const attacks = this.aim?.attacks ?? [];
    setText(one("[data-attacker]", this.panel), t("{name} attacks", { name: attacker?.name ?? "" }));
    one("[data-late]", this.panel).hidden = this.who === this.tracker.session.fight.acting;
    one("[data-spent]", this.panel).hidden = Boolean(this.aim?.ready) || this.who !== this.tracker.session.fight.acting;
    setText(one("[data-weapon]", this.panel), `${attacks[this.weapon].name} · ${attacks[this.weapon].text}`);
    this.showChips(
      "weapon",
      attacks.length > 1 ? attacks.map(({ name }, at) => [String(at), name, ""]) : [],
      String(this.weapon),
    );
    this.showChips(
      "target",
      others.map((other) => [other.id, other.name, other.out ? "unlikely out" : rank(other) ? "unlikely" : ""]),
      this.target,
    );
  }

  /**
   * @param {string} name
   * @param {string[][]} chips Each one's value, words and look.
   * @param {string} chosen
   */
  showChips(name, chips, chosen) {
    const box = one(`[data-aim=${name}]`, this.panel);
    const labels = chips.map(([value, words, look]) =>
      element(
        "label",
        { className: `chip ${look}` },
        element("input", { type: "radio", name, value }),
        element("span", {}, words),
      ),
    );
    patchChildren(box, element("div", {}, ...labels));
    box.hidden = !chips.length;
    /** @type {HTMLInputElement[]} */
    const radios = all("input", box);
    for (const radio of radios) radio.checked = radio.value === chosen;
    box.scrollTop = Math.max(
      0,
      (radios.find(({ checked }) => checked)?.parentElement?.offsetTop ?? 0) - box.clientHeight / 2,
    );
  }

  /** @param {HTMLInputElement | null} chip */
  aimed(chip) {
    if (!chip) return;
    if (chip.name === "target") this.target = chip.value;
    else this.weapon = Number(chip.value);
    this.touched = true;
    this.dice.clear([...this.dice.ours]);
    this.arm(chip.name === "target");
  }

  /**
   * From the keyboard.
   * @param {string} name
   * @param {number} by
   */
  cycle(name, by) {
    /** @type {HTMLInputElement[]} */
    const chips = all(`[data-aim=${name}] input`, this.panel);
    this.aimed(chips.at((chips.findIndex(({ checked }) => checked) + by) % chips.length) ?? null);
  }

  /** @param {Field} field */
  edit(field) {
    this.touched = true;
    this.given.add(field);
    this.dice.ours.delete(field);
    this.preview();
  }

  action() {
    const fields = this.form.counted.filter((field) => this.given.has(field) || field.widget === "faces");
    const aim = { target: this.target, attack: `#${this.weapon + 1}` };
    return {
      do: "resolve",
      who: this.who,
      inputs: { ...this.form.read(fields), ...aim },
    };
  }

  /**
   * @param {number | null} roll
   * @returns {Promise<void>}
   */
  async preview(roll = null) {
    const revision = (this.revision += 1);
    this.allowApply(false);
    if (this.touched) this.unapplied.note();
    const reply = await this.tracker.session.ask({ action: this.action(), roll, preview: true });
    if (revision !== this.revision) return undefined;
    const [answer, rolled] = [reply.answer ?? reply, roll !== null && !reply.error];
    if (this.dice.dropUnfit(reply.errors) || (rolled && this.dice.takeBack(answer.inputs))) return this.preview(roll);
    if (rolled) this.dice.showRolled(answer.inputs);
    this.touched ||= rolled;
    if (!reply.error) this.supply({ ...answer.inputs, ...reply.options });
    if (this.touched) this.unapplied.note();
    showAnswer(this.form, reply.errors || !reply.error ? answer : { ...reply, errors: [reply.error] });
    one(".verdicts", this.form.element).replaceChildren(...all(".detail .verdict", this.form.element));
    one(".effects", this.form.element).replaceChildren(
      ...(reply.effects ?? []).map((/** @type {string} */ line) => element("li", {}, line)),
    );
    for (const clear of all("[data-do=clear-dice]", this.panel)) clear.toggleAttribute("disabled", !this.dice.any);
    this.allowApply(Boolean(reply.resolved), reply.last_attack);
    if (roll !== null) one(".happened", this.form.element).scrollIntoView({ block: "nearest" });
    return undefined;
  }

  /** @param {Record<string, any>} inputs */
  supply(inputs) {
    for (const field of this.form.fields.filter(({ widget }) => widget !== "faces")) {
      if ("offered" in field.box.dataset) field.box.hidden = !(field.name in inputs);
      if (!this.given.has(field)) field.setNeutral(inputs[field.name] ?? null);
      else if (field.setting && field.name in inputs) {
        this.given.delete(field);
        remember({ [field.setting]: inputs[field.name] });
      }
    }
    this.form.arrange();
  }

  /**
   * @param {boolean} resolved
   * @param {boolean} last The attacker has no other attack in this turn.
   */
  allowApply(resolved, last = true) {
    this.resolved = resolved;
    const inTurn = this.who === this.tracker.session.fight?.acting;
    const [roll, apply, next] = ["roll", "apply", "apply-next"].map((name) =>
      one(`.bar [data-do=${name}]`, this.panel),
    );
    next.hidden = !inTurn;
    const leading = !resolved ? roll : last && inTurn ? next : apply;
    for (const button of [roll, apply, next]) button.classList.toggle("primary", button === leading);
    for (const button of [apply, next]) button.toggleAttribute("disabled", !resolved);
  }

  /** @param {boolean} endTurn */
  async apply(endTurn) {
    if (!this.resolved) return;
    ignoreSecondTap();
    this.allowApply(false);
    this.touched = false;
    this.unapplied.forget();
    const lasting = this.panel.dataset.lasting?.split(" ") ?? [];
    this.lasting.set(this.pair, this.form.read([...this.given].filter(({ name }) => lasting.includes(name))));
    const reply = await this.tracker.act({ ...this.action(), end_turn: endTurn });
    this.touched ||= Boolean(reply.error);
    if (reply.error) this.preview();
    else this.tracker.closeAttack();
  }
}
