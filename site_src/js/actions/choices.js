// @ts-check
// Buttons that each start an action, with its chance where it has one.

import { all, element, one, patchChildren, setText } from "../page/dom.js";

/** @import { Draft } from "./draft.js" */

/**
 * @param {string} name
 * @param {(Node | string)[]} words
 * @param {Partial<Draft>} preset
 */
export function choice(name, words, preset = {}) {
  const made = element("button", { type: "button" }, ...words, " ", element("small"));
  Object.assign(made.dataset, { do: "start", action: name, preset: JSON.stringify(preset) });
  return made;
}

/**
 * @param {HTMLElement} box
 * @param {(Node | string)[]} choices
 */
export const showChoices = (box, choices) => patchChildren(box, element("div", {}, ...choices));

/**
 * They come after the screen is drawn, so that no tap waits for them.
 * @param {HTMLElement} box
 * @param {import("../tracker/play.js").Play} play
 * @param {string} who
 */
export async function showChances(box, { session, catalogue, action: panel }, who) {
  const plain = all("[data-action]", box).filter(
    ({ dataset }) => Object.keys(JSON.parse(dataset.preset ?? "{}")).length < 2,
  );
  const asked = plain.filter(({ dataset: { action = "" } }) => catalogue.actions[action].odds);
  const shown = session.fight;
  // One at a time, so that a tap never queues behind a whole menu.
  for (const name of new Set(asked.map(({ dataset }) => dataset.action ?? ""))) {
    await new Promise((resolve) => setTimeout(resolve));
    if (shown !== session.fight || !box.getClientRects().length) return;
    const { chances = {} } = await session.ask({ chances: [{ do: name, inputs: panel.lastingFor(name, who) }], selected: who });
    if (shown !== session.fight) return;
    for (const made of asked.filter(({ dataset }) => dataset.action === name))
      setText(one(":scope > small", made), chances[name] ?? "");
  }
}
