// @ts-check
// Runs `rules` in Pyodide. The page sends requests as JSON text, with a library if an imported file needs one.
// Served, it finds its files beside it. Opened from disk, it first gets them in a message, as data: addresses.
// Its `name` lists the packs that its page is sure to need. Any other is added when a request calls for it.
// As `worker.js?snapshot` it answers nothing: it only saves its memory for the next visit.

/**
 * The build puts it above this file. `scripts` is their digest.
 * @type {{ pyodideFolder: string, loader: string, packs: string[], scripts: string }}
 */
// @ts-expect-error: see above.
const BUILD = FROM_THE_BUILD;
const NOWHERE = "https://runtime.invalid/";
const SNAPSHOT_PATIENCE_MS = 1000;
const AFTER_LIVE_MS = 1000;
const realFetch = self.fetch.bind(self);

/** @typedef {(name: string) => string} Locate Gives a file's address. */
/** @typedef {(request: string, library?: { name: string, pack: ArrayBuffer }) => Promise<string>} Answer */

/**
 * Starts every download at once. `load` then gives a new Python, and may be called again.
 * @param {Locate} locate
 * @param {boolean} fresh Go round the HTTP cache, after a failure.
 */
function fetchRuntime(locate, fresh) {
  /** @param {string} name */
  const download = async (name) => {
    const cache = fresh ? "reload" : name.startsWith("pyodide") ? "default" : "no-cache";
    const response = await realFetch(locate(name), { cache });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return response;
  };
  const compiled = download("pyodide.asm.wasm").then(compile);
  const scripts = Promise.all([import(locate("pyodide.js")), import(locate(BUILD.loader))]);
  const lock = download("pyodide-lock.json").then((response) => response.json());
  /** @type {Record<string, Promise<ArrayBuffer> | undefined>} */
  const fetched = {};
  /** @param {string} name */
  const fetchPack = (name) =>
    (fetched[name] ??= download(`${name}.pack`)
      .then((response) => response.arrayBuffer())
      .catch((error) => (delete fetched[name], Promise.reject(error))));
  const packs = ["stdlib", "rules"].map(fetchPack);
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
    pyodide.FS.writeFile("rules.zip", new Uint8Array(await wheel), { canOwn: true });
    return pyodide;
  }

  /**
   * @param {any} pyodide
   * @param {string[]} names
   */
  async function addPacks(pyodide, names) {
    const archives = await Promise.all(names.map((name) => fetchPack(name).then(unpack)));
    names.forEach((name, at) => pyodide.FS.writeFile(`${name}.zip`, new Uint8Array(archives[at]), { canOwn: true }));
  }
  /** @param {string[]} names A failure shows only if the pack is then needed. */
  const fetchAhead = (names) => Promise.allSettled(names.map(fetchPack));
  return { packs, arrived, load, addPacks, fetchAhead };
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
  const wanted = BUILD.packs.filter((name) => self.name.split(" ").includes(name));
  runtime.fetchAhead(wanted);
  const restored = mayRestore && (await restore(runtime));
  const pyodide = restored || (await runtime.load());
  const { answer, add_library: addLibrary } = pyodide.pyimport("worker");
  await runtime.addPacks(pyodide, wanted);
  self.postMessage({ rules: await runtime.packs[1], restored: Boolean(restored) });
  return async (request, library) => {
    if (library) {
      pyodide.FS.writeFile(`/${library.name}.zip`, new Uint8Array(library.pack), { canOwn: true });
      addLibrary(`/${library.name}.zip`);
    }
    let reply;
    while (BUILD.packs.includes((reply = answer(request)))) await runtime.addPacks(pyodide, [reply]);
    // The signal may not last. A snapshot means that the whole site is stored.
    if (!restored) setTimeout(runtime.fetchAhead, AFTER_LIVE_MS, BUILD.packs);
    return reply;
  };
}

/** @param {Locate} locate */
async function takeSnapshot(locate) {
  const { packs, load, addPacks } = fetchRuntime(locate, false);
  const [pyodide, { writeSnapshot }] = await Promise.all([load({ _makeSnapshot: true }), import("./snapshot.js")]);
  await addPacks(pyodide, BUILD.packs);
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
    else self.postMessage({ id, reply: await (await started)(request, library) });
  } catch (error) {
    report(error);
  }
};
