// @ts-check
// Links to the PDFs and the zip, which are not stored on the device.

import { closest, saveFile } from "./dom.js";
import { notify } from "./notices.js";
import { ON_DISK, t } from "./site.js";

/** @param {MouseEvent} event */
export async function openLargeFile(event) {
  /** @type {HTMLAnchorElement | null} */
  const link = closest(event, "a[href$='.pdf'], a[href$='.zip']");
  if (!link || ON_DISK) return;
  // An installed app has no Back button to leave a PDF by.
  const installed = matchMedia("(display-mode: standalone)").matches;
  if (installed || !navigator.onLine) event.preventDefault();
  try {
    const response = await fetch(link.href, { method: installed ? "GET" : "HEAD" });
    if (!response.ok) throw new Error(response.statusText);
    if (event.defaultPrevented)
      saveFile(link.pathname.split("/").at(-1) ?? "", await (installed ? response : await fetch(link.href)).blob());
  } catch {
    notify(t("This file is not stored on the device: it needs a connection."));
  }
}
