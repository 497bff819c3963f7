// @ts-check
// The saved fights: naming, switching, deleting, files and links.

import { dropFragment } from "../address/address.js";
import { isShared, linkTo, unpacked } from "../address/fragment.js";
import { button, element, folded, obey, one, saveFile, setText } from "../page/dom.js";
import { shareLink } from "../page/sharing.js";
import { t } from "../page/site.js";
import { sharedView } from "../players/page.js";
import { castOf, described, withoutHistory } from "../store/fights.js";
import { follow, offerUndo, store } from "../store/storage.js";
import { caption } from "./caption.js";
import { noteDay, standingOf } from "./standing.js";

/** @import { Combatant } from "./order.js" */
/** @import { Tracker } from "./tracker.js" */

/** @param {{ player: boolean }[]} combatants */
const isParty = (combatants) => combatants.length > 0 && combatants.every(({ player }) => player);

/**
 * The party is the same from one fight to the next.
 * @param {{ name: string, title: string, names: string[] }} fight
 */
function byFoes(fight) {
  const foes = castOf(store.readText(fight.name)).filter(({ sheet }) => !sheet.player);
  return foes.length ? { ...fight, names: foes.map(({ name }) => name) } : fight;
}

export class Shelf {
  /** @param {Tracker} tracker */
  constructor(tracker) {
    const { root, session } = (this.tracker = tracker);
    /** @type {HTMLDetailsElement} */
    this.fold = one("[data-shelf]", root);
    /** @type {HTMLInputElement[]} */
    const [title, picker] = ["[data-title]", "[type=file]"].map((selector) => one(selector, root));
    this.title = title;
    title.onchange = () => tracker.act({ do: "name", inputs: { name: title.value } });
    picker.onchange = () => this.import(picker);
    this.fold.ontoggle = () => this.show();
    obey(root, {
      clear: () => tracker.begin(t("New fight"), null),
      "next-fight": () => tracker.begin(t("New fight"), null, [{ do: "bring_party", from: session.seen.text }]),
      import: () => picker.click(),
      export: () => this.export(),
      share: () => this.shareWithPlayers(),
      "share-all": () => this.shareEverything(),
    });
    follow(root, /^encounter\./, () => this.show());
    this.offerShared();
  }

  /** @param {boolean} playedHere */
  show(playedHere = false) {
    const { session, root } = this.tracker;
    if (playedHere) noteDay(session.seen.name);
    if (this.title !== document.activeElement) this.title.value = session.fight?.title ?? "";
    const saved = store.names().filter((name) => session.fights.owns(name) && name !== session.seen.name);
    setText(one("summary small", this.fold), saved.length || "");
    if (!this.fold.open) return;
    const others = session.fights.all().filter(({ name, blank }) => name !== session.seen.name && !blank);
    const hasParty = session.fight?.combatants.some((/** @type {{ player: boolean }} */ { player }) => player);
    const items = others.reverse().map((fight) =>
      element(
        "li",
        { className: "toolbar" },
        element("span", {}, caption(byFoes(fight)), standingOf(session, fight.name)),
        button(t("Open"), () => session.switchTo(fight.name)),
        hasParty ? button(t("Open with this party"), () => this.openWithParty(fight.name)) : "",
        button(t("Delete"), () => this.delete(fight)),
      ),
    );
    one("[data-fights]", root).replaceChildren(...items);
  }

  /** @param {string} name */
  async openWithParty(name) {
    this.tracker.act({ do: "bring_party", from: await this.tracker.session.switchTo(name) });
  }

  /** @param {{ name: string, title: string, names: string[] }} fight */
  delete(fight) {
    const edits = [store.edit(fight.name, [], null), store.edit("fights", ["days", fight.name], undefined)];
    store.change(edits);
    offerUndo(t("Deleted: {name}", { name: caption(fight) }), edits, t("Bring back"));
  }

  get fileName() {
    const { session, game } = this.tracker;
    return ["paravent", game, ...(folded(session.fight?.title ?? "").match(/[a-z0-9]+/g) ?? [])].join("-");
  }

  export() {
    const { text } = this.tracker.session.seen;
    if (text) saveFile(`${this.fileName}.json`, new Blob([text], { type: "application/json" }));
  }

  /** @param {HTMLInputElement} picker */
  async import(picker) {
    const [file] = picker.files ?? [];
    if (!file) return;
    const { root, session } = this.tracker;
    const text = file.size > Number(root.dataset.largestFile) ? null : await file.text();
    const { encounter, combatants } = text ? await session.request({ encounter: text }) : {};
    if (text === null) this.tracker.showError(root.dataset.tooLarge);
    else if (encounter && (session.fights.twinOf(encounter) || (combatants.length === 1 && isParty(combatants))))
      await this.offer(text);
    else await this.tracker.begin(t("Import"), text);
    picker.value = "";
  }

  shareWithPlayers() {
    const { session, root } = this.tracker;
    const view = session.ask({ view: "players" });
    const link = view.then((seen) => linkTo(sharedView(seen), "../players/"));
    const file = { name: `${this.fileName}.txt`, text: view.then(({ log }) => log.join("\n")) };
    shareLink(one("[data-link]", root), link, { file, code: true });
  }

  shareEverything() {
    const { session, root } = this.tracker;
    const text = JSON.stringify(withoutHistory(session.fight.encounter));
    shareLink(one("[data-link]", root), linkTo(text), { file: { name: `${this.fileName}.json`, text } });
  }

  async offerShared() {
    if (!isShared(location.hash)) return;
    const text = await unpacked(location.hash);
    if (text) this.offer(text);
    else this.tracker.showError(t("This link is damaged or incomplete. Ask for it again."));
  }

  /** @param {string} text */
  async offer(text) {
    const offer = one("[data-offer]", this.tracker.root);
    const close = () => ((offer.hidden = true), isShared(location.hash) && dropFragment());
    const { session } = this.tracker;
    const { error, encounter, combatants } = await session.request({ encounter: text });
    if (error) return this.tracker.showError(error.message);
    const [twin, name] = [session.fights.twinOf(encounter), caption(described(text))];
    const keep = button(
      twin ? t("Have both") : t("Keep it"),
      async () => (await this.tracker.begin(t("Import"), text)).error || close(),
    );
    const words = twin
      ? t("You already have this fight: {name}.", { name })
      : t("This link holds a fight ({name}). Yours stay as they are.", { name });
    // A link can be read before the open fight is.
    await session.inTurn(async () => {});
    const known = (isParty(combatants) ? combatants : []).flatMap((/** @type {Combatant} */ sent) => {
      const here = this.tracker.combatants.find(({ player, name: own }) => player && own === sent.name);
      const line = { name: sent.name, here: here?.lost ?? 0, sent: sent.lost };
      return here ? [t("Boxes ticked for {name}: {here} in your fight, {sent} in this link.", line)] : [];
    });
    const joins = known.length ? t("Update them in my fight") : t("Add them to my fight, as they are");
    const open = twin ? button(t("Open mine"), () => (session.switchTo(twin), close())) : "";
    const bring = async () => (await this.tracker.act({ do: "bring_party", from: text })).error || close();
    const join = isParty(combatants)
      ? Object.assign(button(joins, bring), { className: "primary" })
      : "";
    offer.replaceChildren(element("span", {}, known.join(" ") || words), join, open, keep, button(t("No, thanks"), close));
    offer.hidden = false;
    return offer.scrollIntoView({ block: "nearest" });
  }
}
