// @ts-check
// The targets of an action that takes several, each with whatever is their own, such as their distance.

import { all, button, closest, element, one, setText } from "../page/dom.js";
import { t } from "../page/site.js";
import { chip } from "./chips.js";
import { formFrom } from "./inputs.js";

/** @import { Form, Question, Refusal } from "../forms/form.js" */
/** @import { Chip } from "./chips.js" */
/** @import { ActionPanel } from "./panel.js" */

export class Caught {
  /** @type {Map<string, { row: HTMLElement, form?: Form }>} */
  rows = new Map();
  /** @type {object | null} The draft that the rows were made for. */
  draft = null;
  shape = "";

  /** @param {ActionPanel} panel */
  constructor(panel) {
    this.panel = panel;
    this.box = one("[data-caught]", panel.element);
    this.box.addEventListener("change", (event) => this.choose(closest(event, ".caught > .chip input")));
  }

  /** @param {Chip[]} chips */
  show(chips) {
    const { draft, layout } = this.panel;
    const shape = `${draft.form} ${chips.map(({ value }) => value)}`;
    this.box.hidden = !chips.length;
    if (draft !== this.draft || shape !== this.shape) this.layOut(chips);
    [this.draft, this.shape] = [draft, shape];
    for (const { value: id, words, on } of chips) {
      const shown = this.rows.get(id);
      if (!shown) continue;
      /** @type {HTMLInputElement[]} */
      const [name, ...zones] = all(":scope > .chip input", shown.row);
      setText(one("span", shown.row), words);
      name.checked = on;
      for (const zone of zones) zone.checked = on && zone.value === draft.own[id]?.[layout.zone?.[0] ?? ""];
      if (on) shown.form ??= this.formFor(id, shown.row);
      if (shown.form) shown.form.element.hidden = !on || !shown.form.fields.length;
    }
  }

  /** @param {Chip[]} chips */
  layOut(chips) {
    const { zone, asks } = this.panel.layout;
    const [, options] = zone ?? ["", []];
    const rows = chips.map((one) => {
      const zones = options.map(([value, words]) => chip("radio", `zone ${one.value}`, { value, words, on: false }));
      const row = element(
        "div",
        { className: "caught", role: "group", ariaLabel: one.words },
        chip("checkbox", "caught", one),
        ...zones,
      );
      row.dataset.id = one.value;
      return row;
    });
    this.rows = new Map(rows.map((row) => [row.dataset.id ?? "", { row }]));
    const typed = formFrom(asks, () => {}).fields.some(({ widget }) => widget !== "flag");
    const exact = button(t("Give exact figures"), () => ((this.box.className = ""), exact.remove()));
    this.box.className = zone ? "roughly" : typed || asks.includes("flag") ? "" : "plain";
    this.box.replaceChildren(...rows, zone && typed ? exact : "");
  }

  /**
   * @param {string} id
   * @param {HTMLElement} row
   */
  formFor(id, row) {
    const { draft, layout } = this.panel;
    const form = formFrom(layout.asks.replaceAll("-asks-", `-asks-${id}-`), ({ name, value }) => {
      draft.own[id] = { ...draft.own[id], [name]: value };
      this.panel.change();
    });
    for (const field of form.fields) field.value = draft.own[id]?.[field.name] ?? null;
    form.arrange();
    row.append(form.element);
    return form;
  }

  /** @param {HTMLInputElement | null} input */
  choose(input) {
    const id = input?.closest("div")?.dataset.id;
    if (!input || !id) return;
    const { draft, layout } = this.panel;
    if (!input.checked) draft.targets = draft.targets.filter((target) => target !== id);
    else if (!draft.targets.includes(id)) draft.targets.push(id);
    if (layout.zone && input.checked) {
      const [name, [[first]]] = layout.zone;
      draft.own[id] = { ...draft.own[id], [name]: input.type === "radio" ? input.value : first };
    }
    draft.aimed = true;
    this.panel.change();
  }

  /** @param {{ id: string, inputs: Record<string, any>, supplied: object }[]} results */
  supply(results) {
    for (const { id, inputs, supplied } of results) {
      const own = this.panel.draft.own[id] ?? {};
      for (const field of this.rows.get(id)?.form?.fields ?? [])
        if (!(field.name in own)) field.setNeutral(field.name in supplied ? inputs[field.name] : null);
    }
  }

  /**
   * Gives the words for the first, if there is one.
   * @param {(Refusal & { who?: string })[]} errors
   * @param {{ id: string, questions: Question[] }[]} results
   */
  showFaults(errors, results) {
    const faults = [...this.rows].map(([id, { form }]) => {
      const questions = results.find((result) => result.id === id)?.questions;
      return form?.showFaults({ errors: errors.filter(({ who }) => who === id), questions }).first?.words;
    });
    if (faults.some(Boolean)) this.box.classList.remove("roughly");
    return faults.find(Boolean);
  }
}
