// @ts-check
// Hand a link or some text to the reader. Call these in the tap itself, as Safari copies at no other time.

import { button, element, saveFile } from "./dom.js";
import { notify, warn } from "./notices.js";
import { LONGEST_CODE, qrCode } from "./qrcode.js";
import { t } from "./site.js";

const LONGEST_IN_CHAT = 2000;

/** @typedef {string | Promise<string | undefined>} Coming Undefined if it could not be made, which has been said. */

/**
 * @param {HTMLTextAreaElement | HTMLInputElement} box It shows the text, if the browser will not copy.
 * @param {Coming} coming
 */
export async function offerCopy(box, coming) {
  const copied = copy(coming).then(
    () => true,
    () => false,
  );
  const text = await coming;
  if (!text) return;
  box.value = text;
  if (await copied) return notify(t("Copied."));
  box.hidden = false;
  box.closest("details")?.setAttribute("open", "");
  box.select();
  notify(t("This browser would not copy it. Copy it from the box."));
}

/**
 * @param {HTMLElement} place
 * @param {Coming} coming
 * @param {{ file?: { name: string, text: Coming }, code?: boolean }} besides A file of the same, and a QR code.
 */
export async function shareLink(place, coming, { file, code } = {}) {
  const box = element("input", { type: "text", readOnly: true, ariaLabel: t("Link to share"), className: "link" });
  offerCopy(box, coming);
  const url = await coming;
  if (!url) return;
  place.replaceChildren(box);
  if (file && url.length > LONGEST_IN_CHAT) {
    const save = button(t("Save it as a file"), async () => saveFile(file.name, new Blob([(await file.text) ?? ""])));
    place.append(
      element("p", { className: "toolbar" }, element("span", {}, t("This link is too long for some chats.")), save),
    );
  }
  if (code && url.length <= LONGEST_CODE) place.append(await qrCode(url));
  place.scrollIntoView({ block: "nearest" });
  if (!navigator.share) return;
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
