// @ts-check
// The screen stays on for as long as something on the page wants it to.

/** @type {Element | null} */
let wanting = null;
/** @type {Promise<WakeLockSentinel | null> | null} */
let held = null;

/** @param {Element | null} node */
export function keepAwake(node = wanting) {
  wanting = node?.isConnected ? node : null;
  if (wanting && !document.hidden) {
    // A browser may refuse, to save its battery.
    held ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    held?.then((lock) => lock?.release());
    held = null;
  }
}

document.addEventListener("visibilitychange", () => keepAwake());
