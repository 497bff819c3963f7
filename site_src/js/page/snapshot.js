// @ts-check
// A second worker saves Python's memory for the next visit. It gets no request, so it holds nothing that was typed.

import { python } from "./python.js";
import { ON_DISK, ROOT } from "./site.js";

const BUSY_MS = 500;
let tried = false;
/** @type {Worker | null} */
let worker = null;

export function stopSnapshot() {
  tried = true;
  worker?.terminate();
}

/** Call it once the site is stored, so that the worker needs no network. It lets any answer go first. */
export function saveSnapshot() {
  if (tried || ON_DISK || python.state !== "ready" || python.restored) return;
  if (python.waiting.size) return void setTimeout(saveSnapshot, BUSY_MS);
  tried = true;
  worker = new Worker(new URL("runtime/worker.js?snapshot", ROOT), { type: "module" });
  // Without a snapshot the next visit is only slower, so the reader is not told of a failure.
  worker.onmessage = worker.onerror = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (event instanceof MessageEvent && event.data.failure) console.warn("No snapshot:", event.data.failure);
    stopSnapshot();
  };
}
