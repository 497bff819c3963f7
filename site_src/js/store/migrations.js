// @ts-check
// Entries that an earlier release stored, as today's would. No other script names a game.
// In version 1, 3D6 Système's calculators had an input `reading`. It is now the ruling `extra-successes`.
// And Shadowrun counted no encumbrance, so a sheet whose armour would now cost dice has to ask about it.

const RULING = "three_d6.extra-successes";
const READINGS = new Map(Object.entries({ rule: "ours", example: "example" }));

/** @typedef {Record<string, any>} Entry */

/** @type {Map<string, (entry: Entry) => void>} By the entry's name, what changes from version 1 to 2. */
const TO_VERSION_2 = new Map(Object.entries({ settings, rolls, forms, "characters.shadowrun": weigh }));

/** @param {string} name */
export const versionOf = (name) => (TO_VERSION_2.has(name) ? 2 : 1);

/**
 * Changes it in place. The stored text stays as it was until the entry's next write.
 * @param {string} name
 * @param {Entry} entry
 */
export function migrate(name, entry) {
  if (entry.version !== 1) return;
  TO_VERSION_2.get(name)?.(entry);
  entry.version = versionOf(name);
}

/** @param {Entry} entry */
function settings({ choices }) {
  const reading = taken(choices, "three_d6.reading");
  if (reading) choices[`ruling.${RULING}`] ??= reading;
}

/**
 * The input overruled the table, so it prevails in a roll and in a form.
 * @param {Entry} entry
 */
function rolls(entry) {
  for (const roll of entry.rolls) {
    const reading = isThreeD6(roll?.calculator) && taken(roll.inputs, "reading");
    if (reading) roll.rulings = { ...roll.rulings, [RULING]: reading };
  }
}

/** @param {Entry} entry */
function forms(entry) {
  for (const [id, inputs] of Object.entries(entry.forms ?? {})) {
    const reading = isThreeD6(id) && taken(inputs, "reading");
    if (!reading) continue;
    const pairs = String(inputs["~rulings"] ?? "").split(",");
    const others = pairs.filter((pair) => pair && !pair.startsWith(`${RULING}:`));
    inputs["~rulings"] = [...others, `${RULING}:${reading}`].join(",");
  }
}

/**
 * Encumbrance starts above twice Body. The importer does the same to an export of version 1.
 * @param {Entry} entry
 */
function weigh({ characters }) {
  for (const saved of Array.isArray(characters) ? characters : []) {
    const { body = 1, ballistic = 0, impact = 0, encumbrance } = saved?.character ?? {};
    if (Math.max(ballistic, impact) > 2 * body && encumbrance === undefined) saved.character.unweighed = true;
  }
}

/** @param {unknown} calculator */
const isThreeD6 = (calculator) => String(calculator).startsWith("three_d6.");

/**
 * Removes the old input, and gives the reading that it chose, if any.
 * @param {any} inputs
 * @param {string} name
 */
function taken(inputs, name) {
  const given = inputs?.[name];
  delete inputs?.[name];
  return READINGS.get(String(given).trim().toLowerCase());
}
