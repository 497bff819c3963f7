// @ts-check
// What this tab remembers of a page that it leaves: its open folds, and the settings that it knew.

import { session } from "../store/session.js";
import { settings } from "../store/settings.js";
import { follow } from "../store/storage.js";
import { all, one } from "./dom.js";

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let returning = ["back_forward", "reload"].includes(arrival?.type);
addEventListener("popstate", () => (returning = true));
addEventListener("click", () => (returning = false), true);

export const visit = {
  /** By Back, Forward or a reload. */
  returning: false,
  /** @type {Record<string, string>} The settings as they were on leaving, if the reader has come back. */
  knownSettings: {},
};

/** @param {HTMLElement} fold */
const foldName = (fold) => `${fold.closest("[id]")?.id} ${fold.className}`;

export function beginVisit() {
  const [name, article] = [`visit.${location.pathname}`, one("article")];
  const last = (returning && session.read(name)) || {};
  Object.assign(visit, { returning, knownSettings: last.settings ?? settings() });
  /** @type {() => HTMLDetailsElement[]} */
  const folds = () => all(".calculator details[class]", article);
  for (const fold of folds()) fold.open ||= Boolean(last.open?.includes(foldName(fold)));
  const note = () =>
    session.write(name, {
      settings: settings(),
      open: folds()
        .filter(({ open }) => open)
        .map(foldName),
    });
  article.addEventListener("toggle", note, true);
  follow(article, /^settings$/, note);
  note();
}
