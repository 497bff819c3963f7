// @ts-check
// Playing by keyboard.

import { all, closest } from "../page/dom.js";

/** @import { Play } from "./play.js" */

/**
 * @param {Play} play
 * @param {KeyboardEvent} event
 */
export function playKey({ root, action }, event) {
  const typing = closest(event, "input[type=text], input[type=search], textarea, select");
  const { entry } = action.keypad;
  const done = event.key === "Enter" && action.element.contains(typing) && !(typing === entry && entry.value);
  if ((typing && !done && !(event.key === "Escape" && root.contains(typing))) || event.altKey || event.repeat) return;
  if (/^[\d=[]$/.test(event.key) && !event.ctrlKey && !event.metaKey && entry.offsetParent) return entry.focus();
  const press = (/** @type {string} */ selector) => () =>
    all(selector, root)
      .findLast((found) => found.offsetParent)
      ?.click();
  const [undo, redo] = [press("[data-do=undo]"), press("[data-do=redo]")];
  /** @type {Record<string, (() => void) | undefined>} */
  const keys =
    event.ctrlKey || event.metaKey
      ? { z: event.shiftKey ? redo : undo, y: redo }
      : {
          a: press(".turn [data-do=attack]"),
          m: press(".turn [data-do=more]"),
          t: () => action.isOpen && action.cast.cycle("target", event.shiftKey ? -1 : 1),
          w: () => action.isOpen && action.cast.cycle("weapon", event.shiftKey ? -1 : 1),
          r: press(".action [data-do=roll]"),
          enter: closest(event, "a, button, summary") ? undefined : press(".action .bar .primary"),
          n: press("[data-do=next]"),
          u: event.shiftKey ? redo : undo,
          escape: press("[data-do=deselect], [data-do=close], .correction [data-cancel]"),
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
