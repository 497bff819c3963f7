// @ts-check
// A game's actions and their forms, as the build describes them.

import { loadScript } from "../page/dom.js";
import { HOME } from "../page/site.js";

/**
 * @typedef {object} Entry
 * @property {string} label
 * @property {string | null} group
 * @property {string} form The first of its forms. The weapon may call for another.
 * @property {boolean} direct It asks for nothing, so one tap plays it.
 * @property {boolean} odds
 * @property {boolean} onTurn
 * @property {string} rule
 */
/**
 * @typedef {object} Layout
 * @property {string} rule
 * @property {"one" | "many" | null} target
 * @property {"foes" | "friends" | "anyone" | null} among
 * @property {boolean} together
 * @property {string[]} dice
 * @property {string[]} shared The dice that are rolled, and the offers that are answered, once for everybody.
 * @property {string[]} lasting
 * @property {Record<string, string>} picks
 * @property {string | null} focus
 * @property {[string, [string, string][]] | null} zone An input that one tap gives to a target, and its options.
 * @property {string} main
 * @property {string} offered
 * @property {string} asks
 */
/** @typedef {{ groups: Record<string, string>, actions: Record<string, Entry>, forms: Record<string, Layout> }} Catalogue */

export const ATTACK = "resolve";
export const TEST = "test";

/**
 * @param {string} game
 * @param {string} path
 * @returns {Promise<Catalogue>}
 */
export async function loadCatalogue(game, path) {
  const loaded = () => Reflect.get(window, "paraventActions")?.[game];
  if (!loaded()) await loadScript(new URL(path, HOME));
  return loaded();
}
