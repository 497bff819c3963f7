// @ts-check
// A form that asks Python as the player types. Python words and renders the answer.

import { readAddress, writeAddress } from "../address/address.js";
import { readingsIn, spelledReadings } from "../address/query.js";
import { showAnswer } from "../forms/answer.js";
import { Dice, freshSeed } from "../forms/dice.js";
import { Form } from "../forms/form.js";
import { all, button, obey, one } from "../page/dom.js";
import { warn } from "../page/notices.js";
import { python, showPythonStatus } from "../page/python.js";
import { HOME, SITE, t } from "../page/site.js";
import { lightRows } from "../page/tables.js";
import { visit } from "../page/visits.js";
import { OURS, readings, remember, settings, units } from "../store/settings.js";
import { RULINGS, TYPED, entriesOf } from "./entries.js";
import { Kept } from "./kept.js";
import { logRoll } from "./rolls.js";

/** @import { Field } from "../forms/field.js" */

export class Calculator {
  revision = 0;
  /** The address holds a form only once it has left its example. */
  touched = false;
  /** By the reader, as opposed to a link. Only then is it kept in the store. */
  edited = false;
  /** @type {string | null} The language and units of text that arrived unread, where they are not ours. */
  typedIn = null;
  /** @type {Map<string, string>} What a link says and no widget can hold. Python reads it, or says what is wrong. */
  unheld = new Map();
  /** @type {Record<string, string>} A link's readings, which hold in this form alone. */
  linkedReadings = {};
  /** @type {Record<string, string>} Those that bore on the last answer. */
  usedReadings = {};
  /** @type {Set<Field>} Typed settings, which are remembered once Python has accepted them. */
  unchecked = new Set();
  /** @type {number | null} */
  roll = null;
  asking = false;
  refused = false;
  toLog = false;

  /** @param {HTMLFormElement} element */
  constructor(element) {
    this.element = element;
    this.id = element.dataset.calculator ?? "";
    this.game = this.id.split(".")[0].replace("compare", "");
    this.form = new Form(element, { edited: (field) => this.edit(field), committed: (field) => this.commit(field) });
    this.dice = new Dice(this.form);
    this.choices = settings();
    /** @type {Map<string, string>} */
    this.example = new Map(Object.entries(JSON.parse(element.dataset.example ?? "{}")));
    this.kept = new Kept(this);
    this.restore();
    element.addEventListener("submit", (event) => event.preventDefault());
    obey(element, {
      roll: () => this.change(freshSeed()),
      "clear-dice": () => (this.dice.clear(), this.change()),
      "own-readings": () => ((this.linkedReadings = {}), this.refresh()),
      reset: () => this.reset(),
    });
  }

  restore() {
    /** @type {HTMLInputElement[]} */
    const boxes = all("input[type=text]", this.element);
    const typedEarly = boxes.some((box) => box.value !== box.defaultValue);
    const linked = readAddress(this.id);
    const entries = this.kept.opening(linked, typedEarly);
    if (entries) this.fill(entries);
    else if (!typedEarly) this.dice.ours = new Set(this.dice.fields);
    // A link's setting gives way only to a choice that the reader has made since leaving this page.
    const stands = (/** @type {Field} */ { name, setting = "" }) =>
      linked?.has(name) && visit.knownSettings[setting] === this.choices[setting];
    const changed = this.form.takeSettings(this.choices, (field) => !stands(field));
    this.dropLinkedReadings(visit.knownSettings);
    this.touched = Boolean(entries) || typedEarly;
    const ruled = Object.values(readings(this.game, this.choices)).some((reading) => reading !== OURS);
    this.element.classList.toggle("stale", changed || ruled || this.touched);
  }

