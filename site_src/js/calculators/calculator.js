// A form that asks Python as the player types. Python words and renders the answer.

import { TYPED, readAddress, writeAddress } from "../address/address.js";
import { Form } from "../forms/form.js";
import { all, element, patchChildren, setText } from "../page/dom.js";
import { python, showPythonStatus } from "../page/python.js";
import { HOME, SITE } from "../page/site.js";
import { lightRows } from "../page/tables.js";
import { remember, settings, showUnits, units } from "../store/settings.js";
import { loadRolls, logRoll, showRolls } from "./rolls.js";

let calculators = [];

class Calculator {
  constructor(form) {
    this.form = form;
    this.id = form.dataset.calculator;
    this.model = new Form(form, { edited: (field) => this.edited(field), committed: (field) => this.committed(field) });
    this.revision = 0;
    this.touched = false; // The address holds a form only once it has left its example.
    this.typedIn = null; // The language and units of text that arrived unread, where they are not ours.
    this.rolled = false;
    this.neutral = null; // The inputs as Python last read them.
    this.unheld = new Map(); // What a link says and no widget can hold. Python reads it, or says what is wrong.
    this.restore();
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("click", ({ target }) => this.clicked(target));
  }

  restore() {
    const linked = readAddress(this.id);
    const typedEarly = all("input[type=text]", this.form).some((box) => box.value !== box.defaultValue);
    const typedIn = linked?.get(TYPED);
    for (const field of this.model.fields) {
      const value = linked?.get(field.name) ?? null;
      if (linked && typedIn) field.value = value;
      else if (linked) field.setNeutral(value);
    }
    const changed = this.model.takeSettings(settings, (field) => !linked?.has(field.name));
    for (const [name, text] of linked ?? []) {
      if (name !== TYPED && !this.model.named.get(name)?.holds(text)) this.unheld.set(name, text);
    }
    if (/^(en|fr),(metric|imperial)$/.test(typedIn) && typedIn !== `${SITE.lang},${units()}`) this.typedIn = typedIn;
    this.touched = Boolean(linked) || typedEarly;
    this.form.classList.toggle("stale", changed || this.touched);
  }

  edited(field) {
    if (this.refused) this.unheld.clear();
    this.unheld.delete(field.name);
    if (field.widget === "faces") this.rolled = false;
    if (field.setting) shareSetting(field.setting, field.value, this);
    this.touched = true;
    this.changed();
  }

  // Real dice go in the log once the player has finished typing them.
  committed(field) {
    if (field.widget !== "faces") return;
    this.toLog = true;
    this.changed();
  }

  changed(roll = null) {
    this.revision += 1;
    this.neutral = null;
    this.roll = roll;
    this.model.arrange();
    if (python.state !== "ready") {
      this.form.classList.add("stale");
      this.save();
    }
    this.ask();
  }

  clicked(target) {
    const { roll, retry } = target.dataset;
    if (retry !== undefined) python.start(true);
    if (roll !== undefined) {
      this.touched = true;
      this.changed(crypto.getRandomValues(new Uint32Array(1))[0]);
    }
  }

  // One request at a time. An answer to inputs that have since changed is dropped, and the new ones are sent.
  async ask() {
    if (python.state !== "ready" || this.asking) return;
    const { revision, roll } = this;
    const inputs = { ...this.model.read(), ...Object.fromEntries(this.unheld) };
    const request = { calculator: this.id, inputs, lang: SITE.lang, units: units(), roll, html: HOME.href };
    if (this.typedIn) [request.typed_in, request.units] = this.typedIn.split(",");
    this.asking = true;
    const reply = await python.ask(request);
    this.asking = false;
    if (!this.form.isConnected) return;
    if (!reply || revision !== this.revision) return this.ask();
    this.roll = null;
    if (this.holdWhatWasRead(reply.inputs)) return this.changed();
    if (this.typedIn) return this.adopt(reply.inputs);
    if (this.rolled && this.model.named.get(reply.error?.field)?.widget === "faces") return this.dropRolledDice();
    const rolled = typeof roll === "number" && !reply.error;
    if (rolled) this.showRolledDice(reply.inputs);
    const withDice = this.model.fields.some((field) => field.widget === "faces" && field.value);
    if ((rolled || this.toLog) && withDice && reply.outcome) logRoll(this.id, reply.inputs);
    this.toLog = false;
    this.show(reply);
  }

