// @ts-check
// Text in a link's fragment, which a browser never sends to the host: deflated, then in base64url.

const MARK = "#share=";
const LARGEST = 2_000_000;

/** @param {string} text */
export async function packed(text) {
  const bytes = await new Response(
    new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  return MARK + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * A link that holds the text.
 * @param {string} text
 * @param {string} [page] From this one, which is the default.
 */
export async function linkTo(text, page) {
  const path = page ? page + (location.protocol === "file:" ? "index.html" : "") : location.pathname;
  return new URL(path + (await packed(text)), location.href).href;
}

/** @param {string} hash */
export const isShared = (hash) => hash.startsWith(MARK);

/**
 * Null if it was cut short, altered or too large. A full stop or bracket stuck to its end is forgiven.
 * @param {string} hash
 */
export async function unpacked(hash) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, output) {
      if ((size += chunk.length) > LARGEST) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const base64 = hash
      .slice(MARK.length)
      .replace(/[.,;:!?)\]]+$/, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
    ).text();
  } catch {
    return null;
  }
}
