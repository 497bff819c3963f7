// @ts-check
// A saved fight in a few words.

import { t } from "../page/site.js";

const NAMES_SHOWN = 4;

/** @param {{ title: string, names: string[] }} fight */
export function caption({ title, names }) {
  const cast = names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? "…" : "");
  return [title, cast].filter(Boolean).join(" · ") || t("A fight with nobody in it");
}
