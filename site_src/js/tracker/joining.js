// @ts-check
// The form that adds a combatant who has no sheet.

import { Form } from "../forms/form.js";
import { one } from "../page/dom.js";
import { ignoreSecondTap } from "../page/taps.js";
import { remember, settings } from "../store/settings.js";
import { follow } from "../store/storage.js";

/**
 * Gives the function that keeps it in step with the fight.
 * @param {import("./tracker.js").Tracker} tracker
 */
export function mountJoining(tracker) {
  const { root, game, session } = tracker;
  const form = new Form(one("form[data-add]", root), {
    edited: ({ setting, widget, value }) => setting && widget === "choice" && remember({ [setting]: String(value) }),
  });
  let sending = false;

  form.element.onsubmit = async (event) => {
    event.preventDefault();
    if (sending) return;
    ignoreSecondTap();
    sending = true;
    const reply = await session.act({ do: "add", inputs: form.read() });
    sending = false;
    tracker.showError(form.showFaults(reply).unplaced || (reply.errors ? "" : reply.error?.message));
    if (reply.error) return;
    const sent = reply.encounter.actions.at(-1).inputs;
    for (const { setting, name, isDefault } of form.counted) {
      if (setting && (!isDefault || setting in settings()) && settings()[setting] !== sent[name])
        remember({ [setting]: sent[name] });
    }
    form.clear((field) => ["name", "copies", "player", "group", "hidden"].includes(field.name));
    form.named.get("name")?.control.focus();
  };

  function show() {
    const held = Object.entries(session.fight?.settings ?? {}).map(([name, value]) => [`${game}.${name}`, value]);
    form.takeSettings(
      { ...Object.fromEntries(held), ...settings() },
      (field) => field.control !== document.activeElement,
    );
    for (const field of form.fields) field.offer(tracker.combatants);
  }

  follow(root, /^settings$/, show);
  return show;
}
