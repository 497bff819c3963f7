// The one worker that runs the rules. It outlives page changes.

import { units } from "../store/settings.js";
import { button, loadScript, setText } from "./dom.js";
import { ON_DISK, ROOT, SITE, t } from "./site.js";

const SILENCE_MS = 15_000;
const STALL_MS = 12_000;
const RUNTIME = new URL("runtime/", ROOT);

// A page on disk may neither fetch a file nor start a worker from one, so both come as data: addresses.
async function embeddedFiles() {
  if (!document.body) await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  await loadScript(new URL("embedded.js", RUNTIME));
  const files = window.paraventRuntime;
  delete window.paraventRuntime;
  return files;
}

export const python = {
  state: "loading", // then "ready" or "failed"
  onChange: () => {},
  onReady: [],
  stalled: false,
  restarts: 0, // Since it last answered.
  worker: null,
  rules: null, // The bytes of the rules it runs.
  restored: false, // From a snapshot.
  waiting: new Map(),
  lastId: 0,

  async start(fresh = false) {
    this.worker?.terminate();
    this.stalled = false;
    clearTimeout(this.stallWatch);
    // The download goes on meanwhile: it may only be slow.
    this.stallWatch = setTimeout(() => this.state === "loading" && ((this.stalled = true), this.onChange()), STALL_MS);
    this.become("loading");
    try {
      const files = ON_DISK && (await embeddedFiles());
      const address = files ? files["worker.js"] : new URL(fresh ? "worker.js?fresh" : "worker.js", RUNTIME);
      // The top of the page started the first one, and has kept what it said since.
      const { worker, heard = [] } = window.paraventStarted ?? {};
      delete window.paraventStarted;
      this.worker = worker ?? new Worker(address, { type: "module" });
      this.worker.onerror = (event) => this.fail(event.message);
      this.worker.onmessage = ({ data }) => this.receive(data);
      for (const event of heard) this.worker[`on${event.type}`](event);
      if (files) this.worker.postMessage({ files });
    } catch (error) {
      this.fail(error);
    }
  },

  whenReady() {
    return this.state === "ready" || new Promise((resolve) => this.onReady.push(resolve));
  },

  /** @returns {Promise<any>} The reply, or null if Python stops first. */
  ask(request, { library, patience = SILENCE_MS } = {}) {
    return new Promise((resolve) => {
      this.waiting.set(++this.lastId, Object.assign(resolve, { patience }));
      this.worker.postMessage({ id: this.lastId, request: JSON.stringify(request), library });
      if (this.waiting.size === 1) this.watch();
    });
  },

  /**
   * @param {object} request
   * @param {{ library?: object, patience?: number }} [options] For an import: what opens the file, and how long it may take.
   * @returns {Promise<any>} The reply, once Python runs.
   */
  async answer(request, options) {
    await this.whenReady();
    return (await this.ask({ lang: SITE.lang, units: units(), ...request }, options)) ?? { error: { message: t("Python stopped. Try again.") } };
  },

  // A browser short of memory can end a worker without a word.
  watch() {
    clearTimeout(this.watchdog);
    const [first] = this.waiting.values();
    if (first) this.watchdog = setTimeout(() => this.fail("no answer"), first.patience);
  },

  receive({ rules, restored, failure, id, reply }) {
    if (rules) {
      Object.assign(this, { rules, restored });
      return this.become("ready");
    }
    if (failure) return this.fail(failure);
    if (this.waiting.size === 1) this.restarts = 0;
    this.waiting.get(id)(JSON.parse(reply));
    this.waiting.delete(id);
    this.watch();
  },

  fail(cause) {
    console.error("Python stopped:", cause);
    this.worker?.terminate();
    // A worker that dies at work gets one fresh start before the player is asked.
    if (this.state === "ready" && this.restarts++ === 0) this.start();
    else this.become("failed");
    for (const resolve of this.waiting.values()) resolve(null);
    this.waiting.clear();
    this.watch();
  },

  become(state) {
    this.state = state;
    if (state === "ready") for (const resolve of this.onReady.splice(0)) resolve();
    this.onChange();
  },
};

// For a form or a tracker: its `data-state` and the words beside its title.
export function showPythonStatus(box) {
  const status = box.querySelector(".status");
  const retry = () => button(t("Retry"), () => python.start(true));
  if (python.state === "failed") {
    box.dataset.state = "failed";
    status.replaceChildren(t("Python could not start. "), retry());
  } else if (python.state === "loading" && python.stalled) {
    status.replaceChildren(t("Still loading. "), retry());
  } else {
    if (python.state === "loading") box.dataset.state = "static";
    setText(status, box.dataset.state === "live" ? "" : t("Loading…"));
  }
}
