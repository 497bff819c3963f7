// @ts-check
// The players' screen. It follows the open fight from another window, or shows the one that a link holds.

import { isShared, unpacked } from "../address/fragment.js";
import { keepAwake } from "../page/awake.js";
import { element, one, patchChildren } from "../page/dom.js";
import { python, showPythonStatus } from "../page/python.js";
import { t } from "../page/site.js";
import { Fights } from "../store/fights.js";
import { follow, store } from "../store/storage.js";
import { drawn } from "./view.js";

const [FORMAT, VERSION] = ["paravent-players", 1];
const LINES_SHARED = 1;

/** @param {import("./view.js").View} view */
export const sharedView = (view) =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...view, log: view.log.slice(-LINES_SHARED) });

/** @param {string} hash */
async function fromLink(hash) {
  try {
    const view = JSON.parse((await unpacked(hash)) ?? "");
    if (view.format === FORMAT && view.version === VERSION) return drawn(view);
  } catch {
    // Told below, like any other link that cannot be read.
  }
  return [element("p", { className: "waiting" }, t("This link is damaged or incomplete. Ask for it again."))];
}

/** @param {string} game */
async function live(game) {
  const reply = await python.answer({
    tracker: game,
    encounter: store.readText(new Fights(store, game).open),
    view: "players",
  });
  return drawn(reply.error ? { ...reply, combatants: [] } : reply);
}

let revision = 0;

async function show() {
  /** @type {HTMLElement | null} */
  const root = document.querySelector("[data-players]");
  if (!root) return;
  const asked = (revision += 1);
  const parts = await (isShared(location.hash) ? fromLink(location.hash) : live(root.dataset.players ?? ""));
  if (asked !== revision) return;
  patchChildren(one("[data-view]", root), element("div", {}, ...parts));
  root.dataset.state = "live";
  one(".status", root).replaceChildren();
  keepAwake(isShared(location.hash) ? null : root);
}

export function mountPlayers() {
  /** @type {HTMLElement | null} */
  const root = document.querySelector("[data-players]");
  if (!root) return;
  showPythonStatus(root);
  follow(root, /^(fights|encounter|settings)/, show);
  show();
}

addEventListener("hashchange", show);
