// @ts-check
// A saved fight in a few words.

import { t } from "../page/site.js";

const NAMES_SHOWN = 4;

/** @param {{ title: string, names: string[] }} fight */
export function caption({ title, names }) {
  const stems = names.map((name) => name.replace(/ \d+$/, ""));
  const kinds = [...new Set(stems)].map((stem) => {
    const alike = stems.filter((other) => other === stem).length;
    return alike > 1 ? `${stem} ×${alike}` : names[stems.indexOf(stem)];
  });
  const cast = kinds.slice(0, NAMES_SHOWN).join(", ") + (kinds.length > NAMES_SHOWN ? "…" : "");
  return [title, cast].filter(Boolean).join(" · ") || t("A fight with nobody in it");
}
