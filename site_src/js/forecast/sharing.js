// @ts-check
// Fights a few at a time, shared among the workers. Each fight has its own dice, so who plays it changes nothing.

import { python } from "../page/python.js";
import { withHelpers } from "./helpers.js";

const FIRST_FIGHTS = 10;
const FEWEST = 4;
const SLICE_MS = 150;
// The first slice also works out every attack between the two sides, which for twenty against twenty takes long.
const PATIENCE_MS = 60_000;
const SHOWN_EVERY_MS = 500;

/** @typedef {Record<string, any>} Values Counts, and lists of counts. */

/**
 * @param {Values | null} sum
 * @param {Values} more
 * @returns {Values}
 */
const added = (sum, more) =>
  Object.fromEntries(
    Object.entries(more).map(([name, held]) => [
      name,
      Array.isArray(held) ? held.map((n, at) => n + (sum?.[name][at] ?? 0)) : held + (sum?.[name] ?? 0),
    ]),
  );

/**
 * @param {object} request
 * @param {number[]} range The first fight to play, and the one after the last.
 * @param {() => boolean} wanted
 * @param {(values: Values) => void} grown Gets the sum so far, which has no gap.
 * @returns {Promise<any>} Their `values`, or an `error`, or null once they are not wanted.
 */
export async function share(request, [first, last], wanted, grown = () => {}) {
  await python.whenReady();
  let [handed, counted, over] = [first, first, false];
  /** @type {Values | null} */
  let values = null;
  /** @type {Map<number, Values>} By first fight, those that came before their turn. */
  const early = new Map();

  /**
   * @param {(request: object) => Promise<any>} ask
   * @param {number} workers
   * @param {(result: any) => void} finish
   */
  async function work(ask, workers, finish) {
    for (let size = FIRST_FIGHTS; handed < last && !over; ) {
      if (!wanted()) return finish(null);
      // Smaller towards the end, so that all finish together.
      size = Math.min(size, Math.max(FIRST_FIGHTS, Math.ceil((last - handed) / workers)));
      const [only, start] = [[handed, (handed = Math.min(last, handed + size))], performance.now()];
      const reply = await ask({ ...request, only });
      if (!wanted() || reply.error) return finish(wanted() ? reply : null);
      early.set(only[0], reply.values);
      for (let next; (next = early.get(counted)); counted += next.fights) values = added(values, next);
      if (counted === last) return finish({ values });
      if (values && !over) grown(values);
      size = Math.max(FEWEST, Math.min(4 * size, Math.round((size * SLICE_MS) / (performance.now() - start))));
    }
  }

  const ownWorker = (/** @type {object} */ slice) => python.answer(slice, { patience: PATIENCE_MS });
  const result = await withHelpers(
    (helpers) =>
      new Promise((finish) => {
        work(ownWorker, helpers.length + 1, finish);
        helpers.forEach(async (helper) => {
          const ask = async (/** @type {object} */ slice) => {
            const reply = await helper.ask(slice);
            return reply?.values ? reply : ownWorker(slice);
          };
          // It takes no fight until it is ready for them, so nobody waits for its start.
          if ((await helper.ask({ ...request, only: [0, 0] }))?.values) work(ask, helpers.length + 1, finish);
        });
      }),
  );
  over = true;
  return result;
}

/**
 * Shows the forecast as it sharpens. The last reply is that of one request for all the fights.
 * @param {object} request
 * @param {number} fights
 * @param {() => boolean} wanted
 * @param {Values | null} before The `values` to go on from.
 * @param {(reply: any) => void} show
 */
export async function sharpen(request, fights, wanted, before, show) {
  let due = 0;
  /** @param {Values} values */
  const word = async (values) => {
    due = Infinity;
    const after = added(before, values);
    const reply = await python.answer({ ...request, after, fights: after.fights });
    if (wanted()) show(reply);
    due = performance.now() + SHOWN_EVERY_MS;
  };
  const range = [before?.fights ?? 0, fights];
  const result = await share(request, range, wanted, (values) => performance.now() >= due && word(values));
  if (result?.error) show(result);
  else if (result) await word(result.values);
}
