// Runs `rules` in Pyodide. The page sends requests as JSON text. The build puts PYODIDE_FOLDER above this line.
// Served, it finds its files beside it. Opened from disk, it first gets them in a message, as data: addresses.

const NOWHERE = "https://runtime.invalid/";

// `locate` gives a file's address. `fresh` goes round the HTTP cache, after a failure.
async function start(locate, fresh) {
  const download = fetch.bind(self);
  const files = {};
  for (const name of ["pyodide.asm.wasm", "stdlib.zip", "rules.whl", "pyodide-lock.json"]) {
    const cache = fresh ? "reload" : name.startsWith("pyodide") ? "default" : "no-cache";
    files[name] = download(locate(name), { cache }).then((response) => {
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      return response;
    });
  }
  const compiled = files["pyodide.asm.wasm"].then(compile);
  // Pyodide would fetch and compile one thing after another, and wait for ever on a damaged file.
  // Everything is under way already, so it is handed what it asks for.
  self.fetch = (address) => files[String(address).split("/").pop()];
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const [pyodide, wheel] = await Promise.all([
    Promise.all([import(locate("pyodide.js")), import(locate("pyodide.asm.js"))]).then(([{ loadPyodide }]) =>
      loadPyodide({ indexURL: NOWHERE, stdLibURL: `${NOWHERE}stdlib.zip` }),
    ),
    files["rules.whl"].then((response) => response.arrayBuffer()),
    compiled,
    ...Object.values(files),
  ]);
  pyodide.FS.writeFile("/rules.whl", new Uint8Array(wheel));
  const { answer } = pyodide.pyimport("worker");
  self.postMessage({ wheel });
  return answer;
}

// Streaming needs the right media type from the host, and Firefox never finishes it from a data: address.
async function compile(response) {
  const streams = response.url.startsWith("http") && response.headers.get("Content-Type") === "application/wasm";
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

const report = (error) => self.postMessage({ failure: String(error) });
let started;

// Not waiting for a first message matters: the page is busy laying itself out.
if (location.protocol !== "data:") {
  const locate = (name) => new URL(name.startsWith("pyodide") ? `${PYODIDE_FOLDER}/${name}` : name, location).href;
  started = start(locate, location.search === "?fresh").catch(report);
}

self.onmessage = async ({ data: { files, id, request } }) => {
  try {
    if (files) await (started = start((name) => files[name], false));
    else self.postMessage({ id, reply: (await started)(request) });
  } catch (error) {
    report(error);
  }
};
