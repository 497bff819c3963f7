// @ts-check
// More workers, one for each other core. They start as the page's own does, from the snapshot if there is one.

import { ON_DISK, ROOT } from "../page/site.js";

const MOST_WORKERS = 4;
const SILENCE_MS = 15_000;
// Long enough to outlast the taps that set up a fight.
const IDLE_MS = 2000;

class Helper {
  /** @type {Worker | null} */
  worker = new Worker(new URL("runtime/worker.js", ROOT), { type: "module" });
  /** @type {Map<number, (reply: any) => void>} */
  waiting = new Map();
  lastId = 0;

  constructor() {
    const worker = /** @type {Worker} */ (this.worker);
    // The page's own worker takes over, so the reader is not told of a failure.
    worker.onerror = (event) => (event.preventDefault(), this.end());
    worker.onmessage = ({ data: { failure, id, reply } }) =>
      failure ? this.end() : id && this.waiting.get(id)?.(JSON.parse(reply));
  }

  /**
   * @param {object} request
   * @returns {Promise<any>} The reply, or null once it has ended.
   */
  async ask(request) {
    if (!this.worker) return null;
    const [id, watchdog] = [(this.lastId += 1), setTimeout(() => this.end(), SILENCE_MS)];
    const reply = await new Promise((resolve) => {
      this.waiting.set(id, resolve);
      this.worker?.postMessage({ id, request: JSON.stringify(request) });
    });
    this.waiting.delete(id);
    clearTimeout(watchdog);
    return reply;
  }

  end() {
    this.worker?.terminate();
    this.worker = null;
    for (const resolve of this.waiting.values()) resolve(null);
  }
}

/** @type {Helper[] | null} */
let helpers = null;
let jobs = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idle;

/**
 * They are ended once no job has needed them for a moment. From disk there are none.
 * @template T
 * @param {(helpers: Helper[]) => Promise<T>} job
 */
export async function withHelpers(job) {
  const length = ON_DISK ? 0 : Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1) - 1;
  const hired = (helpers ??= Array.from({ length }, () => new Helper()));
  clearTimeout(idle);
  jobs += 1;
  try {
    return await job(hired);
  } finally {
    if ((jobs -= 1) === 0) idle = setTimeout(() => (hired.forEach((one) => one.end()), (helpers = null)), IDLE_MS);
  }
}