  /** @param {Map<string, string>} entries */
  fill(entries) {
    const typedIn = entries.get(TYPED) ?? "";
    for (const field of this.form.fields) {
      if (typedIn) field.value = entries.get(field.name) ?? null;
      else field.setNeutral(entries.get(field.name) ?? null);
    }
    const given = [...entries].filter(([name]) => name !== TYPED && name !== RULINGS);
    this.unheld = new Map(given.filter(([name, text]) => !this.form.named.get(name)?.holds(text)));
    this.linkedReadings = readingsIn(entries.get(RULINGS) ?? "");
    this.typedIn = /^(en|fr),(metric|imperial)$/.test(typedIn) && typedIn !== typist() ? typedIn : null;
  }

  /** @param {Map<string, string> | null} entries With none, the example. */
  reopen(entries) {
    this.fill(entries ?? this.example);
    this.form.takeSettings(this.choices);
    this.dice.ours = new Set(entries ? [] : this.dice.fields);
    [this.touched, this.edited] = [Boolean(entries), false];
    if (!entries) writeAddress(this.id, []);
    this.refresh();
  }

  /** What the form says now, to be kept. */
  get entries() {
    const read = !this.refused && python.state === "ready" && !this.asking;
    return this.entriesAs(read);
  }

  /** @param {boolean} read Whether Python has accepted these very inputs. */
  entriesAs(read) {
    const neutral =
      read && this.form.fields.every((field) => field.neutral !== undefined || !field.isNumeric || field.isDefault);
    return [...entriesOf(this.form, neutral ? null : typist()), ...(read ? [] : this.unheld)];
  }

  reset() {
    const before = new Map(entriesOf(this.form, typist()));
    this.kept.save(null);
    this.reopen(null);
    const undo = button(t("Put my figures back"), () => (this.fill(before), this.change(), banner.remove()));
    const banner = warn("reset", t("The form is back to its example."), undo);
  }

  /** @param {Field} field */
  edit(field) {
    if (this.refused) [this.unheld, this.linkedReadings] = [new Map(), knownReadings(this.linkedReadings)];
    this.unheld.delete(field.name);
    this.dice.ours.delete(field);
    if (field.setting && field.widget === "choice") this.remember(field.setting, String(field.value));
    else if (field.setting) this.unchecked.add(field);
    this.change();
  }

  /**
   * Real dice go in the log once the player has finished typing them.
   * @param {Field} field
   */
  commit(field) {
    if (field.widget !== "faces") return;
    this.toLog = true;
    this.refresh();
  }

  /**
   * @param {string} setting
   * @param {string} value
   */
  remember(setting, value) {
    this.choices[setting] = value;
    remember({ [setting]: value });
  }

  /** The settings have changed, in this tab or in another. */
  followSettings() {
    const [before, now] = [this.choices, settings()];
    if (JSON.stringify(before) === JSON.stringify(now)) return;
    this.choices = now;
    const moved = this.form.fields.filter(({ setting }) => setting && before[setting] !== now[setting]);
    for (const field of moved) this.unheld.delete(field.name);
    this.form.takeSettings(now, (field) => moved.includes(field));
    if (before.units !== now.units && !this.typedIn)
      this.form.spellOutUnits(before.units === "imperial" ? "imperial" : "metric");
    this.dropLinkedReadings(before);
    this.refresh();
  }

  /** @param {Record<string, string>} before The settings at an earlier time. */
  dropLinkedReadings(before) {
    const earlier = readings(this.game, before);
    for (const [id, reading] of Object.entries(readings(this.game, this.choices))) {
      if (reading !== earlier[id]) delete this.linkedReadings[id];
    }
  }

  /**
   * The reader has ticked a ruling beside this answer, which overrules whatever a link said of it.
   * @param {string} id
   */
  overrule(id) {
    delete this.linkedReadings[id];
    this.unheld.clear();
    this.refresh();
  }

  /** @param {number | null} roll */
  change(roll = null) {
    this.touched = this.edited = true;
    this.roll = roll;
    this.refresh();
  }

  refresh() {
    this.revision += 1;
    this.form.arrange();
    if (python.state !== "ready") {
      this.element.classList.add("stale");
      this.save(false);
    }
    this.ask();
  }

