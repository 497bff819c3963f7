// @ts-check
// A calculator's figures, on their way to the page that plays them on a character.

import { session as tab } from "../store/session.js";
import { ownerOf } from "./draft.js";

/** @import { Draft, Roll } from "./draft.js" */

/** @param {Partial<Draft> & { name: string }} preset */
export const handOver = (preset) => tab.write("handover", preset);

/** @param {import("../tracker/play.js").Play} play */
export function takeHandedOver(play) {
  const preset = tab.read("handover");
  tab.write("handover", null);
  const layout = play.catalogue.forms[preset?.form];
  if (!layout || !play.session.fight?.combatants.length) return;
  const owned = (/** @type {Roll} */ roll) => ({ ...roll, of: ownerOf(preset, layout, preset.targets[0], roll.field) });
  play.openAction(preset.name, { ...preset, rolls: preset.rolls.map(owned) });
}
