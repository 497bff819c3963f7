// @ts-check
// A player's own sheet: a fight with a cast of one, whose sheet is the saved character.

import { takeHandedOver } from "../actions/handover.js";
import { currentQuery, editAddress } from "../address/address.js";
import { linkTo } from "../address/fragment.js";
import { Printer } from "../characters/printer.js";
import { freshSeed } from "../forms/dice.js";
import { button, obey, one } from "../page/dom.js";
import { python, showPythonStatus } from "../page/python.js";
import { shareLink } from "../page/sharing.js";
import { ignoreSecondTap } from "../page/taps.js";
import { Characters } from "../store/characters.js";
import { newId, same } from "../store/edits.js";
import { OwnFight, withoutHistory } from "../store/fights.js";
import { follow, store } from "../store/storage.js";
import { playKey } from "../tracker/keys.js";
import { Play } from "../tracker/play.js";

/** @import { Character } from "../store/characters.js" */

const ONLY = "1";

class OwnSheet extends Play {
  /** @type {Record<string, unknown> | null} Their sheet in the fight, as last shown. */
  shown = null;

  /**
   * @param {HTMLElement} root
   * @param {Characters} saved
   * @param {string} id
   */
  constructor(root, saved, id) {
    super(root, new OwnFight(store, saved.game, id));
    this.saved = saved;
    this.id = id;
    this.session.alone = ONLY;
    this.printer = new Printer(root, saved.game, () => saved.find(id));
    this.printer.prepareSoon();
    obey(root, {
      initiative: () => (ignoreSecondTap(), this.act({ do: "roll_initiative" }, { roll: freshSeed() })),
      send: () => this.send(),
      print: () => this.printer.print(saved.find(id) ?? []),
    });
    follow(root, /^characters/, () => this.followCharacter());
    this.followCharacter().then(() => takeHandedOver(this));
  }

  /** Give the fight the character as they are saved now. */
  followCharacter() {
    const { session } = this;
    return session.inTurn(async () => {
      const character = this.saved.find(this.id)?.character;
      this.shown = null;
      await session.reopen();
      if (!character || !session.fight) return;
      const action = session.fight.sheet ? { do: "correct", who: ONLY, character } : { do: "add", character };
      const { reply } = await session.onStored({ action }, session.shown);
      if (reply.error) return this.showError(reply.error.message);
      if (same(reply.sheet.character, session.fight.sheet?.character)) return;
      // The arrival and the edits are not steps of play, and undoing one would only bring it again.
      const to = JSON.stringify({
        ...reply.encounter,
        actions: reply.encounter.actions.slice(0, -1),
        undo: [],
        redo: [],
      });
      await store.commit([{ name: session.shown, path: [], from: session.seen.text, to }], { mayWait: true });
      await session.reopen();
    });
  }

  /**
   * @param {any} fight
   * @param {boolean} playedHere
   */
  show(fight, playedHere) {
    super.show(fight, playedHere);
    const [before, now] = [this.shown, (this.shown = fight.sheet?.character ?? null)];
    if (!playedHere || !before || !now || !this.saved.find(this.id)) return;
    // What play does to the sheet, such as a skill that improves, is the character's to keep.
    const changed = Object.keys({ ...before, ...now }).filter((name) => !same(before[name], now[name]));
    if (changed.length) store.change(changed.map((name) => this.saved.edit([this.id, "character", name], now[name])));
  }

  send() {
    const text = JSON.stringify(withoutHistory(this.session.fight.encounter));
    const file = { name: `paravent-${this.game}.json`, text };
    shareLink(one("[data-link]", this.root), linkTo(text, "../tracker/"), { file, code: true });
  }
}

/** @type {OwnSheet | null} */
let sheet = null;

export function mountOwnSheet() {
  /** @type {HTMLElement | null} */
  const root = document.querySelector("[data-own]");
  sheet = null;
  if (!root) return;
  const saved = new Characters(store, root.dataset.own ?? "");
  const choosing = one("[data-choose]", root);
  const open = (/** @type {string} */ id) => {
    choosing.hidden = true;
    editAddress((query) => query.set("character", id));
    sheet = new OwnSheet(root, saved, id);
  };
  const keep = async (/** @type {Character} */ character) => {
    const id = newId();
    await store.change([saved.edit([id], { id, character })]);
    open(id);
  };
  const party = saved.all().filter(({ character }) => character.player);
  const wanted = saved.find(currentQuery().get("character") ?? undefined) ?? (party.length === 1 && party[0]);
  if (wanted) return open(wanted.id);
  /** @type {Character[]} */
  const samples = party.length ? [] : JSON.parse(root.dataset.samples ?? "[]");
  one("[data-characters-at-hand]", root).replaceChildren(
    ...party.map(({ id, character }) => button(character.name, () => open(id))),
    ...samples
      .filter(({ player }) => player)
      .map((sample) => button(sample.name, () => (ignoreSecondTap(), keep(sample)))),
  );
  [choosing.hidden, root.dataset.state] = [false, "live"];
}

export function wakeOwnSheet() {
  if (!sheet) return;
  showPythonStatus(sheet.root);
  if (python.state === "ready" && sheet.session.fight) sheet.session.refresh();
}

addEventListener("keydown", (event) => sheet && playKey(sheet, event), true);
