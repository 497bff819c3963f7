// @ts-check
// An import, with whichever library Python says that the file needs. No page loads one before then.

import { loadScript } from "../page/dom.js";
import { python } from "../page/python.js";
import { ON_DISK, ROOT, t } from "../page/site.js";

/** A file at the size limit takes much longer than any calculation. */
const PATIENCE_MS = 120_000;

/**
 * @param {object} request
 * @returns {Promise<any>}
 */
export async function imported(request) {
  const reply = await python.answer(request, { patience: PATIENCE_MS });
  if (!reply.library) return reply;
  try {
    const library = { name: reply.library, pack: await packOf(reply.library) };
    return await python.answer(request, { patience: PATIENCE_MS, library });
  } catch {
    return { error: { message: t("What opens this file could not be loaded. Check the connection, and try again.") } };
  }
}

/** @param {string} name */
async function packOf(name) {
  const address = new URL(`runtime/libraries/${name}.${ON_DISK ? "js" : "pack"}`, ROOT);
  // A page on disk may not fetch a file, so there a script holds it as a data: address.
  if (ON_DISK) await loadScript(address);
  const response = await fetch(ON_DISK ? Reflect.get(window, "paraventLibraries")[name] : address);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
