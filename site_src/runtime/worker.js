// Runs `rules` in Pyodide. The page sends one start message, then requests as JSON text.

const ENTRY = `
import json, sys
sys.path.insert(0, "/rules.whl")
from rules import answer
lambda request: json.dumps(answer(json.loads(request)))
`;

// `files` gives each runtime file's address by name. `fresh` goes round the HTTP cache, after a failure.
async function start({ files, fresh }) {
  const download = fetch.bind(self);
  const responses = {};
  for (const name of ["pyodide.asm.wasm", "stdlib.zip", "rules.whl", "pyodide-lock.json"]) {
    const cache = fresh ? "reload" : name.startsWith("pyodide") ? "default" : "no-cache";
    responses[name] = download(files[name], { cache }).then((response) => {
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      return response;
    });
  }
  // Pyodide asks for its files one after another, by name. They are all on their way already.
  self.fetch = (address) => responses[String(address).split("/").pop()];
  const base = "https://runtime.invalid/";
  const loading = Promise.all([
    Promise.all([import(files["pyodide.js"]), import(files["pyodide.asm.js"])]).then(([{ loadPyodide }]) =>
      loadPyodide({ indexURL: base, stdLibURL: `${base}stdlib.zip` }),
    ),
    responses["rules.whl"].then((response) => response.arrayBuffer()),
    ...Object.values(responses),
  ]);
  const [pyodide, wheel] = await Promise.race([loading, watchInstantiation()]);
  pyodide.FS.writeFile("/rules.whl", new Uint8Array(wheel));
  return { answer: pyodide.runPython(ENTRY), wheel };
}

// Pyodide waits for ever when its WebAssembly is damaged, or served under another media type.
// So does Firefox when it streams from a data: address.
function watchInstantiation() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const response = await source;
        const streams = response.url.startsWith("http") && response.headers.get("Content-Type") === "application/wasm";
        return await (streams ? instantiate(response, imports) : WebAssembly.instantiate(await response.arrayBuffer(), imports));
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

let started;
self.onmessage = async ({ data }) => {
  try {
    started ??= start(data);
    const { answer, wheel } = await started;
    self.postMessage(data.request ? { id: data.id, reply: answer(data.request) } : { wheel });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};
