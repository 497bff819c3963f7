// A form's inputs in the page's address, as ?game.calculator.input=value.
// Numbers there are language-neutral. Text that Python has not read is kept as typed, with a `~typed` entry
// that names the language and units it was typed in.

import { HOME, ROOT } from "../page/site.js";
import { inputsIn, replaceInputs, spelled } from "./query.js";

export const TYPED = "~typed";
let addressRetry;
let pendingQuery = null;

export const currentQuery = () => new URLSearchParams(pendingQuery ?? location.search);

export const readAddress = (id) => inputsIn(currentQuery(), id);
export const writeAddress = (id, inputs) => editAddress((query) => replaceInputs(query, id, inputs));

export function editAddress(edit) {
  const query = currentQuery();
  edit(query);
  pendingQuery = spelled(query);
  flushAddress();
}

function flushAddress() {
  clearTimeout(addressRetry);
  try {
    history.replaceState(history.state, "", `${location.pathname}${pendingQuery && "?"}${pendingQuery}${location.hash}`);
    pendingQuery = null;
  } catch {
    // Safari limits how often the address may change.
    addressRetry = setTimeout(flushAddress, 1000);
  }
  pointLanguageSwitch();
}

export function forgetPendingAddress() {
  clearTimeout(addressRetry);
  pendingQuery = null;
}

export function pointLanguageSwitch() {
  const link = document.querySelector("[data-language-switch]");
  if (!link) return;
  const page = location.pathname.slice(HOME.pathname.length);
  const query = pendingQuery ? `?${pendingQuery}` : location.search;
  link.href = new URL(`${link.hreflang}/${page}${query}${location.hash}`, ROOT);
}

// Material freezes each link's address as the page loads; one within the page must carry today's inputs.
export function keepInputsOnJump(event) {
  const link = event.target.closest?.("a[href]");
  if (link?.hash && link.pathname === location.pathname) link.search = location.search;
  if (link?.matches("[data-language-switch]")) pointLanguageSwitch();
}
