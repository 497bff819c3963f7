// @ts-check
// A double tap counts once, even if the first has put another button under the finger.

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 24;

/** @type {MouseEvent | null} */
let lastTap = null;
let decisive = false;

/** The tap being handled has done something that must not happen twice. */
export const ignoreSecondTap = () => (decisive = true);

addEventListener(
  "click",
  (tap) => {
    const first = decisive && tap.detail > 0 && lastTap;
    if (
      first &&
      tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - first.x, tap.y - first.y) < SAME_SPOT_PX
    ) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
      return;
    }
    lastTap = tap;
    decisive = false;
  },
  true,
);
addEventListener("input", () => (decisive = false), true);
