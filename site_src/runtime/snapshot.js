// @ts-check
// Where Python's memory is kept between visits. It has one address, so a new snapshot replaces the old one,
// in a cache of its own, which the service worker's clean-up does not touch.

const ADDRESS = new URL("snapshot", import.meta.url).href;
const CACHE = `paravent ${ADDRESS}`;

/** @param {BufferSource} bytes */
const digest = async (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));

/**
 * From the archives as they arrived, since a host that is being updated can serve a mix of two builds.
 * @param {string} scripts
 * @param {Promise<ArrayBuffer>[]} packs
 */
const buildOf = async (scripts, packs) =>
  [scripts, ...(await Promise.all(packs.map((pack) => pack.then(digest))))].join(" ");

/**
 * The snapshot, if there is a whole one of this very build.
 * @param {string} scripts
 * @param {Promise<ArrayBuffer>[]} packs
 */
export async function readSnapshot(scripts, packs) {
  const stored = await caches.match(ADDRESS, { cacheName: CACHE });
  if (!stored) return null;
  const [memory, build] = await Promise.all([stored.arrayBuffer(), buildOf(scripts, packs)]);
  const sound = stored.headers.get("Build") === build && stored.headers.get("Digest") === (await digest(memory));
  return sound ? memory : null;
}

/**
 * @param {string} scripts
 * @param {Promise<ArrayBuffer>[]} packs
 * @param {Uint8Array<ArrayBuffer>} memory
 */
export async function writeSnapshot(scripts, packs, memory) {
  const headers = { Build: await buildOf(scripts, packs), Digest: await digest(memory) };
  const cache = await caches.open(CACHE);
  // First, so that a device with room for only one can take the new one.
  await cache.delete(ADDRESS);
  await cache.put(ADDRESS, new Response(memory, { headers }));
}
