// @ts-check
// A fight in play, for a game master or for a cast of one. Python applies each action and words the result.

import { loadCatalogue } from "../actions/catalogue.js";
import { choice, showChances, showChoices } from "../actions/choices.js";
import { ActionPanel } from "../actions/panel.js";
import { keepAwake } from "../page/awake.js";
import { closeOnBack } from "../page/back.js";
import { all, button, obey, one, setText } from "../page/dom.js";
import { warn } from "../page/notices.js";
import { showPythonStatus } from "../page/python.js";
import { t } from "../page/site.js";
import { ignoreSecondTap } from "../page/taps.js";
import { follow } from "../store/storage.js";
import { CharacterPanel } from "./character.js";
import { Record } from "./record.js";
import { Session } from "./session.js";

/** @import { Catalogue } from "../actions/catalogue.js" */
/** @import { Draft } from "../actions/draft.js" */
/** @import { Fights } from "../store/fights.js" */

const NOBODY = {
  heading: "",
  combatants: [],
  html: [],
  acting: null,
  moves: {},
  leading: {},
  due: [],
  scene: [],
  log: [],
};

export class Play {
  /** @type {Catalogue} */
  catalogue = { groups: {}, actions: {}, forms: {} };
  /** @type {string | null} The stored fight that the open action was set up in. */
  aimedIn = null;
  turn = "";

  /**
   * @param {HTMLElement} root
   * @param {Fights} fights
   */
  constructor(root, fights) {
    this.root = root;
    this.game = fights.game;
    const session = new Session(fights, (reply, playedHere) =>
      this.show(reply.error ? { ...NOBODY, ...reply } : reply, playedHere),
    );
    this.session = session;
    session.inTurn(async () => (this.catalogue = await loadCatalogue(this.game, root.dataset.actions ?? "")));
    this.action = new ActionPanel(this);
    this.character = new CharacterPanel(this);
    this.record = new Record(this);
    /** @type {(step: () => Promise<any>) => () => unknown} */
    const once = (step) => async () => (ignoreSecondTap(), this.showError((await step()).error?.message));
    obey(root, {
      start: ({ dataset: { action = "", preset = "{}" } }) => this.start(action, JSON.parse(preset)),
      next: once(() => session.act({ do: "next" })),
      undo: once(() => session.undo()),
      redo: once(() => session.redo()),
    });
    follow(root, /^(fights|encounter)/, () => session.inTurn(async () => session.isStale && session.reopen()));
    follow(root, /^settings$/, () => this.action.isOpen && this.action.preview());
    showPythonStatus(root);
  }

  /**
   * @param {object} action
   * @param {object} parts
   */
  async act(action, parts = {}) {
    const reply = await this.session.act(action, parts);
    this.showError(reply.error?.message);
    return reply;
  }

  /**
   * One that asks for nothing is played at once, unless the rules object.
   * @param {string} name
   * @param {Partial<Draft>} preset
   */
  async start(name, preset) {
    ignoreSecondTap();
    if (this.catalogue.actions[name].direct) {
      const action = { do: name, who: preset.who?.length === 1 ? preset.who[0] : preset.who, due: preset.due };
      const { resolved, warnings } = await this.session.ask({ action, preview: true });
      if (resolved && !warnings.length) return this.finish(action);
    }
    return this.openAction(name, preset);
  }

  /**
   * @param {string} name
   * @param {Partial<Draft>} preset
   */
  openAction(name, preset) {
    this.aimedIn = this.session.seen.text;
    const shown = this.action.open(name, preset);
    this.action.focus();
    this.cover();
    return shown;
  }

  cover() {
    closeOnBack(() => this.root.isConnected && this.uncover());
  }

  /** Back was pressed. Says whether that closed anything. */
  uncover() {
    if (!this.action.isOpen) return false;
    this.dropRolled();
    this.closeAction();
    return true;
  }

  /** @param {object} action */
  async finish(action) {
    const reply = await this.act(action);
    if (!reply.error) this.closeAction();
    return reply;
  }

  closeAction() {
    this.action.close();
  }

