// @ts-check
// Hand a link or some text to the reader. Call these in the tap itself, as Safari copies at no other time.

import { button } from "./dom.js";
import { notify, warn } from "./notices.js";
import { t } from "./site.js";

/** @typedef {string | Promise<string | undefined>} Coming Undefined if it could not be made, which has been said. */

/**
 * The box stays, for a browser that will not copy.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {Coming} coming
 */
export async function offerCopy(box, coming) {
  const copied = copy(coming).then(
    () => true,
    () => false,
  );
  const text = await coming;
  if (!text) return;
  Object.assign(box, { hidden: false, value: text }).select();
  notify((await copied) ? t("Copied.") : t("This browser would not copy it. Copy it from the box."));
}

/**
 * @param {HTMLInputElement} box
 * @param {Coming} coming
 */
export async function shareLink(box, coming) {
  offerCopy(box, coming);
  const url = await coming;
  if (!url || !navigator.share) return;
  // Where the link took too long to make, the share sheet needs a tap of its own.
  const askAgain = () => {
    const send = button(t("Send…"), () => (banner.remove(), navigator.share({ url }).catch(() => {})));
    const banner = warn("share", t("The link is ready."), send);
  };
  navigator.share({ url }).catch(({ name }) => name === "NotAllowedError" && askAgain());
}

/** @param {Coming} coming */
async function copy(coming) {
  const made = Promise.resolve(coming).then((text) => text ?? Promise.reject(new Error("nothing to copy")));
  if (typeof coming === "string" || !window.ClipboardItem) {
    const text = typeof coming === "string" ? coming : await made;
    return navigator.clipboard.writeText(text);
  }
  const blob = made.then((text) => new Blob([text], { type: "text/plain" }));
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}
