// @ts-check
// When a saved fight was last played, and how far it had got.

import { element, setText } from "../page/dom.js";
import { SITE, t } from "../page/site.js";
import { store } from "../store/storage.js";

/** @type {Map<string | null, Promise<number | undefined>>} By a fight's text. Only Python can read its round. */
const rounds = new Map();

/** @param {string} name */
export function noteDay(name) {
  const today = new Date().toLocaleDateString("sv");
  if (store.valueAt("fights", ["days", name]) !== today)
    store.commit([store.edit("fights", ["days", name], today)], { quiet: true });
}

/**
 * @param {import("./session.js").Session} session
 * @param {string} name
 */
export function standingOf(session, name) {
  const [text, shown] = [store.readText(name), element("small")];
  const day = new Date(`${store.valueAt("fights", ["days", name])}T12:00`);
  const date = day.getTime() ? day.toLocaleDateString(SITE.lang, { dateStyle: "medium" }) : "";
  if (!rounds.has(text))
    rounds.set(
      text,
      session.ask({}, name).then(({ started, round }) => (started ? round : 0)),
    );
  setText(shown, date);
  rounds
    .get(text)
    ?.then((n) => setText(shown, [date, n ? t("round {n}", { n }) : t("not started")].filter(Boolean).join(" · ")));
  return shown;
}
