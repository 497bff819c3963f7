// Keeps one whole version of the site. The build puts FILES above this line: each address's digest and size.
// Files are stored under their digest, so an update fetches only what changed, an interrupted one resumes,
// and a version can only ever serve its own files.

const SCOPE = self.registration.scope;
const CACHE = `paravent ${SCOPE}`;
const AT_ONCE = 6;
const PROGRESS_MS = 100;

// Pyodide's files never change under one name. They keep it, as a browser reuses compiled code only for a response
// that is stored as it came, at its own address.
const isLasting = (path) => path.startsWith("runtime/pyodide-");
const keyOf = (path) => new URL(isLasting(path) ? path : `stored/${encodeURIComponent(FILES[path][0])}`, SCOPE).href;
const WANTED = new Map(Object.keys(FILES).map((path) => [keyOf(path), path]));
const sizeOf = (paths) => paths.reduce((sum, path) => sum + FILES[path][1], 0);
const TOTAL = sizeOf([...WANTED.values()]);

class OtherVersion extends Error {}

async function download(path) {
  // Asking the server whether the browser's copy still holds saves fetching Python twice.
  for (const cache of ["no-cache", "reload"]) {
    const response = await fetch(new URL(path, SCOPE), { cache });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    const asItCame = isLasting(path) && !response.redirected && response.clone();
    const body = await response.arrayBuffer();
    const digest = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", body))));
    // A new response, because Safari refuses one that was redirected.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    if (digest === FILES[path][0]) return asItCame || new Response(body, { headers });
  }
  throw new OtherVersion(path);
}

async function tell(status) {
  for (const page of await self.clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(SCOPE)) page.postMessage(status);
  }
}

async function missingFrom(cache) {
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  return [...WANTED].filter(([key]) => !stored.has(key)).map(([, path]) => path);
}

async function storeEverything() {
  const cache = await caches.open(CACHE);
  const queue = await missingFrom(cache);
  let left = sizeOf(queue);
  let lastTold = 0;
  const work = async () => {
    for (let path; (path = queue.pop()) !== undefined; ) {
      if (Date.now() - lastTold > PROGRESS_MS) {
        lastTold = Date.now();
        await tell({ share: 1 - left / TOTAL });
      }
      await cache.put(keyOf(path), await download(path));
      left -= FILES[path][1];
    }
  };
  const failure = (await Promise.allSettled(Array.from({ length: AT_ONCE }, work))).find(({ reason }) => reason);
  if (failure) {
    await tell({ share: 1 - left / TOTAL, failed: true });
    throw failure.reason;
  }
}

async function dropOtherVersions() {
  if (self.registration.installing) return;
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) if (!WANTED.has(request.url)) await cache.delete(request);
}

async function serve(path, request) {
  const stored = await caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true });
  if (stored) return stored;
  try {
    return await download(path);
  } catch (error) {
    if (!(error instanceof OtherVersion)) throw error;
    // Our copy is gone and the server has moved on: this version cannot be made whole, so it gives way.
    await self.registration.unregister();
    for (const page of await self.clients.matchAll()) page.navigate(page.url);
    return request.mode === "navigate" ? new Response("", { headers: { Refresh: "0" } }) : Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(storeEverything()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => self.clients.claim())));

self.addEventListener("message", (event) => {
  if (event.data === "activate") self.skipWaiting();
  if (event.data === "status") {
    event.waitUntil(storeEverything().then(() => tell({ share: 1, rules: FILES["runtime/rules.pack"][0] })));
  }
});

self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = url.origin + url.pathname;
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length).replace(/(^|\/)index\.html$/, "$1");
  if (Object.hasOwn(FILES, path)) event.respondWith(serve(path, event.request));
  else if (Object.hasOwn(FILES, `${path}/`)) event.respondWith(Response.redirect(`${address}/${url.search}`));
});
