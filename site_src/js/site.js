// Where we are, and small helpers for the other scripts. SITE comes from the build.

const HOME = new URL("..", document.currentScript.src);
const ROOT = SITE.preview ? HOME : new URL("..", HOME);
const ON_DISK = location.protocol === "file:";

const t = (english, french) => (SITE.lang === "fr" ? french : english);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// Writing the same text again would still cost a layout, and a screen reader would repeat it.
function setText(node, text) {
  if (node.textContent !== String(text)) node.textContent = text;
}

// Make `node` hold what `wanted` holds, touching only what differs.
function patchChildren(node, wanted) {
  const fresh = [...wanted.childNodes];
  while (node.childNodes.length > fresh.length) node.lastChild.remove();
  fresh.forEach((child, position) => {
    const old = node.childNodes[position];
    if (!old) return node.append(child);
    if (old.nodeName !== child.nodeName) return old.replaceWith(child);
    if (old.nodeType === Node.TEXT_NODE) return setText(old, child.data);
    for (const { name } of [...old.attributes]) if (!child.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of child.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    return patchChildren(old, child);
  });
}

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A script tag is the one way to load data that also works from disk.
function loadScript(address) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`cannot load ${address}`));
    document.body.append(element("script", { src: address, onload, onerror }));
  });
}

function saveFile(name, blob) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// No server is there to turn a folder into its index page.
function completeDiskLink(event) {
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
