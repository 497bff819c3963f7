// @ts-check
// A calculator's figures, on their way to the page that plays them on a character.

import { session as tab } from "../store/session.js";

/** @import { Draft } from "./draft.js" */

/** @param {Partial<Draft> & { name: string }} preset */
export const handOver = (preset) => tab.write("handover", preset);

/** @param {import("../tracker/play.js").Play} play */
export function takeHandedOver(play) {
  const preset = tab.read("handover");
  tab.write("handover", null);
  if (preset && preset.name in play.catalogue.actions && play.session.fight?.combatants.length)
    play.openAction(preset.name, preset);
}
