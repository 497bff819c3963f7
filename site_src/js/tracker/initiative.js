// @ts-check
// Initiative for everyone at once: rolled, typed, or some of each.

import { freshSeed } from "../forms/dice.js";
import { all, element, obey, one, setText } from "../page/dom.js";
import { ignoreSecondTap } from "../page/taps.js";

/** @import { Combatant } from "./order.js" */
/** @import { Tracker } from "./tracker.js" */

/**
 * Gives the function that keeps it in step with the fight.
 * @param {Tracker} tracker
 */
export function mountInitiative(tracker) {
  const { root, session } = tracker;
  /** @type {HTMLDetailsElement | null} */
  const fold = root.querySelector("[data-initiative]");
  if (!fold) return () => {};
  const [form, boxes] = [one("form", fold), one(".fields", fold)];
  /** @type {() => HTMLInputElement[]} */
  const inputs = () => all("input", boxes);

  const show = () => {
    /** @type {Combatant[]} */
    const combatants = session.fight?.combatants ?? [];
    fold.hidden = !combatants.length;
    if (!fold.open) return;
    const typed = new Map(inputs().map(({ name, value }) => [name, value]));
    const leaders = combatants.filter(
      (one) => !one.group || one === combatants.find(({ group }) => group === one.group),
    );
    const box = (/** @type {string} */ name) =>
      element("input", { type: "text", inputMode: "numeric", name, value: typed.get(name) ?? "" });
    boxes.replaceChildren(
      ...leaders
        .sort((a, b) => Number(b.player) - Number(a.player))
        .map(({ id, name }) => element("label", {}, name, box(id))),
    );
  };

  /** Setting up is over: what matters now is who goes first. */
  const turnToOrder = () => {
    tracker.adding.open = false;
    root.scrollIntoView({ block: "start" });
    tracker.showActing();
  };

  fold.ontoggle = show;
  form.onsubmit = async (event) => {
    event.preventDefault();
    const typed = Object.fromEntries(inputs().map(({ name, value }) => [name, value]));
    const reply = await session.act(
      { do: "roll_initiative", inputs: typed },
      event.submitter?.dataset.rolls ? { roll: freshSeed() } : {},
    );
    for (const input of inputs())
      input.ariaInvalid = reply.errors?.some((/** @type {{ field: string }} */ { field }) => field === input.name)
        ? "true"
        : null;
    setText(one(".error", form), reply.error?.message ?? "");
    if (reply.error) return;
    fold.open = false;
    boxes.replaceChildren();
    turnToOrder();
  };
  obey(root, {
    initiative: async () => {
      ignoreSecondTap();
      const reply = await tracker.act({ do: "roll_initiative" }, { roll: freshSeed() });
      if (!reply.error) turnToOrder();
    },
  });
  return show;
}
