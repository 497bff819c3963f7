// The encounter tracker. Python applies each action and words the result; this keeps the encounter and the buttons.

import { Form } from "../forms/form.js";
import { all, element, saveFile } from "../page/dom.js";
import { python, showPythonStatus } from "../page/python.js";
import { SITE, t } from "../page/site.js";
import { remember, settings } from "../store/settings.js";
import { store } from "../store/storage.js";

let tracker = null;

class Tracker {
  constructor(root) {
    this.root = root;
    this.game = root.dataset.tracker;
    this.key = `encounter.${this.game}`;
    [this.list, this.moves, this.adding, this.picker] = [".combatants", ".moves", "[data-adding]", "[type=file]"].map(
      (selector) => root.querySelector(selector),
    );
    this.forms = new Map(all("form", root).map((form) => [form, new Form(form)]));
    this.encounter = store.readText(this.key); // JSON text, kept whole even when it cannot be opened.
    this.previous = store.readText(`${this.key}.previous`);
    this.selected = null;
    this.rows = new Map();
    this.queue = Promise.resolve();
    for (const form of this.forms.values()) form.takeSettings(settings);
    root.addEventListener("submit", (event) => this.submitted(event));
    root.addEventListener("click", ({ target }) => this.clicked(target.closest("button")));
    this.picker.addEventListener("change", () => this.import());
    this.wake();
  }

  wake() {
    showPythonStatus(this.root);
    if (python.state === "ready") this.send();
  }

  // Another tab has moved the same fight on.
  storageChanged({ key, newValue }) {
    if (key !== `paravent.${this.key}`) return;
    this.encounter = newValue;
    this.send();
  }

  async submitted(event) {
    event.preventDefault();
    const form = this.forms.get(event.target);
    const name = event.submitter.value;
    if (event.submitter.hidden) return;
    for (const field of form.fields) if (field.setting) remember(field.setting, field.value);
    const inputs = form.read();
    const who = this.selected;
    const done = await this.send({ action: { do: name, who, inputs }, form });
    if (!done) return;
    if (name === "add") {
      form.clear((field) => ["name", "copies"].includes(field.name));
      form.fields[0].control.focus();
    } else {
      form.clear((field) => !field.setting);
      await this.select(null);
      (this.rows.get(who)?.button ?? this.root.querySelector("[data-do=next]")).focus({ preventScroll: true });
    }
  }

  clicked(button) {
    const { who, onTurn, retry, do: command } = button?.dataset ?? {};
    if (who) this.select(who === this.selected ? null : who);
    if (onTurn) this.send({ action: { do: onTurn, who: this.acting } });
    if (retry !== undefined) python.start(true);
    if (command === "next") this.send({ action: { do: "next" } });
    if (command === "undo") this.send(this.justReplaced ? { replacement: this.previous } : { action: { do: "undo" } });
    if (command === "clear") this.send({ replacement: null });
    if (command === "restore") this.send({ replacement: this.previous });
    if (command === "import") this.picker.click();
    if (command === "export" && this.encounter) {
      saveFile(`paravent-${this.game}.json`, new Blob([this.encounter], { type: "application/json" }));
    }
  }

  async select(who) {
    this.selected = who;
    await this.send();
    // As much of the panel as fits, but never at the cost of the name.
    if (who) for (const part of [this.moves, this.rows.get(who)?.button]) part?.scrollIntoView({ block: "nearest" });
  }

  async import() {
    const [file] = this.picker.files;
    if (!file) return;
    if (file.size > Number(this.root.dataset.largestFile)) this.showError(t("The file is over 1 MB."));
    else await this.send({ replacement: await file.text() });
    this.picker.value = "";
  }

  // Steps run strictly in turn, each on the encounter that the last one left. Resolves to whether it was accepted.
  send(step = {}) {
    this.queue = this.queue.then(() => python.whenReady()).then(() => this.run(step));
    return this.queue;
  }

