// @ts-check
// The pages that are more than rules and calculators. This is a script of its own, which only they load.

import { mountBackup } from "./backup/page.js";
import { mountCharacters } from "./characters/page.js";
import { mountForecast } from "./forecast/page.js";
import { mountOwnSheet, wakeOwnSheet } from "./own/page.js";
import { keepAwake } from "./page/awake.js";
import { all } from "./page/dom.js";
import { showPythonStatus } from "./page/python.js";
import { tools } from "./page/tools.js";
import { mountPlayers } from "./players/page.js";
import { mountTableRules } from "./rulings/table.js";
import { Screen } from "./screen/screen.js";
import { mountTracker, wakeTracker } from "./tracker/tracker.js";

tools.mount = () => {
  keepAwake();
  mountTracker();
  mountOwnSheet();
  mountPlayers();
  mountCharacters();
  mountForecast();
  mountBackup();
  for (const root of all("[data-screen]")) new Screen(root);
  for (const root of all("[data-table-rules]")) mountTableRules(root);
};

tools.wake = () => {
  wakeTracker();
  wakeOwnSheet();
  for (const panel of all("[data-characters], [data-forecast], [data-players][data-state=static]"))
    showPythonStatus(panel);
};
