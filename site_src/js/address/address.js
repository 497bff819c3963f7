// @ts-check
// The page's address, which follows the forms on it.

import { closest } from "../page/dom.js";
import { leavePlace } from "../page/place.js";
import { HOME, ROOT } from "../page/site.js";
import { visit } from "../page/visits.js";
import { session } from "../store/session.js";
import { Allowance } from "./allowance.js";
import { inputsIn, replaceInputs, spelled } from "./query.js";

const allowance = new Allowance();
let retry = 0;
/** @type {{ page: string, query: string } | null} What the address is about to say. */
let pending = null;

export const currentQuery = () => new URLSearchParams(pending?.query ?? location.search);

/** @param {string} id */
export const readAddress = (id) => inputsIn(currentQuery(), id);

/**
 * @param {string} id
 * @param {Iterable<[string, string]>} inputs
 */
export const writeAddress = (id, inputs) => editAddress((query) => replaceInputs(query, id, inputs));

/** @param {(query: URLSearchParams) => void} edit */
export function editAddress(edit) {
  const query = currentQuery();
  edit(query);
  if (!pending && spelled(query) === spelled(currentQuery())) return;
  pending = { page: location.pathname, query: spelled(query) };
  flush();
}

function flush(urgent = false) {
  clearTimeout(retry);
  if (pending?.page !== location.pathname) return;
  let wait = urgent ? 0 : allowance.take(performance.now());
  try {
    if (!wait)
      history.replaceState(history.state, "", `${pending.page}${pending.query && "?"}${pending.query}${location.hash}`);
  } catch {
    wait = 1000;
  }
  if (wait) retry = setTimeout(flush, wait);
  else pending = null;
  pointLanguageSwitch();
}

export function dropFragment() {
  history.replaceState(history.state, "", location.pathname + location.search);
  pointLanguageSwitch();
}

/** A reload may have come before the last change could be written. */
export function beginAddress() {
  const unwritten = session.read("address");
  session.write("address", null);
  pending = visit.returning && unwritten?.page === location.pathname ? unwritten : null;
  flush();
  pointLanguageSwitch();
}
addEventListener("pagehide", () => pending && session.write("address", pending));

function pointLanguageSwitch(hash = location.hash) {
  /** @type {HTMLAnchorElement | null} */
  const link = document.querySelector("[data-language-switch]");
  if (!link) return;
  const [page, query] = [location.pathname.slice(HOME.pathname.length), spelled(currentQuery())];
  link.href = new URL(`${link.hreflang}/${page}${query && "?"}${query}${hash}`, ROOT).href;
}

/**
 * Material freezes each link's address as the page loads; one within the page must carry today's inputs.
 * @param {MouseEvent} event
 */
export function keepInputsOnJump(event) {
  /** @type {HTMLAnchorElement | null} */
  const link = closest(event, "a[href]");
  if (!link) return;
  flush(true);
  if (link.hash && link.pathname === location.pathname) link.search = location.search;
  if (link.matches("[data-language-switch]")) pointLanguageSwitch(leavePlace());
}