  async run({ action, replacement, form }) {
    const replacing = replacement !== undefined;
    const encounter = replacing ? replacement : this.encounter;
    const request = { tracker: this.game, encounter, action, selected: this.selected, lang: SITE.lang, html: "" };
    const reply = await python.ask(request);
    if (!reply) return false;
    this.root.dataset.state = "live";
    showPythonStatus(this.root);
    const { error } = reply;
    this.showError(form ? form.showError(error) : (error?.message ?? ""));
    if (error) return false;
    if (action || replacing) this.keep(JSON.stringify(reply.encounter), replacing);
    if (replacing) this.selected = null;
    this.show(reply);
    return true;
  }

  // A fight that is replaced is put aside, not lost. An empty one is not worth the place.
  keep(encounter, replacing) {
    this.justReplaced = replacing && this.encounter !== null && this.length !== 0;
    if (this.justReplaced) {
      this.previous = this.encounter;
      store.writeText(`${this.key}.previous`, this.previous);
    }
    this.encounter = encounter;
    if (!store.writeText(this.key, encounter)) {
      this.showError(t("This fight is not being saved. Export it before you leave."));
    }
  }

  showError(message) {
    const line = this.root.querySelector("[data-tracker-error]");
    line.textContent = message;
    if (message) line.scrollIntoView({ block: "nearest" });
  }

  show({ encounter, heading, acting, combatants, moves, html }) {
    const title = this.root.querySelector("[data-heading]");
    const moved = title.textContent !== heading;
    if (moved) title.textContent = heading;
    this.acting = acting;
    this.length = encounter.actions.length;
    this.showCombatants(combatants, html);
    this.showMoves(combatants, moves);
    if (!combatants.length) this.adding.open = true;
    else if (encounter.actions.at(-1).do === "next") this.adding.open = false;
    this.root.querySelector(".turn").hidden = !this.length && !this.justReplaced;
    this.root.querySelector("[data-do=next]").disabled = !combatants.length;
    this.root.querySelector("[data-do=restore]").hidden = !this.previous;
    if (moved && !this.adding.open) this.rows.get(acting)?.item.scrollIntoView({ block: "nearest" });
  }

  // Only the rows that changed are touched, which keeps focus where it is and a long list quick.
  showCombatants(combatants, html) {
    const present = new Set(combatants.map(({ id }) => id));
    for (const [id, { item }] of this.rows) if (!present.has(id) && this.rows.delete(id)) item.remove();
    combatants.forEach(({ id, out }, position) => {
      if (!this.rows.has(id)) {
        const button = element("button", { type: "button" });
        button.dataset.who = id;
        this.rows.set(id, { button, item: element("li", {}, button) });
      }
      const row = this.rows.get(id);
      if (row.markup !== html[position]) row.button.innerHTML = row.markup = html[position];
      row.item.classList.toggle("out", out);
      row.button.ariaCurrent = id === this.acting ? "true" : null;
      row.button.ariaExpanded = String(id === this.selected);
      if (this.list.children[position] !== row.item) this.list.insertBefore(row.item, this.list.children[position]);
    });
  }

  showMoves(combatants, moves) {
    for (const button of all("[data-on-turn]", this.root)) button.hidden = !moves[this.acting]?.includes(button.dataset.onTurn);
    const row = this.rows.get(this.selected);
    this.moves.hidden = !row;
    if (row && !row.item.contains(this.moves)) row.item.append(this.moves);
    for (const button of all("[data-move]", this.moves)) button.hidden = !moves[this.selected]?.includes(button.value);
    for (const field of [...this.forms.values()].flatMap((form) => form.fields)) {
      if (field.widget !== "combatant") continue;
      const inMove = this.moves.contains(field.box);
      const others = combatants.filter(({ id }) => !inMove || id !== this.selected);
      const options = others.map(({ id, name }) => new Option(name, id, false, inMove && id === this.acting));
      field.control.replaceChildren(new Option("—", ""), ...options);
    }
  }
}

export const wakeTracker = () => tracker?.wake();

export function mountTracker() {
  const root = document.querySelector("[data-tracker]");
  tracker = root && new Tracker(root);
}

addEventListener("storage", (event) => tracker?.storageChanged(event));
