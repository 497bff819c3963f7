// Start Python before anything else, then bring each page to life as Material shows it.

import { forgetPendingAddress, keepInputsOnJump, pointLanguageSwitch } from "./address/address.js";
import { mountCalculators, switchUnits, wakeCalculators } from "./calculators/calculator.js";
import { all } from "./page/dom.js";
import { completeDiskLink } from "./page/navigation.js";
import { offline } from "./page/offline.js";
import { python } from "./page/python.js";
import { mountTables } from "./page/tables.js";
import { mountPins } from "./screen/pins.js";
import { Screen } from "./screen/screen.js";
import { mountSearch } from "./search/search.js";
import { showUnits } from "./store/settings.js";
import { mountTracker, wakeTracker } from "./tracker/tracker.js";

showUnits();
python.onChange = () => {
  wakeCalculators();
  wakeTracker();
  // Saving for offline use waits for Python, so that it never competes with the first calculator.
  if (python.state !== "loading") offline.start();
};
python.start();

function mountHeader() {
  document.querySelector("[data-units-switch]").addEventListener("click", switchUnits);
  // Material's menu button is a label, which a keyboard cannot reach.
  const menu = document.querySelector("[data-drawer]");
  Object.assign(menu, { tabIndex: 0, role: "button", ariaLabel: menu.dataset.drawer });
  menu.addEventListener("keydown", ({ key }) => key === " " && menu.click());
  mountSearch();
}

// Material keeps a hold on each sidebar that it has shown, and so on the whole page around it.
let article = null;
function releaseLastPage() {
  if (!article?.isConnected) article?.remove();
  article = document.querySelector("article");
}

function mountPage() {
  releaseLastPage();
  forgetPendingAddress();
  pointLanguageSwitch();
  mountTables(document);
  mountPins();
  mountCalculators();
  mountTracker();
  for (const root of all("[data-screen]")) new Screen(root);
  offline.show();
}

document.addEventListener("click", keepInputsOnJump, true);
document.addEventListener("click", completeDiskLink, true);
document.addEventListener("DOMContentLoaded", () => {
  mountHeader();
  document$.subscribe(mountPage);
});
