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
 * Commas, colons and tildes need no escape, and read better without one.
 * @param {URLSearchParams} query
 */
export const spelled = (query) => query.toString().replaceAll("%2C", ",").replaceAll("%3A", ":").replaceAll("%7E", "~");

/**
 * Readings of the rulings, as "shadowrun.fall:round-up,brp.severity:ours".
 * @param {Record<string, string>} readings
 */
export const spelledReadings = (readings) =>
  Object.entries(readings)
    .map((pair) => pair.join(":"))
    .join(",");

/**
 * @param {string} text
 * @returns {Record<string, string>}
 */
export const readingsIn = (text) =>
  Object.fromEntries(
    text
      .split(",")
      .filter(Boolean)
      .map((pair) => [pair.split(":")[0], pair.split(":").slice(1).join(":")]),
  );