  holdWhatWasRead(neutral = {}) {
    const read = this.model.fields.filter((field) => this.unheld.has(field.name) && field.name in neutral);
    for (const field of read) {
      field.value = field.inAddress(neutral[field.name]);
      this.unheld.delete(field.name);
    }
    return read.length > 0;
  }

  // Retype in our own language whatever could be read. The rest stays as it was typed.
  adopt(neutral) {
    this.typedIn = null;
    this.model.retype(neutral);
    this.changed();
  }

  showRolledDice(inputs) {
    this.rolled = true;
    for (const field of this.model.fields) if (field.widget === "faces") field.value = inputs[field.name];
  }

  // Our own roll no longer fits the pool. Faces that the player typed are never dropped.
  dropRolledDice() {
    this.rolled = false;
    for (const field of this.model.fields) if (field.widget === "faces") field.value = "";
    this.changed();
  }

  show(reply) {
    const { error, html } = reply;
    this.neutral = reply.inputs;
    this.refused = Boolean(error);
    setText(this.form.querySelector("[data-form-error]"), this.model.showError(error));
    this.form.classList.toggle("refused", this.refused);
    this.form.classList.toggle("stale", false);
    if (error) {
      for (const value of all("[data-value]", this.form)) value.textContent = "—";
    } else {
      const unfolded = this.form.querySelector(".working").open;
      for (const [part, markup] of Object.entries(html)) this.fill(part, markup);
      this.form.querySelector(".working").toggleAttribute("open", unfolded);
    }
    if (this.touched || this === calculators[0]) lightRows(this, reply.rows ?? []);
    if (this.form.dataset.state !== "live") this.form.dataset.state = "live";
    showPythonStatus(this.form);
    this.save();
  }

  fill(part, markup) {
    const target = this.form.querySelector(`.${part}`);
    if (target) patchChildren(target, element("template", { innerHTML: markup }).content);
  }

  save() {
    if (!this.touched || this.typedIn) return;
    const read = this.neutral && !this.refused;
    const fields = this.model.counted;
    const kept = fields.filter((field, position) => position === 0 || field.setting || !field.isDefault);
    const entries = kept.map((field) => [field.name, field.inAddress(read ? this.neutral[field.name] : field.value)]);
    writeAddress(this.id, read ? entries : [...entries, ...this.unheld, [TYPED, `${SITE.lang},${units()}`]]);
  }
}

function shareSetting(setting, value, source) {
  remember(setting, value);
  for (const calculator of calculators) {
    const field = calculator.model.fields.find((candidate) => candidate.setting === setting);
    if (!field || calculator === source) continue;
    field.value = value;
    calculator.unheld.delete(field.name);
    calculator.changed();
  }
}

// A bare "150" must keep its meaning when kilograms give way to pounds, so it is retyped with its unit.
export function switchUnits() {
  const before = `${SITE.lang},${units()}`;
  remember("units", units() === "metric" ? "imperial" : "metric");
  showUnits();
  for (const calculator of calculators) {
    calculator.typedIn ??= before;
    calculator.changed();
  }
}

export function wakeCalculators() {
  for (const calculator of calculators) {
    showPythonStatus(calculator.form);
    calculator.ask();
  }
  showRolls();
}

export function mountCalculators() {
  const mounted = new Map(calculators.map((calculator) => [calculator.form, calculator]));
  calculators = all("form[data-calculator]").map((form) => mounted.get(form) ?? new Calculator(form));
  loadRolls();
  wakeCalculators();
}
