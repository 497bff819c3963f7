// @ts-check
// Where we are, and in which language.

/**
 * The build puts this around the bundle. `words` holds the scripts' English, translated and typeset.
 * `tools` is the second script.
 * `switches` gives each ruling's other reading. `settings` lists good values.
 * @type {{
 *   lang: string, otherLang: string, preview: boolean, tools: string, pages: string[], words: Record<string, string>,
 *   games: Record<string, string>, switches: Record<string, string>, settings: Record<string, Record<string, string[]>>,
 * }}
 */
// @ts-expect-error: no module declares it.
export const SITE = FROM_THE_BUILD;

export const HOME = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
export const ROOT = SITE.preview ? HOME : new URL("..", HOME);
export const ON_DISK = location.protocol === "file:";

/**
 * @param {string} english
 * @param {Record<string, string | number>} values
 */
export const t = (english, values = {}) =>
  (SITE.words[english] ?? english).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
