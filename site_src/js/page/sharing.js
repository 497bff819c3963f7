// @ts-check
// Hand a link or some text to the reader.

import { notify } from "./notices.js";
import { t } from "./site.js";

/**
 * The box stays, for a browser that will not copy.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {string} text
 */
export async function offerCopy(box, text) {
  Object.assign(box, { hidden: false, value: text }).select();
  await navigator.clipboard?.writeText(text).then(
    () => notify(t("Copied.")),
    () => {},
  );
}
