// @ts-check
// The saved characters and the samples, each one tap from the fight.

import { all, button, obey, one } from "../page/dom.js";
import { t } from "../page/site.js";
import { ignoreSecondTap } from "../page/taps.js";
import { Characters } from "../store/characters.js";
import { follow, store } from "../store/storage.js";
import { mountJoining } from "./joining.js";

/** @import { Character } from "../store/characters.js" */
/** @import { Tracker } from "./tracker.js" */

const SAMPLE_FOES = 3;

/**
 * The samples stand in for whichever side the reader has nobody on.
 * @param {HTMLElement} root Holds the game's id and its samples.
 * @param {string} game
 * @returns {Character[]}
 */
export function charactersAtHand(root, game) {
  const saved = new Characters(store, game).all().map(({ character }) => character);
  /** @type {Character[]} */
  const samples = JSON.parse(root.dataset.samples ?? "[]");
  const standIns = samples.filter((sample) => !saved.some(({ player }) => player === sample.player));
  return [...saved, ...standIns].sort((a, b) => Number(b.player) - Number(a.player));
}

/**
 * Gives the function that keeps it in step with the fight.
 * @param {Tracker} tracker
 */
export function mountRecruits(tracker) {
  const { root, game, session } = tracker;
  const box = one("[data-recruits]", root);
  /** @type {HTMLInputElement[]} */
  const [copies, group, hidden] = ["copies", "group", "hidden"].map((name) =>
    one(`form[data-add] [name=${name}]`, root),
  );
  const joins = (/** @type {Character} */ character, inputs = {}) => ({ do: "add", character, inputs });

  /** The order grows above the chips, which must stay under the finger. */
  async function inPlace(/** @type {object} */ action) {
    const { top } = box.parentElement?.getBoundingClientRect() ?? { top: 0 };
    const reply = await tracker.act(action);
    if (!reply.error) scrollBy(0, (box.parentElement?.getBoundingClientRect().top ?? 0) - top);
    return reply;
  }

  async function recruit(/** @type {Character} */ character) {
    const reply = await inPlace(
      joins(character, { copies: copies.value, group: group.checked, hidden: hidden.checked }),
    );
    if (!reply.error) [copies.value, group.checked, hidden.checked] = ["", false, false];
  }

  function show() {
    const chips = charactersAtHand(root, game).map((character) =>
      Object.assign(
        button(character.name, () => recruit(character)),
        { className: character.player ? "player" : "" },
      ),
    );
    box.replaceChildren(...chips);
    one("[data-damaged]", root).hidden = !new Characters(store, game).isDamaged;
    showPartyButton();
  }

  /** A renamed hero is no longer known by name, so a party that looks whole is not offered again. */
  function showPartyButton() {
    one("[data-do=party]", root).hidden = all(".combatants > .player", root).length >= all(".player", box).length;
  }

  obey(root, {
    party: async () => {
      const present = new Set(session.fight?.combatants.map((/** @type {Character} */ { name }) => name));
      const party = charactersAtHand(root, game).filter(({ player, name }) => player && !present.has(name));
      ignoreSecondTap();
      for (const character of party) await inPlace(joins(character));
    },
    sample: () => {
      /** @type {Character[]} */
      const samples = JSON.parse(root.dataset.samples ?? "[]");
      const foes = samples.filter(({ player }) => !player).slice(0, 2);
      const cast = [
        ...samples.filter(({ player }) => player).map((one) => joins(one)),
        ...foes.map((one, at) => joins(one, at ? {} : { copies: SAMPLE_FOES, group: true })),
      ];
      tracker.begin(t("Sample fight"), null, [{ do: "name", inputs: { name: t("Sample fight") } }, ...cast]);
    },
  });
  follow(root, /^characters/, show);
  show();
  const showJoining = mountJoining(tracker);
  return () => (showPartyButton(), showJoining());
}
