// @ts-check
// The ticks by which a table chooses its own reading, and the passages that it then plays otherwise.

import { all, closest, element, one } from "../page/dom.js";
import { t } from "../page/site.js";
import { OURS, chooseReadings, readings } from "../store/settings.js";
import { follow } from "../store/storage.js";

document.addEventListener("change", (event) => {
  /** @type {HTMLInputElement | null} */
  const tick = closest(event, "input[data-ruling]");
  if (tick) chooseReadings({ [tick.dataset.ruling ?? ""]: tick.checked ? tick.value : OURS });
});

export function showSwitches() {
  const chosen = readings();
  /** @type {HTMLInputElement[]} */
  const ticks = all(".decision input[data-ruling]");
  for (const tick of ticks) tick.checked = chosen[tick.dataset.ruling ?? ""] === tick.value;
  for (const mark of all(".otherwise")) mark.remove();
  for (const link of all("a.ruling[data-switch]")) {
    if ((chosen[link.dataset.switch ?? ""] ?? OURS) === OURS) continue;
    link.after(element("mark", { className: "otherwise" }, t("Your table plays this otherwise.")));
  }
}

export function mountSwitches() {
  follow(one("article"), /^settings$/, showSwitches);
  showSwitches();
}
