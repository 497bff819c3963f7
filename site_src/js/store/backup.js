// @ts-check
// One file with everything that this browser keeps.

import { isRecord } from "./edits.js";
import { checksum } from "./vault.js";

/** @import { Store } from "./store.js" */

const FORMAT = "paravent-backup";
/** It speaks of this browser, not of the player's work. */
const LOCAL = "keeping";

/** @param {Store} store */
export function backup(store) {
  const entries = store
    .names()
    .filter((name) => name !== LOCAL)
    .flatMap((name) => [
      [name, store.readText(name)],
      ...(store.waitingFor(name).length && store.isUnreadable(name) ? [[`unread.${name}`, store.vault.get(name)]] : []),
    ]);
  const checksums = Object.fromEntries(entries.map(([name, text]) => [name, checksum(text)]));
  return JSON.stringify({ format: FORMAT, version: 1, entries: Object.fromEntries(entries), checksums });
}

/**
 * `altered` names the entries that are not as they were saved. A cut can leave good JSON, with one hero's name on
 * the next one's figures.
 * @param {string} text
 * @returns {{ entries: Record<string, string>, altered: string[] } | "foreign" | "newer"}
 */
export function readBackup(text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return "foreign";
  }
  if (file?.format !== FORMAT) return "foreign";
  if (file.version > 1) return "newer";
  const { entries, checksums } = file;
  if (!isRecord(entries) || Object.values(entries).some((entry) => typeof entry !== "string")) return "foreign";
  const altered = Object.keys(checksums ?? {}).filter((name) => checksum(entries[name] ?? null) !== checksums[name]);
  return { entries, altered };
}
