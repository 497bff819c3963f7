// @ts-check
// The parts of an import's preview: a question with its readings, and a source text with what was used marked.

import { button, element } from "../page/dom.js";
import { t } from "../page/site.js";

/** @typedef {{ id: string, characters: number[], message: string, options: { label: string, text: string }[] }} Question */
/** @typedef {{ text: string, fate?: "used" | "asked" }} Piece */

/**
 * It stays once it is answered, so that a wrong tap can be put right.
 * @param {Question} question
 * @param {string | undefined} chosen
 * @param {(text: string) => void} answer
 */
export function question({ id, message, options }, chosen, answer) {
  const buttons = options.map(({ label, text }) => {
    const option = Object.assign(
      button(label, () => answer(text)),
      { ariaPressed: String(text === chosen) },
    );
    option.dataset.option = `${id} ${text}`;
    return option;
  });
  const className = chosen === undefined ? "question open" : "question";
  return element("div", { className, role: "group", ariaLabel: message }, element("span", {}, message), ...buttons);
}

/**
 * @param {Piece[]} pieces
 * @param {boolean} open
 */
export function sourceText(pieces, open) {
  const text = element("div", { className: "source", tabIndex: 0, role: "group", ariaLabel: t("Source text") });
  const fill = () => {
    if (text.firstChild) return;
    for (const piece of pieces)
      text.append(piece.fate ? element("mark", { className: piece.fate }, piece.text) : piece.text);
  };
  if (open) fill();
  const legend = element(
    "small",
    {},
    element("mark", { className: "used" }, t("used")),
    " ",
    element("mark", { className: "asked" }, t("in doubt")),
    " · ",
    t("The rest goes to the notes."),
  );
  return element("details", { open, ontoggle: fill }, element("summary", {}, t("Source text")), text, legend);
}
