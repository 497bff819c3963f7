// @ts-check
// The store of this page. It follows other tabs, and says so when it cannot keep something.

import { button, saveFile } from "../page/dom.js";
import { warn } from "../page/notices.js";
import { t } from "../page/site.js";
import { backup } from "./backup.js";
import { PREFIX, Store } from "./store.js";

export const store = new Store(
  () => localStorage,
  (trouble, name) => {
    const message = {
      full: t("Not saved: this browser's storage is full."),
      blocked: t("Not saved: this browser blocks storage."),
      unreadable: t("Not saved: what is stored here is damaged, or comes from a newer Paravent."),
    }[trouble];
    const setAside = button(t("Set it aside"), () => store.setAside(name) && warning.remove());
    const warning = warn("storage", message, button(t("Export"), saveBackup), trouble === "unreadable" ? setAside : "");
  },
);

export function saveBackup() {
  const day = new Date().toLocaleDateString("sv");
  saveFile(`paravent-${day}.json`, new Blob([backup(store)], { type: "application/json" }));
}

/**
 * Call `changed` for as long as `node` is on the page.
 * @param {Node} node
 * @param {RegExp} names
 * @param {() => void} changed
 */
export function follow(node, names, changed) {
  /** @param {string | null} name */
  const watcher = (name) => {
    if (!node.isConnected) store.watchers.delete(watcher);
    else if (name === null || names.test(name)) changed();
  };
  store.watchers.add(watcher);
}

/** Lets go of the watchers of a page that is gone. */
export const forgetLastPage = () => store.changed("");

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) store.changed(key?.slice(PREFIX.length) ?? null);
});
// Safari brings a page back as it was, and it has missed every change since.
addEventListener("pageshow", ({ persisted }) => persisted && store.changed(null));
