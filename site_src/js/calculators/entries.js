// @ts-check
// A calculator's inputs as an address or the store holds them.
// Numbers are language-neutral. Text that Python has not read is kept as typed, with a `~typed` entry that names the
// language and units it was typed in. `~rulings` has the readings that bore on the answer.

import { store } from "../store/storage.js";

/** @import { Form } from "../forms/form.js" */

export const TYPED = "~typed";
export const RULINGS = "~rulings";

/**
 * A hidden field is kept too, for when it shows again.
 * @param {Form} form
 * @param {string | null} typedIn Given when the text must be kept as typed.
 * @returns {[string, string][]}
 */
export function entriesOf(form, typedIn) {
  const kept = form.fields.filter((field) => field === form.counted[0] || field.setting || !field.isDefault);
  if (!typedIn) return kept.map((field) => [field.name, field.inAddress(field.neutral ?? field.value)]);
  return [
    ...kept.map((field) => /** @type {[string, string]} */ ([field.name, field.inAddress(field.value)])),
    [TYPED, typedIn],
  ];
}

/**
 * @param {string} id
 * @returns {Map<string, string> | null}
 */
export function keptEntries(id) {
  const kept = store.read("forms").forms?.[id];
  return kept ? new Map(Object.entries(kept).map(([name, text]) => [name, String(text)])) : null;
}

/**
 * @param {string} id
 * @param {Iterable<[string, string]> | null} entries
 */
export const keeping = (id, entries) =>
  store.edit("forms", ["forms", id], entries ? Object.fromEntries(entries) : undefined);
