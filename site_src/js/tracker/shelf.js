// @ts-check
// The saved fights: naming, switching, deleting, files and links.

import { dropFragment } from "../address/address.js";
import { isShared, linkTo, unpacked } from "../address/fragment.js";
import { button, element, folded, obey, one, saveFile, setText } from "../page/dom.js";
import { shareLink } from "../page/sharing.js";
import { t } from "../page/site.js";
import { described, withoutHistory } from "../store/fights.js";
import { follow, offerUndo, store } from "../store/storage.js";
import { caption } from "./caption.js";

/** @import { Tracker } from "./tracker.js" */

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
      share: () => this.share(),
    });
    follow(root, /^encounter\./, () => this.show());
    this.offerShared();
  }

  show() {
    const { session, root } = this.tracker;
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
        element("span", {}, caption(fight)),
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
    const edits = [store.edit(fight.name, [], null)];
    store.change(edits);
    offerUndo(t("Deleted: {name}", { name: caption(fight) }), edits, t("Bring back"));
  }

  export() {
    const { session, game } = this.tracker;
    const name = ["paravent", game, ...(folded(session.fight?.title ?? "").match(/[a-z0-9]+/g) ?? [])].join("-");
    if (session.seen.text) saveFile(`${name}.json`, new Blob([session.seen.text], { type: "application/json" }));
  }

  /** @param {HTMLInputElement} picker */
  async import(picker) {
    const [file] = picker.files ?? [];
    if (!file) return;
    const { root, session } = this.tracker;
    const text = file.size > Number(root.dataset.largestFile) ? null : await file.text();
    const { encounter } = text ? await session.request({ encounter: text }) : {};
    if (text === null) this.tracker.showError(root.dataset.tooLarge);
    else if (encounter && session.fights.twinOf(encounter)) await this.offer(text);
    else await this.tracker.begin(t("Import"), text);
    picker.value = "";
  }

  share() {
    const { session, root } = this.tracker;
    if (!session.fight) return;
    shareLink(one("[data-link]", root), linkTo(JSON.stringify(withoutHistory(session.fight.encounter))));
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
    const { error, encounter } = await session.request({ encounter: text });
    if (error) return this.tracker.showError(error.message);
    const [twin, name] = [session.fights.twinOf(encounter), caption(described(text))];
    const keep = button(
      twin ? t("Have both") : t("Keep it"),
      async () => (await this.tracker.begin(t("Import"), text)).error || close(),
    );
    const words = twin
      ? t("You already have this fight: {name}.", { name })
      : t("This link holds a fight: {name}. Yours stay as they are.", { name });
    const open = twin ? button(t("Open mine"), () => (session.switchTo(twin), close())) : "";
    offer.replaceChildren(element("span", {}, words), open, keep, button(t("No, thanks"), close));
    offer.hidden = false;
    return offer.scrollIntoView({ block: "nearest" });
  }
}
