// @ts-check
// Playing by keyboard.

import { all, closest } from "../page/dom.js";

/** @import { Tracker } from "./tracker.js" */

/**
 * @param {Tracker} tracker
 * @param {KeyboardEvent} event
 */
export function playKey({ root, attack }, event) {
  const typing = closest(event, "input[type=text], input[type=search], textarea, select");
  if ((typing && !(event.key === "Enter" && attack.panel.contains(typing))) || event.altKey || event.repeat) return;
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
          t: () => attack.who && attack.cycle("target", event.shiftKey ? -1 : 1),
          w: () => attack.who && attack.cycle("weapon", event.shiftKey ? -1 : 1),
          r: press(".attack [data-do=roll]"),
          enter: closest(event, "a, button, summary") ? undefined : press(".attack .bar .primary"),
          n: press("[data-do=next]"),
          u: event.shiftKey ? redo : undo,
          escape: press(".attack [data-do=close]"),
        };
  const run = keys[event.key.toLowerCase()];
  if (!run) return;
  // Material takes N for the next page.
  event.stopPropagation();
  event.preventDefault();
  // Or else the next Enter would press again whatever was last clicked.
  closest(event, "a, button, summary, input")?.blur();
  run();
}
