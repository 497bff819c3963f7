// @ts-check
// An answer on the page, for a calculator and for an attack in a fight.

import { all, element, one, setMarkup, setText } from "../page/dom.js";

/** @import { Form } from "./form.js" */

/**
 * Show its result, or in its place a link to the first field that is wrong or in question.
 * @param {Form} form
 * @param {any} reply
 */
export function showAnswer(form, reply) {
  const box = form.element;
  const { unplaced, first } = form.showFaults(reply);
  setText(one("[data-form-error]", box), unplaced);
  box.classList.toggle("refused", Boolean(reply.error || first));
  box.classList.toggle("stale", false);
  if (reply.html) {
    const unfolded = all("details[open]", one(".detail", box)).map(({ className }) => className);
    for (const [part, markup] of Object.entries(reply.html))
      for (const target of all(`.${part}`, box)) setMarkup(target, markup);
    for (const name of unfolded) box.querySelector(`.detail .${name}`)?.setAttribute("open", "");
  }
  box.querySelector(".refusal")?.remove();
  if (!reply.error && !first) return;
  for (const value of all("[data-value]", box)) value.textContent = "—";
  for (const outcome of all(".outcome", box)) outcome.replaceChildren();
  const link = first && element("a", { href: `#${first.control.id}` }, first.words);
  link?.addEventListener("click", (event) => {
    event.preventDefault();
    event.stopPropagation();
    first?.control.focus();
  });
  one(".result", box).append(element("p", { className: "refusal" }, link || unplaced));
}