  // One request at a time. An answer to inputs that have since changed is dropped, and the new ones are sent.
  /** @returns {Promise<void>} */
  async ask() {
    if (python.state !== "ready" || this.asking) return;
    const { revision, roll } = this;
    const [lang, system] = (this.typedIn ?? typist()).split(",");
    const typed = this.form.read(this.typedIn ? this.form.fields : this.form.counted);
    const inputs = { ...typed, ...Object.fromEntries(this.unheld) };
    const rulings = { ...readings(this.game, this.choices), ...this.linkedReadings };
    const asked = { calculator: this.id, inputs, rulings, roll, keep_dice: true };
    this.asking = true;
    const reply = await python.ask({ ...asked, lang: SITE.lang, typed_in: lang, units: system, html: HOME.href });
    this.asking = false;
    if (!this.element.isConnected) return;
    if (!reply || revision !== this.revision) return this.ask();
    if (this.adopt(reply.inputs) || this.dice.dropUnfit(reply.errors)) return this.refresh();
    const rolled = roll !== null && !reply.error;
    if (rolled && this.dice.takeBack(reply.inputs)) return this.refresh();
    this.roll = null;
    if (rolled) this.dice.showRolled(reply.inputs);
    this.form.note(reply.inputs);
    const decided = reply.outcome && !reply.questions.length && this.dice.any;
    if ((rolled || this.toLog) && decided) logRoll(this.id, reply.inputs, readingsOf(reply));
    this.toLog = false;
    this.show(reply);
  }

  /**
   * Retype in our own way whatever a link said in another, and say whether there was any.
   * @param {Record<string, any>} neutral
   */
  adopt(neutral = {}) {
    const read = this.form.fields.filter((field) => this.unheld.has(field.name) && field.name in neutral);
    for (const field of read) {
      field.value = field.inAddress(neutral[field.name]);
      this.unheld.delete(field.name);
    }
    if (read.length || !this.typedIn) return read.length > 0;
    this.typedIn = null;
    this.form.retype(neutral);
    return true;
  }

  /** @param {any} reply */
  show(reply) {
    this.refused = Boolean(reply.error);
    if (!reply.error) this.usedReadings = readingsOf(reply);
    showAnswer(this.form, reply);
    const own = readings(this.game, this.choices);
    const borrowed = Object.entries(this.usedReadings).some(([id, reading]) => reading !== (own[id] ?? OURS));
    one("[data-borrowed]", this.element).hidden = !borrowed;
    for (const clear of all("[data-do=clear-dice]", this.element)) clear.toggleAttribute("disabled", !this.dice.any);
    if (this.touched || this.element === document.querySelector("form[data-calculator]"))
      lightRows(this, reply.rows ?? []);
    if (this.element.dataset.state !== "live") this.element.dataset.state = "live";
    showPythonStatus(this.element);
    this.save(!reply.error);
    for (const field of this.unchecked)
      if (field.setting && field.neutral) this.remember(field.setting, String(field.neutral));
    this.unchecked.clear();
  }

  /** @param {boolean} read Whether Python has accepted these very inputs. */
  save(read = !this.refused && python.state === "ready") {
    one("[data-do=reset]", this.element).hidden = !this.touched;
    if (!this.touched || this.typedIn) return;
    const entries = this.entriesAs(read);
    const ruled = spelledReadings(read ? this.usedReadings : this.linkedReadings);
    writeAddress(this.id, ruled ? [...entries, [RULINGS, ruled]] : entries);
    this.kept.noteAddress(entries);
    if (this.edited) this.kept.save(entries);
  }
}

const typist = () => `${SITE.lang},${units()}`;

/**
 * @param {{ switches: { id: string, reading: string }[] }} reply
 * @returns {Record<string, string>}
 */
const readingsOf = ({ switches }) => Object.fromEntries(switches.map(({ id, reading }) => [id, reading]));

/** @param {Record<string, string>} given */
const knownReadings = (given) =>
  Object.fromEntries(
    Object.entries(given).filter(([id, reading]) => id in SITE.switches && [OURS, SITE.switches[id]].includes(reading)),
  );
