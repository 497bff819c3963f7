// @ts-check
// The store of this page. It follows other tabs, and says so when it cannot keep something.

import { button, saveFile } from "../page/dom.js";
import { dismiss, warn } from "../page/notices.js";
import { ON_DISK, ROOT, t } from "../page/site.js";
import { backup } from "./backup.js";
import { isWorthKeeping, newId, undoing } from "./edits.js";
import { Relay } from "./relay.js";
import { session } from "./session.js";
import { Store } from "./store.js";
import { Vault } from "./vault.js";

/** @import { Edit } from "./edits.js" */

export const RELAYED = ON_DISK && navigator.userAgent.includes("Firefox/");

export const store = new Store(
  RELAYED ? new Relay(new URL("store.html", ROOT)) : Vault.ofThisPage(),
  (trouble, name, edits = []) => {
    if (trouble === "overtaken") {
      const again = () => store.change(edits.map((edit) => ({ ...edit, late: false, refused: false })));
      const insist = button(t("Make it anyway"), () => (again(), banner.remove()));
      const banner = warn(
        `overtaken-${newId()}`,
        t("A change was not made, as the same thing has changed since."),
        insist,
      );
      return banner;
    }
    if (trouble === "forked")
      return warn("forked", t("Another tab has played on in this fight. Your unsaved steps are now a separate fight."));
    const message = {
      full: t("Not saved: this browser's storage is full. Delete an old fight to make room."),
      blocked: t("Not saved: this browser blocks storage."),
      unreadable: t("Not saved: what is stored here is damaged, or comes from a newer Paravent."),
    }[trouble];
    const setAside = trouble === "unreadable" ? button(t("Set it aside"), () => store.setAside(name)) : "";
    return warn("storage", message, button(t("Export"), saveBackup), setAside);
  },
);

export function saveBackup() {
  const day = new Date().toLocaleDateString("sv");
  saveFile(`paravent-${day}.json`, new Blob([backup(store)], { type: "application/json" }));
}

/**
 * Say what was done, with a way back that spares whatever has changed since.
 * @param {string} message
 * @param {Edit[]} edits
 * @param {() => boolean} allowed
 */
export function offerUndo(message, edits, label = t("Undo"), allowed = () => true) {
  const back = button(label, () => allowed() && (store.change(undoing(edits)), banner.remove()));
  const banner = warn(`undo-${newId()}`, message, back);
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

let hadUnsaved = false;

/** The tab's own storage has room of its own, so what was refused outlives a reload. */
function noteUnsaved() {
  const { unsaved } = store;
  if (hadUnsaved || unsaved.length) session.write("unsaved", unsaved.length ? unsaved : null);
  if (hadUnsaved && !unsaved.length) dismiss("storage");
  hadUnsaved = unsaved.length > 0;
}

export async function resumeUnsaved() {
  store.watchers.add(noteUnsaved);
  /** @type {Edit[] | null} */
  const edits = session.read("unsaved");
  if (!edits) return;
  hadUnsaved = true;
  store.waiting.push(...edits);
  // A warning needs a page to stand on.
  await new Promise((shown) => document.addEventListener("DOMContentLoaded", shown));
  await store.flush(edits);
}

export function saveBeforeLeaving() {
  store.flushNow();
  for (const edit of store.waiting) edit.late = edit.refused = true;
  noteUnsaved();
}

addEventListener("pagehide", saveBeforeLeaving);
addEventListener("focus", () => store.unsaved.length && store.flush());
addEventListener("beforeunload", (event) => {
  if (!store.unsaved.length) return;
  saveBeforeLeaving();
  if (store.unsaved.some(({ name }) => isWorthKeeping(name))) event.preventDefault();
});
