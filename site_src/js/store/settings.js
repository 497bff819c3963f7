// @ts-check
// Remembered choices: the units, each game's own settings, and the table's readings of the rulings.

import { SITE } from "../page/site.js";
import { store } from "./storage.js";

export const OURS = "ours";

/** @returns {Record<string, string>} */
export const settings = () => ({ ...store.read("settings").choices });

/** @param {Record<string, string>} chosen */
export const choosing = (chosen) =>
  Object.entries(chosen).map(([name, value]) => store.edit("settings", ["choices", name], value));

/** @param {Record<string, string>} chosen */
export const remember = (chosen) => store.change(choosing(chosen));

export const units = () => (settings().units === "imperial" ? "imperial" : "metric");
const showUnits = () => (document.documentElement.dataset.units = units());
// The first watcher of all, as forms label their fields from it.
store.watchers.add((name) => (name === null || name === "settings") && showUnits());
showUnits();
export const switchUnits = () => remember({ units: units() === "metric" ? "imperial" : "metric" });

/**
 * The readings that the table has chosen, by "game.ruling".
 * @param {string} game All games' by default.
 */
export function readings(game = "", choices = settings()) {
  const chosen = Object.entries(SITE.switches).flatMap(([id, other]) => {
    const reading = choices[`ruling.${id}`];
    return id.startsWith(game) && [OURS, other].includes(reading) ? [[id, reading]] : [];
  });
  return /** @type {Record<string, string>} */ (Object.fromEntries(chosen));
}

/** @param {Record<string, string>} chosen */
export const chooseReadings = (chosen) =>
  remember(Object.fromEntries(Object.entries(chosen).map(([id, reading]) => [`ruling.${id}`, reading])));

/**
 * What a fight or a forecast is played under.
 * @param {string} game
 */
export function tableRules(game) {
  const choices = settings();
  const allowed = Object.entries(SITE.settings[game]).filter(([name, values]) =>
    values.includes(choices[`${game}.${name}`]),
  );
  const own = Object.fromEntries(allowed.map(([name]) => [name, choices[`${game}.${name}`]]));
  return { settings: own, rulings: readings(game, choices) };
}
