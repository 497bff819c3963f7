// @ts-check
// A character on paper: a sheet in their game's layout, or a card. print/sheet.typ sets the same layout, blank.

import { element } from "../page/dom.js";
import { t } from "../page/site.js";

/** @import { Character } from "../store/characters.js" */
/** @import { Shown } from "./card.js" */
/**
 * @typedef {any} Panel As rules/core/characters/printed.py words it.
 * @typedef {{ heading: string[], rows: { width: number, panels: Panel[] }[][], rest: string, ticked: string }} Printed
 * @typedef {{ shown: Shown, printed: Printed }} Worded
 */

const [CARD_NOTES, CARD_ACROSS, SHORT_LIST] = [280, 6, 4];
/** In points. */
const TYPE_SIZES = [9.5, 9, 8.5, 8, 7.5, 7];

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 */
const div = (className, ...children) => element("div", { className }, ...children);

/**
 * @param {HTMLElement} made
 * @param {number} count
 */
function across(made, count) {
  made.style.setProperty("--across", String(count));
  return made;
}

/** @param {Panel} panel */
function boxes({ items, large, across: count }) {
  const box = (/** @type {Panel} */ { label, hint, text }) =>
    div("", element("span", {}, label, element("small", {}, hint)), element("b", {}, text));
  return across(div(large ? "boxes large" : "boxes", ...items.map(box)), count);
}

/** @param {Panel} panel */
function ticks({ groups }) {
  const tick = (/** @type {[string, boolean]} */ [label, ticked]) =>
    element("span", {}, element("i", {}, ticked ? "×" : ""), label);
  const group = (/** @type {Panel} */ { label, options }) =>
    div("ticks", ...(label ? [element("b", {}, label)] : []), ...options.map(tick));
  return div("", ...groups.map(group));
}

/** @param {Panel} panel */
function list({ columns, rows, lines, across: count }) {
  const whole = columns.reduce((/** @type {number} */ sum, /** @type {Panel} */ { width }) => sum + width, 0);
  // Filled rows are shared among the tables, so that the spare ones can go.
  const share = Math.max(Math.ceil(rows.length / count), Math.min(rows.length, SHORT_LIST));
  const heading = (/** @type {Panel} */ { label, width }) => {
    const cell = element("th", {}, label);
    cell.style.width = `${(100 * width) / whole}%`;
    return cell;
  };
  const line = (/** @type {string[]} */ cells = columns.map(() => ""), spare = false) =>
    element("tr", { className: spare ? "spare" : "" }, ...cells.map((text) => element("td", {}, text)));
  const tables = Array.from({ length: count }, (_, table) => {
    const own = rows.slice(table * share, (table + 1) * share);
    const ruled = Array.from({ length: Math.max(lines, share) }, (_, at) => line(own[at], at >= Math.max(1, share)));
    return element("table", {}, element("tr", {}, ...columns.map(heading)), ...ruled);
  });
  return across(div("lists", ...tables), count);
}

/** @param {Panel} panel */
function track({ cells, across: count }) {
  const cell = (/** @type {[string, number]} */ [text, shade]) => element("i", { className: `shade${shade}` }, text);
  return across(div("cells", ...cells.map(cell)), count);
}

/** @param {number} count */
const lines = (count) => div("lines", ...Array.from({ length: count }, (_, at) => div(at ? "spare" : "")));

/**
 * @param {Panel} panel
 * @param {string} notes
 */
function body(panel, notes) {
  if (panel.is === "notes") return [div("notes", notes)];
  if (panel.is === "lines") return [lines(panel.lines)];
  if (panel.is === "track") return [panel.cells.length ? track(panel) : lines(2), element("small", {}, panel.hint)];
  return [{ boxes, ticks, list }[/** @type {"boxes"} */ (panel.is)](panel)];
}

/** @param {Worded} worded */
function remarks({ shown: { missing }, printed: { rest } }) {
  return [rest, missing.length ? t("Not given: {names}", { names: missing.join(", ") }) : ""].filter(Boolean);
}

/**
 * @param {Character} character
 * @param {Worded} worded
 * @param {string} game Its name.
 */
export function sheet({ name, notes }, worded, game) {
  const written = [...remarks(worded), notes].filter(Boolean).join("\n");
  const stack = (/** @type {Printed["rows"][0][0]} */ { width, panels }) => {
    const made = div(
      "stack",
      ...panels.map((panel) => div(`part ${panel.is}-part`, element("h2", {}, panel.title), ...body(panel, written))),
    );
    made.style.flex = `${width} 1 0`;
    return made;
  };
  const blanks = worded.printed.heading.slice(1).map((label) => element("span", { className: "blank" }, label));
  return element(
    "article",
    { className: "sheet" },
    element("header", {}, element("h1", {}, name), element("span", {}, `${game} · Paravent`)),
    div("blanks", ...blanks),
    ...worded.printed.rows.map((row) => div("row", ...row.map(stack))),
  );
}

/**
 * Gives up the spare lines, then the size of the type, then the end of the notes. Figures are never cut: a sheet that
 * is still too long runs on. It must be in the document.
 * @param {HTMLElement} page
 */
export function fitOnePage(page) {
  const fits = () => page.scrollHeight <= page.clientHeight + 1;
  if (fits()) return;
  page.classList.add("close");
  for (const size of TYPE_SIZES) {
    page.style.fontSize = `${size}pt`;
    if (fits()) return;
  }
  const notes = /** @type {HTMLElement} */ (page.querySelector(".notes"));
  const whole = notes.textContent ?? "";
  const fitsWith = (/** @type {number} */ length) => {
    notes.textContent = t("{start}… (the notes are cut here)", { start: whole.slice(0, length) });
    return fits();
  };
  let [short, long] = [0, whole.length];
  while (long - short > 1) {
    const middle = (short + long) >> 1;
    if (fitsWith(middle)) short = middle;
    else long = middle;
  }
  if (fitsWith(short)) return;
  notes.textContent = whole;
  page.classList.add("long");
  page.style.fontSize = "";
}

/**
 * @param {Character} character
 * @param {Worded} worded
 */
export function foeCard({ name, notes = "" }, worded) {
  const panels = worded.printed.rows.flat().flatMap((stack) => stack.panels);
  const filled = (/** @type {boolean} */ large) =>
    panels
      .filter((panel) => panel.is === "boxes" && panel.on_card && panel.large === large)
      .flatMap((panel) => panel.items.filter((/** @type {Panel} */ { text }) => text));
  const pair = (/** @type {string} */ label, /** @type {string} */ text) =>
    element("span", {}, `${label} `, element("b", {}, text));
  const main = filled(true);
  const tracks = panels.filter((panel) => panel.is === "track" && panel.on_card && panel.cells.length);
  const cut = notes.length > CARD_NOTES ? `${notes.slice(0, CARD_NOTES)}…` : notes;
  const { attacks, skills = [] } = worded.shown;
  return element(
    "article",
    { className: "foe" },
    element("h2", {}, name),
    across(
      div("main", ...main.map(({ label, text }) => pair(label, text))),
      Math.ceil(main.length / Math.ceil(main.length / CARD_ACROSS)),
    ),
    div("pairs", ...filled(false).map(({ label, text }) => pair(label, text))),
    div("attacks", ...attacks.map((attack) => div("", element("b", {}, attack.name), ` ${attack.text}`))),
    div("pairs", ...skills.map((skill) => pair(skill.name, skill.text))),
    div("notes", [worded.printed.ticked, ...remarks(worded), cut].filter(Boolean).join("\n")),
    div("tracks", ...tracks.map((panel) => div("", element("small", {}, panel.title), track(panel)))),
  );
}
