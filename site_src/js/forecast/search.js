// @ts-check
// How many of each foe give the wanted danger. Python chooses the line-ups to try, and a tap prepares one.

import { element, one, setText } from "../page/dom.js";
import { python } from "../page/python.js";
import { prepare } from "./prepare.js";
import { share } from "./sharing.js";

/** @import { Forecast } from "./page.js" */

/**
 * @param {Forecast} forecast
 * @param {string} danger
 * @param {() => boolean} wanted
 */
export async function search(forecast, danger, wanted) {
  const { root, sides } = forecast;
  const [party, foes, conditions] = [sides.members(0), sides.members(1), forecast.conditions()];
  const [list, heading] = [one("[data-found]", root), one("[data-wanted]", root)];
  /** @type {number[][]} */
  const tried = [];
  while (wanted()) {
    const reply = await python.answer({ ...conditions, sides: [party, foes], danger, tried });
    if (!wanted()) return;
    if (reply.error) return setText(heading, reply.error.message);
    const { kinds, found } = reply.values;
    const linedUp = (/** @type {number[]} */ counts) => counts.flatMap((n, at) => Array(n).fill(foes[kinds[at]]));
    setText(heading, [reply.sentence, ...reply.tactics].join(" "));
    // Only added to, so that nothing moves under a finger.
    for (let at = list.children.length; at < found.length; at++)
      list.append(bar(reply.found[at], found[at], () => prepare(forecast, party, linedUp(found[at].counts))));
    if (!reply.next) return;
    const played = await share({ ...conditions, sides: [party, linedUp(reply.next.counts)] }, reply.next.only, wanted);
    if (!played?.values) return played && setText(heading, played.error.message);
    tried.push([played.values.wins[0], played.values.deadly[0]]);
  }
}

/**
 * @param {{ label: string, text: string, margin: string, note: string }} words
 * @param {{ wins: number, fights: number }} counted
 * @param {() => unknown} onclick
 */
function bar({ label, text, margin, note }, { wins, fights }, onclick) {
  const name = element("span", {}, label, element("small", {}, note));
  const made = element("button", { type: "button", onclick }, name, element("b", {}, text), element("small", {}, margin));
  made.style.setProperty("--share", String(wins / fights));
  return element("li", {}, made);
}
