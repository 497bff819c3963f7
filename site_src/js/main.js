// @ts-check
// Start Python before anything else, then bring each page to life as Material shows it.

import { beginAddress, keepInputsOnJump } from "./address/address.js";
import { mountLinkBoxes } from "./address/pasted.js";
import { calculatorIn, mountCalculators, noteCalculatorsPage, wakeCalculators } from "./calculators/mounting.js";
// Here, as it must hear Back before Material does.
import { forgetSpareEntry } from "./page/back.js";
import { one } from "./page/dom.js";
import { openLargeFile } from "./page/downloads.js";
import { completeDiskLink } from "./page/navigation.js";
import { offline } from "./page/offline.js";
import { holdPlace } from "./page/place.js";
import { python } from "./page/python.js";
import { mountRecent } from "./page/recent.js";
import { mountTables } from "./page/tables.js";
import { mountTools, tools } from "./page/tools.js";
import { beginVisit } from "./page/visits.js";
import { mountSwitches } from "./rulings/switches.js";
import { mountPins } from "./screen/pins.js";
import { mountSearch } from "./search/search.js";
import { gatherPages } from "./store/gathering.js";
import { mountKeeping, protectOnceWorthKeeping } from "./store/keeping.js";
import { switchUnits } from "./store/settings.js";
import { RELAYED, forgetLastPage, resumeUnsaved, store } from "./store/storage.js";

const BUSY_MS = 100;

resumeUnsaved();
protectOnceWorthKeeping();
python.onChange = () => {
  // A page that is still being read wakes as it is mounted.
  if (document.readyState !== "loading") {
    wakeCalculators();
    tools.wake();
  }
  if (python.state !== "loading") saveOnceAnswered();
};
python.start();

/** Saving for offline use never competes with the first answers. */
function saveOnceAnswered() {
  setTimeout(() => (python.waiting.size ? saveOnceAnswered() : offline.start()), BUSY_MS);
}

function mountHeader() {
  one("[data-units-switch]").addEventListener("click", switchUnits);
  // Material's menu button is a label, which a keyboard cannot reach.
  const menu = one("[data-drawer]");
  Object.assign(menu, { tabIndex: 0, role: "button", ariaLabel: menu.dataset.drawer });
  menu.addEventListener("keydown", ({ key }) => key === " " && menu.click());
  mountSearch();
}

function mountPage() {
  forgetLastPage();
  forgetSpareEntry();
  beginVisit();
  beginAddress();
  noteCalculatorsPage();
  mountTables(document);
  mountPins((piece) => calculatorIn(piece)?.kept.pinned());
  mountCalculators();
  mountSwitches();
  mountKeeping();
  mountLinkBoxes();
  mountRecent();
  offline.show();
  mountTools(holdPlace);
}

// In this order: a link on disk is within the page only once it names the page's file.
for (const listener of [completeDiskLink, keepInputsOnJump, openLargeFile])
  document.addEventListener("click", listener, true);
document.addEventListener("DOMContentLoaded", async () => {
  mountHeader();
  if (RELAYED) {
    await store.vault.opening;
    gatherPages();
  }
  // @ts-expect-error: Material declares it.
  window.document$.subscribe(mountPage);
});
