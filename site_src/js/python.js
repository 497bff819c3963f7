// The one worker that runs the rules. It outlives page changes.

const RUNTIME = new URL("runtime/", ROOT);

function servedRuntime() {
  const pyodide = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json"];
  const paths = [...pyodide.map((name) => `${SITE.pyodide}/${name}`), "stdlib.zip", "rules.whl"];
  const files = Object.fromEntries(paths.map((path) => [path.split("/").pop(), new URL(path, RUNTIME).href]));
  return { worker: new URL("worker.js", RUNTIME), files };
}

// A page on disk may neither fetch a file nor start a worker from one, so both come as data: addresses.
async function embeddedRuntime() {
  if (!document.body) await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  await loadScript(new URL("embedded.js", RUNTIME));
  const files = window.paraventRuntime;
  delete window.paraventRuntime;
  return { worker: files["worker.js"], files };
}

const python = {
  state: "loading", // then "ready" or "failed"
  onChange: () => {},
  worker: null,
  wheel: null, // The bytes of the rules it runs.
  waiting: new Map(),
  lastId: 0,

  async start(fresh = false) {
    this.become("loading");
    try {
      const { worker, files } = ON_DISK ? await embeddedRuntime() : servedRuntime();
      this.worker = new Worker(worker, { type: "module" });
      this.worker.onerror = (event) => this.fail(event.message);
      this.worker.onmessage = ({ data }) => this.receive(data);
      this.worker.postMessage({ files, fresh });
    } catch (error) {
      this.fail(error);
    }
  },

  // Resolves to the reply, or to null if Python stops first.
  ask(request) {
    return new Promise((resolve) => {
      this.waiting.set(++this.lastId, resolve);
      this.worker.postMessage({ id: this.lastId, request: JSON.stringify(request) });
    });
  },

  receive({ wheel, failure, id, reply }) {
    this.wheel = wheel ?? this.wheel;
    if (wheel) return this.become("ready");
    if (failure) return this.fail(failure);
    this.waiting.get(id)(JSON.parse(reply));
    this.waiting.delete(id);
  },

  fail(cause) {
    console.error("Python stopped:", cause);
    this.worker?.terminate();
    this.become("failed");
    for (const resolve of this.waiting.values()) resolve(null);
    this.waiting.clear();
  },

  become(state) {
    this.state = state;
    this.onChange();
  },
};
