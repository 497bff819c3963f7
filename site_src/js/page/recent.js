// @ts-check
// The game and the fight last used, which the home page leads back to.

import { Fights, described } from "../store/fights.js";
import { store } from "../store/storage.js";
import { all, one, setText } from "./dom.js";
import { SITE } from "./site.js";

export function mountRecent() {
  const here = one("[data-page-of]").dataset.pageOf ?? "";
  const last = store.read("recent").game;
  // Not worth a warning where storage is full or blocked.
  if (here in SITE.settings && here !== last) store.commit([store.edit("recent", ["game"], here)], { quiet: true });
  for (const part of all("[data-recent]").filter(({ dataset }) => dataset.recent === last)) {
    const { title, names } = described(store.readText(new Fights(store, last).open));
    part.hidden = false;
    one("[data-resume]", part).hidden = !names.length;
    setText(one("[data-resume] span", part), title || names.slice(0, 3).join(", "));
  }
}
