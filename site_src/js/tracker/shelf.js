// @ts-check
// The saved fights: naming, switching, deleting, files and links.

import { dropFragment } from "../address/address.js";
import { isShared, packed, unpacked } from "../address/fragment.js";
import { button, element, folded, obey, one, saveFile, setText } from "../page/dom.js";
import { warn } from "../page/notices.js";
import { offerCopy } from "../page/sharing.js";
import { t } from "../page/site.js";
import { described, withoutHistory } from "../store/fights.js";
import { follow, store } from "../store/storage.js";

/** @import { Tracker } from "./tracker.js" */

const NAMES_SHOWN = 4;

/** @param {{ title: string, names: string[] }} fight */
function caption({ title, names }) {
  const cast = names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? "…" : "");
  return [title, cast].filter(Boolean).join(" · ") || t("A fight with nobody in it");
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
    const text = String(store.readText(fight.name));
    store.remove(fight.name);
    const back = button(t("Bring back"), () => store.writeAll([[fight.name, text]]) && banner.remove());
    const banner = warn(`deleted-${Date.now()}`, t("Deleted: {name}", { name: caption(fight) }), back);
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
    const { largestFile, tooLarge } = this.tracker.root.dataset;
    if (file.size > Number(largestFile)) this.tracker.showError(tooLarge);
    else await this.tracker.begin(t("Import"), await file.text());
    picker.value = "";
  }

  async share() {
    const { session, root } = this.tracker;
    if (!session.fight) return;
    const fragment = await packed(JSON.stringify(withoutHistory(session.fight.encounter)));
    offerCopy(one("[data-link]", root), new URL(location.pathname + fragment, location.href).href);
  }

  async offerShared() {
    if (!isShared(location.hash)) return;
    const text = await unpacked(location.hash);
    if (!text) return this.tracker.showError(t("This link is damaged or incomplete. Ask for it again."));
    const offer = one("[data-offer]", this.tracker.root);
    const close = () => ((offer.hidden = true), dropFragment());
    const keep = button(t("Keep it"), async () => (await this.tracker.begin(t("Import"), text)).error || close());
    const words = t("This link holds a fight: {name}. Yours stay as they are.", { name: caption(described(text)) });
    offer.replaceChildren(element("span", {}, words), keep, button(t("No, thanks"), close));
    offer.hidden = false;
  }
}
