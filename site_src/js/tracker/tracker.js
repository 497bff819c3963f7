// @ts-check
// The encounter tracker. Python applies each action and words the result; this joins the parts of the page.

import { all, button, closest, obey, one, setText } from "../page/dom.js";
import { warn } from "../page/notices.js";
import { python, showPythonStatus } from "../page/python.js";
import { t } from "../page/site.js";
import { ignoreSecondTap } from "../page/taps.js";
import { follow } from "../store/storage.js";
import { Attack } from "./attack.js";
import { Correction } from "./correction.js";
import { mountInitiative } from "./initiative.js";
import { playKey } from "./keys.js";
import { Moves } from "./moves.js";
import { Order } from "./order.js";
import { Record } from "./record.js";
import { mountRecruits } from "./recruits.js";
import { Session } from "./session.js";
import { Shelf } from "./shelf.js";

// With room for it beside the order, the attack of whoever is acting is always open.
const SIDE_BY_SIDE = matchMedia("(min-width: 60em)");
const NOBODY = { heading: "", combatants: [], html: [], acting: null, moves: {}, settings: {}, log: [] };

export class Tracker {
  /** @type {string | null} The stored fight that the open attack was aimed in. */
  aimedIn = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.game = root.dataset.tracker ?? "";
    this.session = new Session(this.game, (reply, playedHere) => this.show(reply, playedHere));
    this.order = new Order(one(".combatants", root));
    this.moves = new Moves(this);
    this.attack = new Attack(this);
    this.shelf = new Shelf(this);
    this.record = new Record(this);
    this.showInitiative = mountInitiative(this);
    this.correction = new Correction(this);
    /** @type {HTMLDetailsElement} */
    this.adding = one("[data-adding]", root);
    this.showRecruits = mountRecruits(this);
    const { session } = this;
    obey(root, {
      select: ({ dataset: { who = "" } }) => this.select(who === session.selected ? null : who),
      next: () => this.act({ do: "next" }),
      undo: async () => this.showError((await session.undo()).error?.message),
      redo: async () => this.showError((await session.redo()).error?.message),
      attack: (pressed) => this.openAttack(pressed.closest(".moves") ? session.selected : session.fight.acting),
      edit: () => this.correction.open(),
    });
    root.addEventListener("click", (event) => {
      const move = closest(event, "[data-on-turn]")?.dataset.onTurn;
      if (move) this.act({ do: move, who: session.fight.acting });
    });
    follow(root, /^(fights|encounter)/, () => session.inTurn(async () => session.isStale && session.reopen()));
    follow(root, /^settings$/, () => this.followSettings());
    showPythonStatus(root);
    session.refresh();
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
   * @param {string} label
   * @param {string | null} encounter
   * @param {object[]} actions
   */
  async begin(label, encounter, actions = []) {
    ignoreSecondTap();
    const reply = await this.session.begin(label, encounter, actions);
    this.showError(reply.error?.message);
    if (reply.error) return reply;
    const waitsForFoes = reply.combatants.every((/** @type {{ player: boolean }} */ { player }) => player);
    this.adding.open = waitsForFoes;
    (waitsForFoes ? this.adding : this.root).scrollIntoView({ block: waitsForFoes ? "nearest" : "start" });
    return reply;
  }

  /** @param {string | null} who */
  async select(who) {
    this.session.selected = who;
    this.correction.close();
    await this.session.refresh();
    // As much of the panel as fits, but never at the cost of the name.
    if (who)
      for (const part of [this.moves.panel, this.order.rows.get(who)?.button])
        part?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string | null} who */
  openAttack(who) {
    this.aimedIn = this.session.seen.text;
    this.attack.open(who);
    this.showAttack();
  }

  showAttack() {
    this.root.classList.toggle("attacking", Boolean(this.attack.who));
    if (this.attack.who && !SIDE_BY_SIDE.matches) this.attack.panel.scrollIntoView({ block: "start" });
  }

