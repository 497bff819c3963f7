// @ts-check
// Forms' inputs in a query string, as ?game.calculator.input=value.

/**
 * A form's inputs, or null if the query has none of them.
 * @param {URLSearchParams} query
 * @param {string} id
 */
export function inputsIn(query, id) {
  const entries = [...query].filter(([key]) => key.startsWith(`${id}.`));
  return entries.length ? new Map(entries.map(([key, value]) => [key.slice(id.length + 1), value])) : null;
}

/**
 * @param {URLSearchParams} query
 * @param {string} id
 * @param {Iterable<[string, string]>} inputs
 */
export function replaceInputs(query, id, inputs) {
  for (const key of [...query.keys()]) if (key.startsWith(`${id}.`)) query.delete(key);
  for (const [name, value] of inputs) query.set(`${id}.${name}`, value);
}

/**
 * Commas and tildes need no escape, and read better without one.
 * @param {URLSearchParams} query
 */
export const spelled = (query) => query.toString().replaceAll("%2C", ",").replaceAll("%7E", "~");
