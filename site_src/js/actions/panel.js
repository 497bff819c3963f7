// @ts-check
// The one way to play an action: who, what, to whom, roll, apply.

import { freshSeed } from "../forms/dice.js";
import { all, obey, one, setMarkup } from "../page/dom.js";
import { HOME, t } from "../page/site.js";
import { ignoreSecondTap } from "../page/taps.js";
import { Cast } from "./cast.js";
import { actionOf, newDraft, ownerOf, targetOf } from "./draft.js";
import { Inputs, supply } from "./inputs.js";
import { Keypad } from "./keypad.js";
import { Offers } from "./offers.js";
import { showInstead, showOutcome } from "./outcome.js";
import { Unapplied } from "./unapplied.js";

/** @import { Value } from "../forms/field.js" */
/** @import { Combatant } from "../tracker/order.js" */
/** @import { Play } from "../tracker/play.js" */
/** @import { Frame } from "./cast.js" */
/** @import { Awaited, Draft, Roll } from "./draft.js" */

/** @type {(fight: string, form: string, who: string, target: string) => string} */
const pairName = (...parts) => parts.join(" ");

export class ActionPanel {
  draft = newDraft("", "", {});
  /** The entry of the fight that it was opened in. */
  fight = "";
  revision = 0;
  /** What is shown can be applied. */
  resolved = false;
  /** The game master has begun to set it up, so another step must not wipe it. */
  touched = false;
  /** @type {Frame | null} */
  frame = null;
  detail = "";
  /** @type {Map<string, Inputs>} */
  forms = new Map();
  /** @type {Map<string, Record<string, Value>>} Such as the range, by action, attacker and target. */
  lasting = new Map();

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.session = play.session;
    this.element = one(".action", play.root);
    this.unapplied = new Unapplied(play.session);
    this.cast = new Cast(this);
    this.offers = new Offers(this);
    this.keypad = new Keypad(one(".prompt", this.element), (asked, text) => this.enter(asked, text));
    /** @type {HTMLDetailsElement} */
    this.working = one("[data-working]", this.element);
    this.working.ontoggle = () => {
      this.showWorking();
      // Diagrams are drawn only while they are in view.
      if (this.working.open && this.isOpen) this.preview();
    };
    obey(this.element, {
      roll: () => this.roll(),
      "take-back": ({ dataset: { id = "", field = "" } }) => this.takeBack(id, field),
      apply: () => this.apply(false),
      "apply-next": () => this.apply(true),
      close: () => (ignoreSecondTap(), this.unapplied.forget(), play.closeAction()),
    });
  }

  get isOpen() {
    return !this.element.hidden;
  }

  get entry() {
    return this.play.catalogue.actions[this.draft.name];
  }

  get layout() {
    return this.play.catalogue.forms[this.draft.form];
  }

  get inputs() {
    const made =
      this.forms.get(this.draft.form) ?? new Inputs(this.layout, this.edit.bind(this), this.offers.edit.bind(this.offers));
    this.forms.set(this.draft.form, made);
    return made;
  }

  get pair() {
    const { form, who, targets } = this.draft;
    return pairName(this.fight, form, who[0], targets[0]);
  }

  /**
   * What the last such action on their usual target leaves chosen.
   * @param {string} name
   * @param {string} who
   */
  lastingFor(name, who) {
    const { seen, fight } = this.session;
    return this.lasting.get(pairName(seen.name, this.play.catalogue.actions[name].form, who, fight.aims[who]?.target));
  }

  /**
   * @param {string} name
   * @param {Partial<Draft>} preset
   */
  open(name, preset) {
    this.draft = newDraft(name, this.play.catalogue.actions[name].form, structuredClone(preset));
    [this.fight, this.frame, this.touched] = [this.session.seen.name, null, this.draft.rolls.length > 0];
    this.element.hidden = false;
    this.cast.begin();
    this.keypad.show(null);
    showInstead(one(".happened", this.element), "", false);
    this.layOut();
    one(".body", this.element).scrollTop = 0;
    return this.preview();
  }

  close() {
    [this.element.hidden, this.touched] = [true, false];
    this.revision += 1;
  }

  /** A figure to type gets the focus at once: a phone opens its keyboard at no other time. */
  focus() {
    const first = this.inputs.main.named.get(this.layout.focus ?? "")?.control;
    (first ?? this.element).focus({ preventScroll: true });
  }

  layOut() {
    const { inputs, element } = this;
    one("[data-form]", element).replaceChildren(inputs.main.element);
    // What is thrown comes before whom it hits, who may be a long list. Other ways to say what it is come last.
    const [first] = inputs.main.fields;
    (first?.replaces.length ? first.box : one(".quick", inputs.main.element)).after(this.cast.caught.box);
    one("[data-offered]", element).replaceChildren(inputs.offered.element);
    /** @type {HTMLAnchorElement} */ (one("[data-rule]", element)).href = new URL(this.layout.rule, HOME).href;
    inputs.fill(this.draft.given, this.cast.combatants);
    this.offers.show([]);
    this.cast.show(this.frame);
  }

  /**
   * @param {string} name
   * @param {Value} value
   */
  edit(name, value) {
    this.draft.given[name] = value;
    this.change();
  }

  change() {
    this.touched = true;
    this.preview();
  }

  /** Our dice were rolled for somebody or something else. */
  recast() {
    this.draft.rolls = this.draft.rolls.filter(({ asked }) => asked);
    this.draft.answers = {};
    this.change();
  }

  /** What was chosen for another target does not hold for this one. */
  retarget(kept = {}) {
    this.draft.given = { ...this.lasting.get(this.pair), ...kept };
    this.inputs.fill(this.draft.given, this.cast.combatants);
  }

  /**
   * @param {Awaited} asked
   * @param {string} text
   */
  enter(asked, text) {
    const { draft } = this;
    const [of, field] = [ownerOf(draft, this.layout, asked.id, asked.field), asked.field];
    draft.rolls = [...draft.rolls.filter((roll) => roll.of !== of || roll.field !== field), { of, field, text, asked }];
    ignoreSecondTap(asked.takes !== "faces" && !this.keypad.byFaces);
    this.change();
  }

  /**
   * @param {string} id
   * @param {string} field With none, all of theirs.
   */
  takeBack(id, field) {
    const taken = (/** @type {{ of: string, field: string }} */ roll) =>
      roll.of === ownerOf(this.draft, this.layout, id, roll.field) && (!field || roll.field === field);
    this.dropRolls(taken);
    this.change();
  }

  /**
   * What was chosen after the first roll goes with it.
   * @param {(roll: Roll) => boolean} dropped
   */
  dropRolls(dropped) {
    const { draft } = this;
    const first = draft.rolls.filter((roll, at) => draft.rolls.findIndex(({ of }) => of === roll.of) === at);
    const again = first.filter(dropped).map(({ of }) => of);
    const kept = Object.entries(draft.answers).filter(([of]) => !again.includes(of) && !again.includes(""));
    if (again.length) draft.answers = Object.fromEntries(kept);
    draft.rolls = draft.rolls.filter((roll) => !dropped(roll));
  }

  /** It rolls what is missing. With nothing missing, it rolls our own dice again, and never the table's. */
  roll() {
    if (this.resolved && !this.keypad.asked) this.dropRolls(({ asked }) => !asked);
    this.keypad.enter();
    this.touched = true;
    this.preview(freshSeed());
  }

  action() {
    /** @type {Combatant[]} */
    const combatants = this.session.fight?.combatants ?? [];
    const kindOf = (/** @type {string} */ who) => combatants.find(({ id }) => id === who)?.kind;
    const alike = this.draft.who.filter((who) => kindOf(who) === kindOf(this.draft.who[0]));
    return actionOf({ ...this.draft, alike, given: this.inputs.counted(this.draft.given) }, this.layout);
  }

  /**
   * @param {number | null} roll
   * @returns {Promise<void>}
   */
  async preview(roll = null) {
    const revision = (this.revision += 1);
    this.allowApply(false);
    if (this.touched) this.unapplied.note(this.draft);
    const reply = await this.session.ask({ action: this.action(), roll, preview: true, diagrams: this.working.open });
    if (revision !== this.revision) return undefined;
    if (this.takeFrame(reply.frame) || this.dropUnfit(reply.errors)) return this.preview(roll);
    const nobody = this.layout.target === "many" && !this.draft.targets.length;
    if (roll !== null && !nobody) this.keepRolled(reply.results);
    if (this.touched) this.unapplied.note(this.draft);
    return this.show(nobody ? { first: reply.results?.[0] } : { ...reply, first: reply.results?.[0] }, nobody);
  }

  /**
   * Says whether the request must be made again, as it was for another form or lacked what lasts.
   * @param {Frame | undefined} frame
   */
  takeFrame(frame) {
    if (!frame) return false;
    const { draft } = this;
    const [otherForm, first] = [frame.form !== draft.form, !this.frame];
    this.frame = frame;
    if (otherForm) Object.assign(draft, { form: frame.form, own: {}, rolls: [], given: {}, answers: {} });
    if (otherForm && this.layout.target === "many") [draft.who, draft.targets] = [draft.who.slice(0, 1), []];
    if (otherForm && this.layout.target === "one") draft.targets = draft.targets.slice(0, 1);
    if (this.layout.target === "one" && !draft.targets.length && frame.target) draft.targets = [frame.target];
    if (otherForm) this.layOut();
    const lasts = (first || otherForm) && Object.keys(this.lasting.get(this.pair) ?? {}).length > 0;
    if (lasts) this.retarget(draft.given);
    return otherForm || lasts;
  }

  /**
   * Drop those of our own dice that no longer fit, and say so.
   * @param {{ field: string, who?: string }[]} errors
   */
  dropUnfit(errors = []) {
    const unfit = errors
      .map((error) => this.rollAt(error.who ?? "", error.field))
      .filter((roll) => roll && !roll.asked);
    this.draft.rolls = this.draft.rolls.filter((roll) => !unfit.includes(roll));
    return unfit.length > 0;
  }

  /**
   * @param {string} id
   * @param {string} field
   */
  rollAt(id, field) {
    const of = ownerOf(this.draft, this.layout, id, field);
    return this.draft.rolls.find((roll) => roll.of === of && roll.field === field);
  }

  /** @param {{ id: string, rolls: { field: string, text: string }[] }[]} results */
  keepRolled(results = []) {
    for (const { id, rolls } of results)
      for (const { field, text } of rolls)
        if (!this.rollAt(id, field))
          this.draft.rolls.push({ of: ownerOf(this.draft, this.layout, id, field), field, text });
  }

  /**
   * @param {any} reply
   * @param {boolean} nobody It takes several targets, and has none yet.
   */
  show(reply, nobody) {
    const { draft, inputs } = this;
    const { first, results = [], errors = [] } = reply;
    const happened = one(".happened", this.element);
    const questions = reply.questions ?? results.flatMap((/** @type {any} */ result) => result.questions);
    if (first) supply(inputs.main.fields, draft.given, first, draft.due);
    inputs.main.arrange();
    if (first) this.offers.show(results);
    this.cast.show(this.frame, first?.picks);
    this.cast.caught.supply(results);
    const faults = [inputs.showFaults({ errors, questions }), this.cast.caught.showFaults(errors, results)];
    const fault = this.showPrompt(reply) ? "" : (faults.find(Boolean) ?? reply.error?.message);
    this.offers.foldIfMany();
    if (nobody) showInstead(happened, t("Tap each target."), false);
    else if (fault !== undefined) showInstead(happened, fault, true);
    else showOutcome(happened, reply, (id) => this.nameOf(id), this.layout);
    this.detail = reply.answer?.html.detail ?? "";
    this.showWorking();
    this.allowApply(Boolean(reply.resolved), reply.last_attack, Boolean(reply.awaits ?? reply.invites));
  }

  /** @param {string} who */
  nameOf(who) {
    return this.cast.combatants.find(({ id }) => id === who)?.name ?? "";
  }

  /**
   * One who takes part. Where several attack, the dice and the choices may be their target's.
   * @param {string} id
   */
  captionOf(id) {
    const target = this.cast.isDealtOut && targetOf(this.draft, id);
    return target ? `${this.nameOf(id)} → ${this.nameOf(target)}` : this.nameOf(id);
  }

  /**
   * Real dice that were refused, or are in question, are asked for again. Says whether there are any.
   * @param {any} reply
   */
  showPrompt({ errors = [], questions = [], results = [], awaits = null, invites = null }) {
    const doubts = [
      ...errors.map((/** @type {any} */ { who = "", field, message }) => ({
        roll: this.rollAt(who, field),
        error: message,
        question: questions.find((/** @type {any} */ question) => question.field === field),
      })),
      ...results.flatMap((/** @type {any} */ result) =>
        result.questions.map((/** @type {any} */ question) => ({
          roll: this.rollAt(result.id, question.field),
          question,
        })),
      ),
    ];
    const doubt = doubts.find(({ roll }) => roll?.asked);
    const asked = doubt?.roll.asked ?? awaits ?? invites;
    const whose = asked && ownerOf(this.draft, this.layout, asked.id, asked.field) && this.captionOf(asked.id);
    this.keypad.show(asked, whose, { ...doubt, text: doubt?.roll.text });
    return Boolean(doubt);
  }

  showWorking() {
    this.working.hidden = !this.detail;
    if (!this.working.open) return;
    const unfolded = all(".detail details[open]", this.working).map(({ className }) => className);
    setMarkup(one(".detail", this.working), this.detail);
    for (const name of unfolded) this.working.querySelector(`.detail .${name}`)?.setAttribute("open", "");
  }

  /**
   * @param {boolean} resolved
   * @param {boolean} last They have no other attack in this turn.
   * @param {boolean} [awaits] Left out while Python is being asked.
   */
  allowApply(resolved, last = true, awaits = undefined) {
    this.resolved = resolved;
    const [roll, apply, next] = ["roll", "apply", "apply-next"].map((name) =>
      one(`.bar [data-do=${name}]`, this.element),
    );
    for (const button of [apply, next]) button.toggleAttribute("disabled", !resolved);
    next.hidden = !this.draft.who.includes(this.session.fight?.acting);
    if (awaits === undefined) return roll.removeAttribute("disabled");
    const leading = !resolved ? roll : last && !next.hidden ? next : apply;
    for (const button of [roll, apply, next]) button.classList.toggle("primary", button === leading);
    return roll.toggleAttribute("disabled", !awaits && !(resolved && this.draft.rolls.some(({ asked }) => !asked)));
  }

  /** @param {boolean} endTurn */
  async apply(endTurn) {
    if (!this.resolved) return;
    ignoreSecondTap();
    this.allowApply(false);
    this.touched = false;
    this.unapplied.forget();
    const given = Object.entries(this.draft.given).filter(([name]) => this.layout.lasting.includes(name));
    this.lasting.set(this.pair, Object.fromEntries(given));
    const reply = await this.play.finish({ ...this.action(), end_turn: endTurn });
    if (!reply.error) return;
    this.touched = true;
    await this.preview();
    showInstead(one(".happened", this.element), reply.error.message, true);
  }
}
