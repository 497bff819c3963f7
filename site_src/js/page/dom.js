// @ts-check
// Small helpers over the DOM.

/**
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) => /** @type {Found[]} */ ([...within.querySelectorAll(selector)]);

/**
 * An element that our templates always write.
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} within
 */
export const one = (selector, within = document) => /** @type {Found} */ (within.querySelector(selector));

/**
 * What an event happened in, if it matches.
 * @template {Element} [Found=HTMLElement]
 * @param {Event} event
 * @param {string} selector
 */
export const closest = ({ target }, selector) =>
  /** @type {Found | null} */ (target instanceof Element ? target.closest(selector) : null);

/**
 * Writing the same text again would still cost a layout, and a screen reader would repeat it.
 * @param {Node} node
 * @param {string | number} text
 */
export function setText(node, text) {
  if (node.textContent !== String(text)) node.textContent = String(text);
}

/**
 * Make `node` hold what `wanted` holds, touching only what differs.
 * @param {Element} node
 * @param {Node} wanted
 */
export function patchChildren(node, wanted) {
  const fresh = [...wanted.childNodes];
  while (node.childNodes.length > fresh.length) node.lastChild?.remove();
  fresh.forEach((child, position) => {
    const old = node.childNodes[position];
    if (!old) return node.append(child);
    if (old.isEqualNode(child)) return;
    if (old.nodeName !== child.nodeName) return old.replaceWith(child);
    if (!(old instanceof Element && child instanceof Element)) return setText(old, child.textContent ?? "");
    for (const { name } of [...old.attributes]) if (!child.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of child.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    return patchChildren(old, child);
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * A script tag is the one way to load data that also works from disk.
 * @param {URL} address
 */
export function loadScript(address) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`cannot load ${address}`));
    document.body.append(element("script", { src: address.href, onload, onerror }));
  });
}

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function saveFile(name, blob) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} words
 * @param {() => unknown} onclick
 */
export const button = (words, onclick) => element("button", { type: "button", onclick }, words);

/**
 * @param {Element} node
 * @param {string} markup Written by Python, which escapes all text.
 */
export const setMarkup = (node, markup) => patchChildren(node, element("template", { innerHTML: markup }).content);

/**
 * Run the command that a button names in `data-do`.
 * @param {HTMLElement} root
 * @param {Record<string, (button: HTMLElement, event: MouseEvent) => unknown>} commands
 */
export function obey(root, commands) {
  root.addEventListener("click", (event) => {
    const pressed = closest(event, "[data-do]");
    if (pressed) commands[pressed.dataset.do ?? ""]?.(pressed, event);
  });
}

/** @type {Record<string, string>} */
const PLAIN = { œ: "oe", æ: "ae", "＋": "+", "’": "'", "：": ":", "，": ",", "\u00a0": " ", "\u202f": " " };

/**
 * Without its case, its accents, its ligatures or its typographic signs, just as Python's `folded` gives it.
 * @param {string} text
 */
export const folded = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[−–—‐‑]/g, "-")
    .replace(/[^ -~]/g, (character) => PLAIN[character] ?? character);
