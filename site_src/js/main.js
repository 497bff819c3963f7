// Start Python before anything else, then bring each page to life as Material shows it.

showUnits();
python.onChange = () => {
  wakeCalculators();
  tracker?.wake();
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
