// @ts-check
// A double tap counts once, even if the first has put another button under the finger.

import { closest } from "./dom.js";

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 24;
// These change nothing, so a quick reader is not held back.
const HARMLESS = "[data-do=attack], [data-do=select], summary";

/** @type {MouseEvent | null} */
let lastTap = null;
let decisive = false;

/** The tap being handled has done something that must not happen twice. */
export const ignoreSecondTap = (isSo = true) => (decisive = isSo);

/**
 * A phone does not always count taps in `detail`, which is 0 for a key.
 * @param {MouseEvent} tap
 */
function repeatsLast(tap) {
  if (!lastTap || !tap.detail || (tap.detail === 1 && closest(tap, HARMLESS))) return false;
  return (
    tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < SAME_SPOT_PX
  );
}

addEventListener(
  "click",
  (tap) => {
    if (decisive && repeatsLast(tap)) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else {
      lastTap = tap;
      decisive = false;
    }
  },
  true,
);
addEventListener("input", () => (decisive = false), true);
