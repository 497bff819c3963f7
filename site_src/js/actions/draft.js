// @ts-check
// An action as it is being set up. It is plain data, so that the tab can remember it.

/** @import { Value } from "../forms/field.js" */
/** @import { Layout } from "./catalogue.js" */
/**
 * @typedef {object} Awaited
 * @property {string} id
 * @property {string} field
 * @property {string} label
 * @property {string} dice
 * @property {number[]} sides
 * @property {number[]} totals The least and the most.
 * @property {"total" | "faces" | "hits"} takes
 * @property {number | null} scoring The highest face that is a success, where it hangs on the sheet.
 */
/**
 * @typedef {object} Roll
 * @property {string} of Whose it is, where several take part.
 * @property {string} field
 * @property {string} text
 * @property {Awaited} [asked] For real dice. Ours have none.
 */
/**
 * @typedef {object} Draft
 * @property {string} name
 * @property {string} form
 * @property {boolean} due
 * @property {string[]} who
 * @property {string[]} alike Those of them who have the same attacks as the first.
 * @property {string | null} attack
 * @property {string[]} targets
 * @property {boolean} aimed The targets were chosen, and are not just the usual ones.
 * @property {Record<string, string>} picks
 * @property {Record<string, Value>} given
 * @property {Record<string, Record<string, Value>>} own By target.
 * @property {Record<string, Record<string, Value>>} answers To what was offered, by `ownerOf`.
 * @property {Record<string, string>} weapons Of those who join the first in one action.
 * @property {Roll[]} rolls
 */

/**
 * @param {string} name
 * @param {string} form
 * @param {Partial<Draft>} preset
 * @returns {Draft}
 */
export const newDraft = (name, form, preset) => ({
  ...{ name, form, due: false, who: [], alike: [], attack: null, targets: [], aimed: false },
  ...{ picks: {}, given: {}, own: {}, answers: {}, weapons: {}, rolls: [], ...preset },
});

/**
 * Under whom a roll or an answer is kept. With no name, it holds for them all.
 * @param {Draft} draft
 * @param {Layout} layout
 * @param {string} id As a reply names them.
 * @param {string} field
 */
export function ownerOf(draft, layout, id, field) {
  const shared = layout.shared.includes(field) && (layout.target === "many" || layout.together);
  return !shared && (layout.target === "many" || draft.who.length > 1) ? id : "";
}

/**
 * Several who attack are dealt out among the targets.
 * @param {Draft} draft
 * @param {string} id One of `who`.
 */
export const targetOf = ({ who, targets }, id) => targets[who.indexOf(id) % targets.length];

/**
 * @param {Draft} draft
 * @param {Layout} layout
 */
export function actionOf(draft, layout) {
  const { name, due, who, attack, targets } = draft;
  const playOf = (/** @type {string} */ id) => ({
    ...draft.answers[id],
    ...Object.fromEntries(draft.rolls.filter(({ of }) => of === id).map(({ field, text }) => [field, text])),
  });
  const inputs = { ...draft.given, ...draft.picks, ...playOf("") };
  if (layout.target === "many") {
    const caught = targets.map((id) => ({ ...draft.own[id], ...playOf(id), id }));
    return { do: name, due, who: who[0], inputs: { ...inputs, attack, targets: caught.length ? caught : null } };
  }
  if (who.length < 2) return { do: name, due, who: who[0], inputs: { ...inputs, attack, target: targets[0] } };
  const members = who.map((id) => ({
    ...playOf(id),
    id,
    attack: draft.weapons[id] ?? (draft.alike.includes(id) ? attack : null),
    target: targetOf(draft, id),
  }));
  return { do: name, who: members, inputs };
}
