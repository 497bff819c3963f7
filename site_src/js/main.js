// Start Python before anything else, then bring each page to life as Material shows it.

showUnits();
python.onChange = wakeCalculators;
python.start();

function mountHeader() {
  document.querySelector("[data-units-switch]").addEventListener("click", switchUnits);
  // Material's menu button is a label, which a keyboard cannot reach.
  const menu = document.querySelector("[data-drawer]");
  Object.assign(menu, { tabIndex: 0, role: "button", ariaLabel: menu.dataset.drawer });
  menu.addEventListener("keydown", ({ key }) => key === " " && menu.click());
}

document.addEventListener("click", keepInputsOnJump, true);
document.addEventListener("DOMContentLoaded", () => {
  mountHeader();
  document$.subscribe(() => {
    forgetPendingAddress();
    pointLanguageSwitch();
    mountTables();
    mountCalculators();
  });
});
