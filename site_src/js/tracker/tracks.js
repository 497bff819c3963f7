// @ts-check
// A character's wounds, on the game's own tracks.

import { element } from "../page/dom.js";
import { t } from "../page/site.js";

/** @typedef {{ label: string, boxes: number, ticked: number }} Track */

const MOST_BOXES = 24;
const STEPS = [-5, -1, 1, 5];

/**
 * A box ticks all up to itself, and the last ticked box clears itself. A long track has a gauge and steps instead.
 * @param {Track} track
 * @param {number} at
 */
export function trackBoxes({ label, boxes, ticked }, at) {
  /** @type {(points: number, words: string, more: Partial<HTMLButtonElement>) => HTMLElement} */
  const mark = (points, words, more) => {
    const made = element("button", { type: "button", ...more }, words);
    Object.assign(made.dataset, { do: "mark", track: String(at + 1), points: String(points) });
    return made;
  };
  const box = (/** @type {number} */ n) => mark(n - ticked || -1, String(n), { ariaPressed: String(n <= ticked) });
  const step = (/** @type {number} */ by) =>
    mark(by, by > 0 ? t("Lose {n}", { n: by }) : t("Regain {n}", { n: -by }), { disabled: by < 0 && !ticked });
  const few = boxes <= MOST_BOXES;
  const count = few
    ? t("{ticked} of {boxes} ticked", { ticked, boxes })
    : t("{left} left of {boxes}", { left: boxes - ticked, boxes });
  return element(
    "div",
    { className: few ? "track boxes" : "track steps", role: "group", ariaLabel: label },
    element("span", {}, element("b", {}, label), ` · ${count}`),
    ...(few ? Array.from({ length: boxes }, (_, place) => box(place + 1)) : STEPS.toReversed().map(step)),
  );
}
