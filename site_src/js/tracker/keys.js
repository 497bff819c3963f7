// @ts-check
// Playing by keyboard.

import { all, closest } from "../page/dom.js";

/** @import { Tracker } from "./tracker.js" */

/**
 * @param {Tracker} tracker
 * @param {KeyboardEvent} event
 */
export function playKey({ root, attack }, event) {
  if (closest(event, "input[type=text], input[type=search], textarea, select") || event.altKey || event.repeat) return;
  const press = (/** @type {string} */ selector) => () =>
    all(selector, root)
      .find((found) => found.offsetParent)
      ?.click();
  const [undo, redo] = [press("[data-do=undo]"), press("[data-do=redo]")];
  /** @type {Record<string, (() => void) | undefined>} */
  const keys =
    event.ctrlKey || event.metaKey
      ? { z: event.shiftKey ? redo : undo, y: redo }
      : {
          a: press(".turn [data-do=attack]"),
          t: () => attack.cycle("target", event.shiftKey ? -1 : 1),
          w: () => attack.cycle("weapon", event.shiftKey ? -1 : 1),
          r: press(".bar [data-do=roll]"),
          enter:
            closest(event, "a, button, summary") && !closest(event, ".bar, .turn") ? undefined : press(".bar .primary"),
          n: press("[data-do=next]"),
          u: event.shiftKey ? redo : undo,
          escape: press(".bar [data-do=close]"),
        };
  const run = keys[event.key.toLowerCase()];
  if (!run || (event.key === "Enter" && (!attack.who || closest(event, "button:focus-visible")))) return;
  // Material takes N for the next page.
  event.stopPropagation();
  event.preventDefault();
  run();
}
