// @ts-check
// From a forecast to the tracker.

import { one, setText } from "../page/dom.js";
import { python } from "../page/python.js";
import { t } from "../page/site.js";
import { ignoreSecondTap } from "../page/taps.js";
import { Fights } from "../store/fights.js";
import { tableRules } from "../store/settings.js";
import { store } from "../store/storage.js";

/** @import { Character } from "../store/characters.js" */
/** @import { Forecast } from "./page.js" */

/**
 * Keep these sides as a new fight, and go to the tracker.
 * @param {Forecast} forecast
 * @param {Character[]} party
 * @param {Character[]} foes
 */
export async function prepare(forecast, party, foes) {
  const { game, root } = forecast;
  ignoreSecondTap();
  forecast.stop();
  const joining = [party, foes].flatMap((side, number) =>
    [...new Set(side)].map((character) => ({
      do: "add",
      character: { ...character, player: number === 0 },
      inputs: { copies: side.filter((other) => other === character).length },
    })),
  );
  const name = t("Against {foes}", { foes: [...new Set(foes.map((foe) => foe.name))].join(", ") }).slice(0, 200);
  let encounter = null;
  for (const action of [{ do: "name", inputs: { name } }, ...joining]) {
    /** @type {any} */
    const reply = await python.answer({ tracker: game, encounter, action, ...tableRules(game) });
    if (reply.error) return setText(one("[data-forecast-error]", root), reply.error.message);
    encounter = reply.encounter;
  }
  if (await new Fights(store, game).add(JSON.stringify(encounter))) one("a[data-to-tracker]", root).click();
}
