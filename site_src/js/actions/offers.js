// @ts-check
// What the dice have made worth asking, such as a dodge or a point to spend. Each who takes part answers for themself.

import { closest, one, setText } from "../page/dom.js";
import { showChips } from "./chips.js";
import { ownerOf } from "./draft.js";
import { supply } from "./inputs.js";

/** @import { Value } from "../forms/field.js" */
/** @import { Result } from "./inputs.js" */
/** @import { ActionPanel } from "./panel.js" */

export class Offers {
  /** @type {Result[]} */
  results = [];
  /** Whose answers the form shows. */
  whose = "";
  /** @type {object | null} The draft's answers that it was filled from. */
  filledFrom = null;

  /** @param {ActionPanel} panel */
  constructor(panel) {
    this.panel = panel;
    /** @type {HTMLDetailsElement} */
    this.fold = one("[data-offers]", panel.element);
    this.chips = one("[data-whose]", this.fold);
    this.chips.addEventListener("change", (event) =>
      this.show(this.results, closest(event, "input")?.getAttribute("value") ?? ""),
    );
  }

  /**
   * @param {string} name
   * @param {Value} value
   */
  edit(name, value) {
    const { draft, layout } = this.panel;
    const owner = ownerOf(draft, layout, this.whose, name);
    draft.answers[owner] = { ...draft.answers[owner], [name]: value };
    this.panel.change();
  }

  /**
   * @param {Result[]} results
   * @param {string} wanted
   */
  show(results, wanted = this.whose) {
    const { draft, layout } = this.panel;
    const { fields } = this.panel.inputs.offered;
    const put = (/** @type {Result} */ { options }) => fields.filter(({ name }) => name in options);
    const asked = results.filter((result) => put(result).some(({ name }) => ownerOf(draft, layout, result.id, name)));
    const shown = asked.find(({ id }) => id === wanted) ?? asked[0] ?? results.find((result) => put(result).length);
    const whose = shown?.id ?? "";
    const given = { ...draft.given, ...draft.answers[""], ...draft.answers[whose] };
    if (whose !== this.whose || draft.answers !== this.filledFrom)
      for (const field of fields) field.value = given[field.name] ?? null;
    [this.results, this.whose, this.filledFrom] = [results, whose, draft.answers];
    if (shown) supply(fields, given, shown, draft.due);
    for (const field of fields) field.box.hidden = !(shown && field.name in shown.options);
    const chips = asked.map(({ id }) => ({ value: id, words: this.panel.captionOf(id), on: id === whose }));
    showChips(this.chips, "radio", "whose", results.length > 1 ? chips : []);
    this.foldIfMany();
  }

  /** Several would push the result out of view. */
  foldIfMany() {
    const { fold } = this;
    const shown = this.panel.inputs.offered.fields.filter(({ box }) => !box.hidden);
    const [summary, few] = [one("summary", fold), shown.length < 2 && this.chips.children.length < 2];
    setText(one("span", summary), shown.map(({ label }) => label).join(" · "));
    const inUse = Object.keys(this.panel.draft.answers).length > 0;
    if (summary.hidden !== few) [summary.hidden, fold.open] = [few, few || inUse];
  }
}
