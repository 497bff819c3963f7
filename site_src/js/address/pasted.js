// @ts-check
// A link pasted into a box. An installed app has no address bar, and a link that is tapped opens outside it.

import { all } from "../page/dom.js";
import { HOME, ON_DISK, SITE } from "../page/site.js";

const LINK = /\b(?:https?|file):\/\/\S*?\/(?:en|fr)\/((?:[\w-]+\/)*)(?:index\.html)?([?#][^\s<>"]*)/;

/**
 * The same page here, from a Paravent link of any host, with any words around it.
 * @param {string} text
 */
export function linkIn(text) {
  const [, page, rest] = LINK.exec(text) ?? [];
  return SITE.pages.includes(page) ? new URL(page + (ON_DISK ? "index.html" : "") + rest, HOME) : null;
}

/**
 * Says whether there was one.
 * @param {string} text
 */
export function openLinkIn(text) {
  const link = linkIn(text);
  if (!link) return false;
  if (link.href === location.href) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.assign(link);
  return true;
}

export function mountLinkBoxes() {
  /** @type {HTMLInputElement[]} */
  const boxes = all("input[data-paste-link]");
  for (const box of boxes) {
    box.oninput = () => {
      if (openLinkIn(box.value)) box.value = "";
      box.ariaInvalid = box.value.trim() ? "true" : null;
    };
  }
}
