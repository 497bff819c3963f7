// @ts-check
// A link as a QR code, for a phone across the table. Its library loads on first use.

import { element, loadScript } from "./dom.js";
import { HOME, t } from "./site.js";

/** Past this, a phone's camera struggles to read it from another's screen. */
export const LONGEST_CODE = 1800;

/** @param {string} link */
export async function qrCode(link) {
  if (!("qrcode" in window)) await loadScript(new URL("assets/qrcode.js", HOME));
  const code = Reflect.get(window, "qrcode")(0, "L");
  code.addData(link);
  code.make();
  return element("img", { className: "qr-code", alt: t("This link as a QR code"), src: code.createDataURL(4, 16) });
}
