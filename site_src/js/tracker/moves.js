// @ts-check
// The forms that each send one action: a combatant's moves, and the one that adds a combatant.

import { Form } from "../forms/form.js";
import { all, button, one } from "../page/dom.js";
import { ignoreSecondTap } from "../page/taps.js";
import { remember, settings } from "../store/settings.js";

/** @import { Combatant } from "./order.js" */
/** @import { Tracker } from "./tracker.js" */

export class Moves {
  sending = false;

  /** @param {Tracker} tracker */
  constructor(tracker) {
    this.tracker = tracker;
    this.panel = one(".moves", tracker.root);
    /** @type {HTMLFormElement[]} */
    const elements = all(".moves form, form[data-add]", tracker.root);
    this.forms = elements.map(
      (element) =>
        new Form(element, {
          edited: (field) =>
            field.setting && field.widget === "choice" && remember({ [field.setting]: String(field.value) }),
        }),
    );
    for (const form of this.forms) form.element.addEventListener("submit", (event) => this.submit(form, event));
  }

  /**
   * @param {Form} form
   * @param {SubmitEvent} event
   */
  async submit(form, event) {
    event.preventDefault();
    const pressed = /** @type {HTMLButtonElement} */ (event.submitter);
    if (pressed.hidden || this.sending) return;
    const { session, order, root } = this.tracker;
    const [name, who] = [pressed.value, session.selected];
    ignoreSecondTap();
    this.sending = true;
    const reply = await session.act({ do: name, who, inputs: form.read() });
    this.sending = false;
    this.tracker.showError(form.showFaults(reply).unplaced || (reply.errors ? "" : reply.error?.message));
    if (reply.error) return;
    const sent = reply.encounter.actions.at(-1).inputs;
    for (const { setting, name: input, isDefault } of form.counted) {
      if (setting && (!isDefault || setting in settings()) && settings()[setting] !== sent[input])
        remember({ [setting]: sent[input] });
    }
    if (name === "add") {
      form.clear((field) => ["name", "copies", "player", "group"].includes(field.name));
      form.named.get("name")?.control.focus();
    } else {
      form.clear((field) => !field.setting);
      await this.tracker.select(null);
      (order.rows.get(String(who))?.button ?? one("[data-do=next]", root)).focus({ preventScroll: true });
    }
  }

  /** @param {{ combatants: Combatant[], acting: string | null, moves: Record<string, string[]>, settings: object }} fight */
  show({ combatants, acting, moves, settings: held }) {
    const { session, order, root, game } = this.tracker;
    for (const move of all("[data-on-turn]", root))
      move.hidden = !moves[String(acting)]?.includes(move.dataset.onTurn ?? "");
    const selected = combatants.find(({ id }) => id === session.selected);
    const row = selected && order.rows.get(selected.id);
    this.panel.hidden = !row;
    if (row && !row.item.contains(this.panel)) row.item.append(this.panel);
    /** @type {HTMLButtonElement[]} */
    const offered = all("[data-move]", this.panel);
    for (const move of offered) move.hidden = !moves[String(session.selected)]?.includes(move.value);
    const end = (/** @type {string} */ text) =>
      this.tracker.act({ do: "end_condition", who: selected?.id, inputs: { text } });
    one("[data-conditions]", this.panel).replaceChildren(
      ...(selected?.conditions ?? []).map(({ text }) => button(`${text} ✕`, () => end(text))),
    );
    const choices = {
      ...Object.fromEntries(Object.entries(held).map(([name, value]) => [`${game}.${name}`, value])),
      ...settings(),
    };
    for (const form of this.forms) form.takeSettings(choices, (field) => field.control !== document.activeElement);
    for (const field of this.forms.flatMap((form) => form.fields).filter(({ widget }) => widget === "combatant")) {
      const inMove = this.panel.contains(field.box);
      const others = combatants.filter((other) => !inMove || other !== selected);
      const options = others.map(({ id, name }) => new Option(name, id, false, inMove && id === acting));
      field.control.replaceChildren(new Option("—", ""), ...options);
    }
  }
}
