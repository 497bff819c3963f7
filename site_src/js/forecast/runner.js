// @ts-check
// Fights a few at a time, so that the figures sharpen as they come and Python stays free for anything else.

import { python } from "../page/python.js";

const FIRST_FIGHTS = 20;
const SLICE_MS = 200;

/**
 * Gives the forecast so far after each slice. The last is that of one request for all the fights.
 * @param {object} request
 * @param {number} fights
 * @param {() => boolean} wanted
 * @param {any} after The `values` to go on from.
 */
export async function* sharpening(request, fights, wanted, after = null) {
  let slice = FIRST_FIGHTS;
  while (wanted() && (after?.fights ?? 0) < fights) {
    await python.whenReady();
    const start = performance.now();
    const reply = await python.answer({ ...request, after, fights: Math.min(fights, (after?.fights ?? 0) + slice) });
    if (!wanted()) return;
    yield reply;
    if (reply.error) return;
    after = reply.values;
    slice = Math.max(1, Math.min(4 * slice, Math.round((slice * SLICE_MS) / (performance.now() - start))));
  }
}
