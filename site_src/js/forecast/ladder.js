// @ts-check
// "How many can they take?": the party's chance against 1, 2, 3… of one foe. A tap prepares that fight.

import { element, one, setText } from "../page/dom.js";
import { python } from "../page/python.js";
import { t } from "../page/site.js";
import { ignoreSecondTap } from "../page/taps.js";
import { Fights } from "../store/fights.js";
import { tableRules } from "../store/settings.js";
import { store } from "../store/storage.js";
import { sharpening } from "./runner.js";
import { MOST_A_SIDE } from "./sides.js";

/** @import { Character } from "../store/characters.js" */
/** @import { Forecast } from "./page.js" */

const FIGHTS_A_RUNG = 200;
const HOPELESS = 0.03;

/**
 * @param {Forecast} forecast
 * @param {Character} foe
 * @param {() => boolean} wanted
 */
export async function climb(forecast, foe, wanted) {
  const [party, list] = [forecast.sides.members(0), one("[data-rungs]", forecast.root)];
  list.replaceChildren();
  for (let count = 1, share = 1; count <= MOST_A_SIDE && share > HOPELESS && wanted(); count++) {
    const foes = Array(count).fill(foe);
    const [figure, margin] = [element("b"), element("small")];
    const onclick = () => prepare(forecast, party, foes);
    const rung = element(
      "button",
      { type: "button", onclick },
      element("span", {}, `${count} × ${foe.name}`),
      figure,
      margin,
    );
    list.append(element("li", {}, rung));
    for await (const reply of sharpening({ ...forecast.conditions(), sides: [party, foes] }, FIGHTS_A_RUNG, wanted)) {
      if (reply.error) return list.replaceChildren(element("li", { className: "error" }, reply.error.message));
      share = reply.values.wins[0] / reply.values.fights;
      rung.style.setProperty("--share", String(share));
      setText(figure, reply.outcomes[0].text);
      setText(margin, reply.outcomes[0].margin);
    }
  }
}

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
