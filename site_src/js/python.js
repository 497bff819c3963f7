// The one worker that runs the rules. It outlives page changes.

const python = {
  state: "loading", // then "ready" or "failed"
  onChange: () => {},
  worker: null,
  waiting: new Map(),
  lastId: 0,

  start(fresh = false) {
    const runtime = new URL("runtime/", ROOT);
    const pyodide = ["pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json"];
    const paths = [...pyodide.map((name) => `${SITE.pyodide}/${name}`), "stdlib.zip", "rules.whl"];
    const files = Object.fromEntries(paths.map((path) => [path.split("/").pop(), new URL(path, runtime).href]));
    this.become("loading");
    try {
      this.worker = new Worker(new URL("worker.js", runtime), { type: "module" });
    } catch (error) {
      this.fail(error);
      return;
    }
    this.worker.onerror = (event) => this.fail(event.message);
    this.worker.onmessage = ({ data }) => this.receive(data);
    this.worker.postMessage({ files, fresh });
  },

  // Resolves to the reply, or to null if Python stops first.
  ask(request) {
    return new Promise((resolve) => {
      this.waiting.set(++this.lastId, resolve);
      this.worker.postMessage({ id: this.lastId, request: JSON.stringify(request) });
    });
  },

  receive({ ready, failure, id, reply }) {
    if (ready) return this.become("ready");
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
