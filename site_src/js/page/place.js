// @ts-check
// The reader's place on the page: held while the page settles, and carried to the other language.

import { session } from "../store/session.js";
import { all, one } from "./dom.js";
import { visit } from "./visits.js";

const READING_LINE_PX = 120;
let holding = new AbortController();

/** Note the place for the other language's page, and give the fragment that leads near it. */
export function leavePlace() {
  const target = document.getElementById(location.hash.slice(1));
  if (location.hash && !target) return location.hash;
  const passed = (/** @type {string} */ selector) =>
    all(`article :is(${selector})[id]`).findLast((node) => node.getBoundingClientRect().top < READING_LINE_PX);
  const landmark = scrollY > 0 && passed("h1, h2, h3, form, figure, tr");
  if (!landmark) return location.hash;
  const { top } = landmark.getBoundingClientRect();
  const heading = passed("h2, h3");
  const targetInView = target && Math.abs(target.getBoundingClientRect().top - innerHeight / 2) < innerHeight / 2;
  const hash = targetInView ? location.hash : heading ? `#${heading.id}` : "";
  session.write("place", { id: landmark.id, top });
  return hash;
}

export function holdPlace() {
  holding.abort();
  holding = new AbortController();
  const left = session.read("place") ?? {};
  session.write("place", null);
  const target = document.getElementById(left.id ?? location.hash.slice(1));
  if (!target || visit.returning) return;
  const land = () => (left.id ? scrollBy(0, target.getBoundingClientRect().top - left.top) : target.scrollIntoView());
  const moves = new ResizeObserver(() => requestAnimationFrame(() => signal.aborted || land()));
  const { signal } = holding;
  moves.observe(one("article"));
  signal.onabort = () => moves.disconnect();
  addEventListener("load", land, { signal });
  for (const type of ["wheel", "pointerdown", "keydown", "focusin", "input", "click", "popstate"]) {
    addEventListener(type, () => holding.abort(), { signal, capture: true, passive: true });
  }
}
