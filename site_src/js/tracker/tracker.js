// @ts-check
// The game master's screen: the order of play, and the parts of the page around it.

import { ATTACK, TEST } from "../actions/catalogue.js";
import { takeHandedOver } from "../actions/handover.js";
import { all, obey, one, setText } from "../page/dom.js";
import { python, showPythonStatus } from "../page/python.js";
import { ignoreSecondTap } from "../page/taps.js";
import { Fights } from "../store/fights.js";
import { store } from "../store/storage.js";
import { Correction } from "./correction.js";
import { mountInitiative } from "./initiative.js";
import { playKey } from "./keys.js";
import { Order } from "./order.js";
import { Play } from "./play.js";
import { mountRecruits } from "./recruits.js";
import { Shelf } from "./shelf.js";

/** @import { Combatant } from "./order.js" */

// With room for it beside the order, the attack of whoever is acting is always open.
const SIDE_BY_SIDE = matchMedia("(min-width: 60em)");

export class Tracker extends Play {
  /** The open action is that attack, which nobody has asked for. */
  resting = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    super(root, new Fights(store, root.dataset.tracker ?? ""));
    this.order = new Order(one(".combatants", root));
    this.shelf = new Shelf(this);
    this.showInitiative = mountInitiative(this);
    this.correction = new Correction(this);
    /** @type {HTMLDetailsElement} */
    this.adding = one("[data-adding]", root);
    this.showRecruits = mountRecruits(this);
    const { session } = this;
    const onSelected = (/** @type {HTMLElement} */ { dataset }) => (
      ignoreSecondTap(),
      this.finish({ do: dataset.do, who: session.selected })
    );
    obey(root, {
      select: ({ dataset: { who = "" } }) => this.select(who === session.selected ? null : who),
      deselect: () => this.select(null),
      more: () => this.select(session.fight.acting, true),
      attack: () => this.start(ATTACK, { who: this.inTurn() }),
      "party-test": () => this.start(TEST, { who: this.party() }),
      edit: () => this.correction.open(),
      ...{ hide: onSelected, reveal: onSelected, remove: onSelected },
    });
    session.refresh().then(() => takeHandedOver(this));
  }

  /** @returns {Combatant[]} */
  get combatants() {
    return this.session.fight?.combatants ?? [];
  }

  party() {
    return this.combatants.filter(({ player, out }) => player && !out).map(({ id }) => id);
  }

  /**
   * @param {string} label
   * @param {string | null} encounter
   * @param {object[]} actions
   */
  async begin(label, encounter, actions = []) {
    ignoreSecondTap();
    const reply = await this.session.begin(label, encounter, actions);
    this.showError(reply.error?.message);
    if (reply.error) return reply;
    const waitsForFoes = reply.combatants.every((/** @type {Combatant} */ { player }) => player);
    this.adding.open = waitsForFoes;
    (waitsForFoes ? this.adding : this.root).scrollIntoView({ block: waitsForFoes ? "nearest" : "start" });
    return reply;
  }

  /**
   * @param {string | null} who
   * @param {boolean} atMenu
   */
  async select(who, atMenu = false) {
    const { session } = this;
    const before = session.selected;
    ignoreSecondTap();
    session.selected = who;
    this.correction.close();
    if (who) this.cover();
    await session.refresh();
    if (who && this.action.isOpen) this.dropRolled();
    if (who || !this.action.isOpen) this.closeAction();
    if (who) this.character.reveal(atMenu);
    else this.order.rows.get(String(before))?.button.focus({ preventScroll: true });
  }

  /** @type {Play["openAction"]} */
  openAction(name, preset) {
    this.resting = false;
    return super.openAction(name, preset);
  }

  uncover() {
    const covered = (this.action.isOpen && !this.resting) || Boolean(this.session.selected);
    if (covered) super.uncover();
    if (this.session.selected) this.select(null);
    return covered;
  }

  /** @param {object} action */
  async finish(action) {
    const { session } = this;
    const { selected } = session;
    session.selected = null;
    const reply = await super.finish(action);
    if (reply.error) session.selected = selected;
    else if (!this.action.isOpen) one(".turn .primary", this.root).focus({ preventScroll: true });
    return reply;
  }

  closeAction() {
    const { action, session } = this;
    const rests = SIDE_BY_SIDE.matches && !session.selected && session.fight?.aims[session.fight.acting]?.target;
    if (rests && this.resting && action.isOpen && !action.touched) return;
    action.close();
    this.resting = Boolean(rests);
    if (rests) action.open(ATTACK, { who: this.inTurn() });
  }

  showActing() {
    this.order.rows.get(this.session.fight?.acting)?.item.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {any} fight
   * @param {boolean} playedHere
   */
  show(fight, playedHere) {
    const { root, session } = this;
    const moved = this.turn !== fight.heading;
    if (!fight.combatants.some((/** @type {Combatant} */ { id }) => id === session.selected)) session.selected = null;
    setText(one("[data-heading]", root), fight.heading);
    setText(one("[data-fight-name]", root), [fight.title, ...fight.scene].filter(Boolean).join(" · "));
    setText(one("[data-ending]", root), fight.ending ?? "");
    this.order.show(fight, session.selected);
    super.show(fight, playedHere);
    this.correction.show();
    this.shelf.show(playedHere);
    this.showInitiative();
    this.showRecruits();
    if (!fight.combatants.length) this.adding.open = true;
    else if (moved && fight.started) this.adding.open = false;
    if (moved && !this.adding.open) this.showActing();
  }

  /** @param {any} fight */
  showTurn(fight) {
    const { root } = this;
    const [attack, aim] = [one(".turn [data-do=attack]", root), fight.aims?.[fight.acting]];
    attack.toggleAttribute("disabled", !aim?.target);
    attack.classList.toggle("primary", Boolean(aim?.ready));
    setText(one("small", attack), "");
    one("[data-do=next]", root).classList.toggle("primary", !aim?.ready);
    one("[data-do=more]", root).hidden = !fight.acting;
    for (const test of all("[data-do=party-test]", root)) test.hidden = !this.party().length;
    for (const part of all("[data-if-empty]", root)) part.hidden = fight.combatants.length > 0;
    for (const part of all("[data-if-peopled]", root)) part.hidden = !fight.combatants.length;
    super.showTurn(fight);
  }
}

/** @type {Tracker | null} */
let tracker = null;

export function mountTracker() {
  /** @type {HTMLElement | null} */
  const root = document.querySelector("[data-tracker]");
  tracker = root && new Tracker(root);
}

export function wakeTracker() {
  if (!tracker) return;
  showPythonStatus(tracker.root);
  if (python.state === "ready" && tracker.session.fight) tracker.session.refresh();
}

addEventListener("keydown", (event) => tracker && playKey(tracker, event), true);
addEventListener("hashchange", () => tracker?.shelf.offerShared());
addEventListener("beforeprint", () => tracker?.record.layOutPaper());
matchMedia("print").addEventListener("change", ({ matches }) => matches && tracker?.record.layOutPaper());
