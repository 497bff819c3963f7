// @ts-check
// Runs `rules` in Pyodide. The page sends requests as JSON text, with a library if an imported file needs one.
// Served, it finds its files beside it. Opened from disk, it first gets them in a message, as data: addresses.
// As `worker.js?snapshot` it answers nothing: it only saves its memory for the next visit.

/** @type {{ pyodideFolder: string, scripts: string }} The build puts it above this file. `scripts` is their digest. */
// @ts-expect-error: see above.
const BUILD = FROM_THE_BUILD;
const NOWHERE = "https://runtime.invalid/";
const SNAPSHOT_PATIENCE_MS = 1000;

/** @typedef {(name: string) => string} Locate Gives a file's address. */
/** @typedef {(request: string, library?: { name: string, pack: ArrayBuffer }) => string} Answer */

/**
 * Starts every download at once. `load` then gives a new Python, and may be called again.
 * @param {Locate} locate
 * @param {boolean} fresh Go round the HTTP cache, after a failure.
 */
function fetchRuntime(locate, fresh) {
  /** @param {string} name */
  const download = async (name) => {
    const cache = fresh ? "reload" : name.startsWith("pyodide") ? "default" : "no-cache";
    const response = await fetch(locate(name), { cache });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return response;
  };
  const compiled = download("pyodide.asm.wasm").then(compile);
  const scripts = Promise.all([import(locate("pyodide.js")), import(locate("pyodide.asm.js"))]);
  const lock = download("pyodide-lock.json").then((response) => response.json());
  const packs = ["stdlib.pack", "rules.pack"].map((name) => download(name).then((response) => response.arrayBuffer()));
  const [stdlib, wheel] = packs.map((pack) => pack.then(unpack));
  const arrived = Promise.all([compiled, scripts, lock, stdlib, wheel]);

  // Pyodide would fetch and compile one thing after another, and wait for ever on a damaged file.
  // Everything is under way already, so it is handed what it asks for.
  self.fetch = async (address) => new Response(String(address).endsWith("stdlib.zip") ? await ifWhole(stdlib) : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };

  /** @returns {Promise<any>} */
  async function load(options = {}) {
    const places = { indexURL: NOWHERE, stdLibURL: `${NOWHERE}stdlib.zip`, lockFileContents: ifWhole(lock) };
    const loading = scripts.then(([{ loadPyodide }]) => loadPyodide({ ...places, ...options }));
    const [pyodide] = await Promise.all([loading, arrived]);
    pyodide.FS.writeFile("/rules.whl", new Uint8Array(await wheel), { canOwn: true });
    return pyodide;
  }
  return { packs, arrived, load };
}

/**
 * Streaming needs the right media type from the host, and Firefox never finishes it from a data: address.
 * @param {Response} response
 */
async function compile(response) {
  const streams = response.url.startsWith("http") && response.headers.get("Content-Type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * For Pyodide, which listens too late to catch a failure. It is left waiting, and `arrived` tells the cause.
 * @template T
 * @param {Promise<T>} file
 * @returns {Promise<T>}
 */
const ifWhole = (file) => file.catch(() => new Promise(() => {}));

/** @param {ArrayBuffer} pack */
const unpack = (pack) =>
  new Response(new Response(pack).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/**
 * Python as it was saved on an earlier visit, or null. Slow storage is given up on.
 * @param {ReturnType<typeof fetchRuntime>} runtime
 */
async function restore({ packs, arrived, load }) {
  try {
    const memory = await Promise.race([
      import("./snapshot.js").then(({ readSnapshot }) => readSnapshot(BUILD.scripts, packs)),
      arrived.then(() => new Promise((tooLate) => setTimeout(tooLate, SNAPSHOT_PATIENCE_MS))),
    ]);
    if (!memory) return null;
    const pyodide = await load({ _loadSnapshot: memory });
    pyodide.pyimport("worker").resume();
    return pyodide;
  } catch {
    // If a download is at fault, the ordinary start will say so.
    return null;
  }
}

/**
 * @param {Locate} locate
 * @param {{ fresh?: boolean, mayRestore?: boolean }} options
 * @returns {Promise<Answer>}
 */
async function start(locate, { fresh = false, mayRestore = false } = {}) {
  const runtime = fetchRuntime(locate, fresh);
  const restored = mayRestore && (await restore(runtime));
  const pyodide = restored || (await runtime.load());
  const { answer, add_library: addLibrary } = pyodide.pyimport("worker");
  self.postMessage({ rules: await runtime.packs[1], restored: Boolean(restored) });
  return (request, library) => {
    if (library) {
      pyodide.FS.writeFile(`/${library.name}.zip`, new Uint8Array(library.pack), { canOwn: true });
      addLibrary(`/${library.name}.zip`);
    }
    return answer(request);
  };
}

/** @param {Locate} locate */
async function takeSnapshot(locate) {
  const { packs, load } = fetchRuntime(locate, false);
  const [pyodide, { writeSnapshot }] = await Promise.all([load({ _makeSnapshot: true }), import("./snapshot.js")]);
  pyodide.runPython("import worker; worker.prepare_snapshot()");
  await writeSnapshot(BUILD.scripts, packs, pyodide.makeMemorySnapshot());
  self.postMessage({ saved: true });
}

/** @param {unknown} error */
const report = (error) => self.postMessage({ failure: String(error) });
/** @type {Promise<Answer>} */
let started;

// Not waiting for a first message matters: the page is busy laying itself out.
if (location.protocol !== "data:") {
  /** @type {Locate} */
  const locate = (name) =>
    new URL(name.startsWith("pyodide") ? `${BUILD.pyodideFolder}/${name}` : name, location.href).href;
  const fresh = location.search === "?fresh";
  if (location.search === "?snapshot") takeSnapshot(locate).catch(report);
  else (started = start(locate, { fresh, mayRestore: !fresh })).catch(report);
}

self.onmessage = async ({ data: { files, id, request, library } }) => {
  try {
    if (files) await (started = start((name) => files[name]));
    else self.postMessage({ id, reply: (await started)(request, library) });
  } catch (error) {
    report(error);
  }
};