  closeAttack() {
    const { session } = this;
    if (session.selected) this.select(null);
    if (SIDE_BY_SIDE.matches && this.attack.who === session.fight?.acting && !this.attack.touched) return;
    this.openAttack(SIDE_BY_SIDE.matches ? session.fight?.acting : null);
    if (!SIDE_BY_SIDE.matches) this.root.scrollIntoView({ block: "start" });
    this.showActing();
  }

  showActing() {
    this.order.rows.get(this.session.fight?.acting)?.item.scrollIntoView({ block: "nearest" });
  }

  followSettings() {
    if (this.session.fight) this.moves.show(this.session.fight);
    if (this.attack.who) this.attack.preview();
  }

  /** @param {string | undefined} message */
  showError(message) {
    const line = one("[data-tracker-error]", this.root);
    setText(
      line,
      message || (this.session.isSaved ? "" : t("This fight is not being saved. Export it before you leave.")),
    );
    if (message) line.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {any} reply
   * @param {boolean} playedHere
   */
  show(reply, playedHere) {
    const { root, session } = this;
    const fight = reply.error ? NOBODY : reply;
    const heading = one("[data-heading]", root);
    const moved = heading.textContent !== fight.heading;
    root.dataset.state = "live";
    showPythonStatus(root);
    this.showError(reply.error?.message);
    setText(heading, fight.heading);
    setText(one("[data-fight-name]", root), fight.title ?? "");
    setText(one("[data-ending]", root), fight.ending ?? "");
    this.order.show(fight, session.selected);
    this.moves.show(fight);
    this.correction.show();
    this.showTurn(fight);
    this.shelf.show();
    this.record.show(fight);
    this.showInitiative();
    this.showRecruits();
    if (!fight.combatants.length) this.adding.open = true;
    else if (moved && fight.started) this.adding.open = false;
    if (this.aimedIn !== session.seen.text) {
      one("[data-link]", root).hidden = true;
      this.followAttack(fight, moved, playedHere);
      this.aimedIn = session.seen.text;
    }
    if (moved && !this.adding.open) this.showActing();
  }

  /**
   * Dice that were rolled are never dropped without a word.
   * @param {any} fight
   * @param {boolean} moved The turn has passed.
   * @param {boolean} playedHere
   */
  followAttack(fight, moved, playedHere) {
    if (!moved && this.attack.resume()) return;
    const rolled = this.attack.unapplied.read();
    this.openAttack(SIDE_BY_SIDE.matches ? fight.acting : null);
    if (!rolled) return;
    const reopen = async () => {
      if (await this.attack.unapplied.reopen(rolled)) this.showAttack();
      else warn("unapplied", t("An attack by {name} was rolled, but can no longer be applied.", rolled));
    };
    if (!playedHere) return void reopen();
    this.attack.unapplied.forget();
    const back = button(t("Bring back"), () => (banner.remove(), reopen()));
    const banner = warn("unapplied", t("An attack by {name} was rolled, and not applied.", rolled), back);
  }

  /** @param {any} fight */
  showTurn(fight) {
    const { root, session } = this;
    const steps = { undo: session.hopBack?.label ?? fight.undo, redo: session.hopForth?.label ?? fight.redo };
    for (const [name, step] of Object.entries(steps)) {
      const pressable = one(`[data-do=${name}]`, root);
      setText(one("small", pressable), step ?? "");
      pressable.toggleAttribute(name === "undo" ? "disabled" : "hidden", !step);
    }
    one(".turn", root).hidden = !fight.combatants.length && !steps.undo && !steps.redo;
    one("[data-do=next]", root).toggleAttribute("disabled", !fight.combatants.length);
    const [attack, aim] = [one(".turn [data-do=attack]", root), fight.aims?.[fight.acting]];
    attack.toggleAttribute("disabled", !aim?.target);
    attack.classList.toggle("primary", Boolean(aim?.ready));
    one("[data-do=next]", root).classList.toggle("primary", !aim?.ready);
    for (const part of all("[data-if-empty]", root)) part.hidden = fight.combatants.length > 0;
    for (const part of all("[data-if-peopled]", root)) part.hidden = !fight.combatants.length;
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