  /** @param {string | undefined} message */
  showError(message) {
    const line = one("[data-play-error]", this.root);
    setText(
      line,
      message || (this.session.isSaved ? "" : t("This fight is not being saved. Export it before you leave.")),
    );
    if (message) line.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {any} fight
   * @param {boolean} playedHere
   */
  show(fight, playedHere) {
    const { root, session } = this;
    const moved = this.turn !== fight.heading;
    this.turn = fight.heading;
    root.dataset.state = "live";
    showPythonStatus(root);
    this.showError(fight.error?.message);
    this.character.show(fight);
    this.showTurn(fight);
    this.record.show(fight);
    keepAwake(fight.started && !fight.ending ? root : null);
    if (this.aimedIn === session.seen.text) return;
    this.aimedIn = session.seen.text;
    one("[data-link]", root).replaceChildren();
    this.followAction(moved, playedHere);
  }

  /**
   * The fight has changed under the open action. Dice that were rolled are never dropped without a word.
   * @param {boolean} moved The turn has passed.
   * @param {boolean} playedHere
   */
  followAction(moved, playedHere) {
    const { action } = this;
    const here = action.fight === this.session.seen.name && action.unapplied.namesIn(action.draft).every(Boolean);
    if (action.isOpen && action.touched && here && !moved) return void action.preview();
    const rolled = action.unapplied.read();
    if (playedHere) this.dropRolled();
    action.close();
    this.closeAction();
    if (rolled && !playedHere) this.bringBack(rolled);
  }

  dropRolled() {
    const rolled = this.action.unapplied.read();
    if (!rolled) return;
    this.action.unapplied.forget();
    const back = button(t("Bring back"), () => (banner.remove(), this.bringBack(rolled)));
    const banner = warn(
      "unapplied",
      t("Dice were rolled for {name}, and not applied.", { name: rolled.names[0] ?? "" }),
      back,
    );
  }

  /** @param {import("../actions/unapplied.js").Rolled} rolled */
  bringBack(rolled) {
    if (this.action.unapplied.stands(rolled)) return void this.openAction(rolled.draft.name, rolled.draft);
    this.action.unapplied.forget();
    warn("unapplied", t("Dice were rolled for {name}, but can no longer be applied.", { name: rolled.names[0] ?? "" }));
  }

  /** Whoever is acting, with those of their group who come after them. */
  inTurn() {
    /** @type {{ combatants: import("./order.js").Combatant[], acting: string }} */
    const { combatants, acting } = this.session.fight;
    const [first, ...later] = combatants.slice(combatants.findIndex(({ id }) => id === acting));
    return [first, ...later.filter(({ group, out }) => group && group === first.group && !out)].map(({ id }) => id);
  }

  /** @param {any} fight */
  showTurn(fight) {
    const { root, session, catalogue } = this;
    const { acting, combatants } = fight;
    const steps = { undo: session.hopBack?.label ?? fight.undo, redo: session.hopForth?.label ?? fight.redo };
    for (const [name, step] of Object.entries(steps)) {
      const pressable = one(`[data-do=${name}]`, root);
      setText(one("small", pressable), step ?? "");
      pressable.toggleAttribute(name === "undo" ? "disabled" : "hidden", !step);
    }
    const bar = one(".turn", root);
    bar.hidden = !combatants.length && !steps.undo && !steps.redo;
    one("[data-do=next]", root).toggleAttribute("disabled", !combatants.length);
    for (const roll of all("[data-do=initiative]", root)) roll.hidden = !fight.initiative_due;
    const due = fight.due.map((/** @type {{ who: string, do: string }} */ waiting) => {
      const { name } = combatants.find((/** @type {{ id: string }} */ { id }) => id === waiting.who);
      const made = choice(waiting.do, [`${name} · ${catalogue.actions[waiting.do].label}`], {
        who: [waiting.who],
        due: true,
      });
      return Object.assign(made, { className: "due" });
    });
    const onTurn = (fight.moves[acting] ?? []).filter((/** @type {string} */ name) => catalogue.actions[name].onTurn);
    const now = [...new Set([...(combatants.length > 1 ? (fight.leading[acting] ?? []) : []), ...onTurn])];
    const choices = now.map((name) => {
      const { label, direct, onTurn: shared } = catalogue.actions[name];
      return choice(name, [label], { who: direct && shared ? this.inTurn() : [acting] });
    });
    showChoices(one("[data-now]", bar), [...due, ...choices]);
    if (acting) showChances(bar, this, acting);
  }
}
