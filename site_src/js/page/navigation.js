// What Material's instant navigation needs from us.

import { HOME, SITE } from "./site.js";

// No server is there to turn a folder into its index page.
export function completeDiskLink(event) {
  const link = event.target.closest?.("a[href]");
  if (link?.protocol === "file:" && link.pathname.endsWith("/")) link.pathname += "index.html";
}

// Material keeps the page alive, and so Python, only across links that its sitemap lists by absolute address.
// A sitemap made here is right on any host, port and path.
const openRequest = XMLHttpRequest.prototype.open;
XMLHttpRequest.prototype.open = function (method, address, ...rest) {
  if (String(address) === new URL("sitemap.xml", HOME).href) {
    const entries = SITE.pages.map((page) => `<url><loc><![CDATA[${new URL(page, HOME)}]]></loc></url>`);
    address = URL.createObjectURL(new Blob([`<urlset>${entries.join("")}</urlset>`], { type: "text/xml" }));
  }
  return openRequest.call(this, method, address, ...rest);
};
