// @ts-check
// Ask the browser to keep what a player has made. Where it will not promise to, a backup is one tap away.

import { all, button, element } from "../page/dom.js";
import { warn } from "../page/notices.js";
import { HOME, t } from "../page/site.js";
import { isWorthKeeping } from "./edits.js";
import { follow, saveBackup, store } from "./storage.js";
import { checksum } from "./vault.js";

const DAY_MS = 86_400_000;
/** Less than the week that Safari allows. */
const ADVICE_MS = 5 * DAY_MS;

const INSTALLED = matchMedia("(display-mode: standalone)").matches;
const IN_SAFARI = !INSTALLED && (navigator.vendor.startsWith("Apple") || "standalone" in navigator);

const work = () => store.names().filter(isWorthKeeping);
const sumOfWork = () => checksum(String(work().map((name) => store.readText(name))));
/** Today's play does not call for another. */
const isBackedUp = () => {
  const { sum, at } = store.read("keeping").backup ?? {};
  return Date.now() - at < DAY_MS || (Boolean(sum) && sum === sumOfWork());
};
const isPersisted = async () => Boolean(await navigator.storage?.persisted?.());

/** Asking sooner would bring up Firefox's question with nothing at stake. */
export function protectOnceWorthKeeping() {
  /** @param {string | null} name */
  const watcher = async (name) => {
    if (!isWorthKeeping(name ?? "")) return;
    store.watchers.delete(watcher);
    if (await navigator.storage?.persist?.()) return showRisk();
    if (!IN_SAFARI || Date.now() - (store.read("keeping").advised ?? 0) < ADVICE_MS) return undefined;
    note("advised", Date.now());
    const banner = warn(
      "install",
      risk(),
      button(t("Keep my work"), () => (banner.remove(), keepWork())),
    );
    return undefined;
  };
  store.watchers.add(watcher);
}

const risk = () =>
  IN_SAFARI
    ? t("Safari erases your characters and fights after seven days without a visit.")
    : t("This browser may erase your characters and fights when it runs short of room.");

/**
 * @param {string} key
 * @param {unknown} value
 */
const note = (key, value) => store.commit([store.edit("keeping", [key], value)], { quiet: true });

export function backUp() {
  saveBackup();
  note("backup", { sum: sumOfWork(), at: Date.now() });
}

function keepWork() {
  backUp();
  if (!IN_SAFARI) return;
  const next =
    navigator.maxTouchPoints > 0
      ? t(
          "Your backup is in Downloads. Now tap Share, then Add to Home Screen. The app starts empty, and will ask for it.",
        )
      : t("Your backup is in Downloads. Now choose File, then Add to Dock. The app starts empty, and will ask for it.");
  warn("install", next);
}

async function showRisk() {
  const [place] = all("[data-keeping]");
  if (!place) return;
  const persisted = await isPersisted();
  const empty = !work().length;
  place.hidden = empty ? !INSTALLED : persisted || isBackedUp();
  if (place.dataset.keeping === String(empty)) return;
  place.dataset.keeping = String(empty);
  const href = new URL("downloads/#backup", HOME).href;
  place.replaceChildren(
    element("span", {}, empty ? t("The app starts empty. Do you have a backup, or a link?") : risk()),
    empty ? element("a", { className: "button", href }, t("Bring my work in")) : button(t("Keep my work"), keepWork),
  );
}

export function mountKeeping() {
  const [place] = all("[data-keeping]");
  if (!place) return;
  follow(place, /^(keeping|characters|encounter|screen|forms)/, showRisk);
  showRisk();
}
