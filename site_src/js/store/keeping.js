// @ts-check
// Help the browser keep what a player has made, and back it up.

import { all, element, one, setText } from "../page/dom.js";
import { warn } from "../page/notices.js";
import { HOME, ON_DISK, t } from "../page/site.js";
import { restore } from "./backup.js";
import { remember, settings } from "./settings.js";
import { saveBackup, store } from "./storage.js";

const LARGEST_BACKUP = 20_000_000;

/** Asking sooner would bring up Firefox's question with nothing at stake. */
export function protectOnceWorthKeeping() {
  /** @param {string | null} name */
  const watcher = (name) => {
    if (!/^(encounter|characters|screen)/.test(name ?? "")) return;
    store.watchers.delete(watcher);
    navigator.storage?.persist?.();
    advise();
  };
  store.watchers.add(watcher);
}

function advise() {
  const link = (/** @type {string} */ heading, /** @type {string} */ words) =>
    element("a", { href: new URL(`downloads/#${heading}`, HOME).href }, words);
  if (ON_DISK && navigator.userAgent.includes("Firefox/")) {
    warn(
      "disk",
      t("From disk, Firefox saves for each page apart: other pages will not see this."),
      link("backup", t("Back up")),
    );
  }
  const inIosBrowser = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  if (inIosBrowser && !settings().installAdvised) {
    const advice = t(
      "Safari erases this after a week without a visit. To keep it, tap Share, then Add to Home Screen.",
    );
    const banner = warn("install", advice, link("installed", t("More")));
    banner.addEventListener("click", () => remember({ installAdvised: "yes" }));
  }
}

export function mountBackup() {
  for (const root of all("[data-backup]")) {
    /** @type {HTMLInputElement} */
    const picker = one("[type=file]", root);
    one("[data-do=backup]", root).onclick = saveBackup;
    one("[data-do=restore]", root).onclick = () => picker.click();
    picker.onchange = async () => {
      const [file] = picker.files ?? [];
      if (!file) return;
      const said = {
        restored: t("Restored. What was already here is still here."),
        foreign: t("This is not a whole Paravent backup. Nothing has changed."),
        newer: t("This backup comes from a newer Paravent. Update the site to open it."),
        full: t("There is no room for it in this browser. Nothing has changed."),
      };
      setText(
        one("[role=status]", root),
        said[file.size > LARGEST_BACKUP ? "full" : restore(store, await file.text())],
      );
      picker.value = "";
    };
  }
}
