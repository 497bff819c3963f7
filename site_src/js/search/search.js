// @ts-check
// The search box.

import { all, closest, loadScript, one } from "../page/dom.js";
import { python } from "../page/python.js";
import { HOME, ROOT, SITE, t } from "../page/site.js";
import { answersTo } from "./answers.js";
import { Index } from "./index.js";
import { find } from "./ranking.js";
import { answerItem, resultItem } from "./results.js";

/** @import { Found } from "./ranking.js" */

/** @type {Promise<Index | null> | null} */
let indexLoading = null;

// The other language is a bonus: a preview does not have it.
function loadIndex() {
  const other = new URL(`${SITE.otherLang}/assets/search.js`, ROOT);
  indexLoading ??= Promise.all([loadScript(new URL("assets/search.js", HOME)), SITE.preview || loadScript(other)]).then(
    // @ts-expect-error: those scripts declare it.
    () => new Index(window.paraventIndex, SITE.lang),
    () => (indexLoading = null),
  );
  return indexLoading;
}

/** @param {Found} found */
function notice({ uncovered, silentGame }) {
  if (uncovered)
    return t("Paravent does not cover {subject}. It covers dice rolls, combat, injuries and hazards in these games:", {
      subject: uncovered,
    });
  return silentGame ? t("Nothing found in {game}. Elsewhere:", { game: silentGame }) : "";
}

export function mountSearch() {
  const finder = one(".finder");
  /** @type {HTMLInputElement} */
  const box = one("input", finder);
  const [status, list] = [one("[role=status]", finder), one("ol", finder)];
  let searches = 0;

  /**
   * @param {string} said
   * @param {boolean} unanswered
   */
  function showStatus(said, unanswered) {
    const n = list.children.length;
    status.className = n && !said ? "unseen" : "";
    if (said || n) status.textContent = said || t("Results: {n}", { n });
    else status.textContent = unanswered ? t("Loading…") : box.value.trim() && t("Nothing found.");
  }

  /** Results show at once. The promise that it gives settles once any answers are above them. */
  async function search() {
    const turn = ++searches;
    const isLatest = () => turn === searches;
    const index = await loadIndex();
    if (!index) return showStatus(t("Search could not be loaded."), false);
    if (!isLatest()) return;
    const currentGame = one("[data-page-of]").dataset.pageOf ?? "";
    const found = find(index, box.value, currentGame);
    const asking = found.questions.length > 0 && python.state !== "failed";
    // The last answers hold their place meanwhile, so that the list does not jump at each key.
    const stale = asking ? all("[data-search-answer]", list) : [];
    for (const item of stale) item.inert = true;
    list.replaceChildren(...stale, ...found.results.map((entry) => resultItem(index, entry, found.meant)));
    showStatus(notice(found), asking);
    if (!asking) return;
    const answering = answersTo(found.questions, currentGame, isLatest).then((answers) => {
      if (!isLatest()) return;
      for (const item of stale) item.remove();
      list.prepend(...answers.map((answer) => answerItem(index, answer)));
      showStatus(answers.length ? "" : notice(found), false);
    });
    if (python.state === "ready") await answering;
  }

  function close() {
    finder.classList.remove("open");
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && finder.contains(focused)) focused.blur();
  }

  const links = () => all("li:not([inert]) a", list);

  /** @param {KeyboardEvent} event */
  async function pressed(event) {
    const stops = [box, ...links()];
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move || event.key === "Escape") event.preventDefault();
    if (move) stops[stops.findIndex((stop) => stop === document.activeElement) + move]?.focus();
    if (event.key === "Escape") close();
    if (event.key === "Enter" && event.target === box) {
      await search();
      links()[0]?.click();
    }
  }

  box.addEventListener("focus", () => {
    if (!finder.classList.contains("open")) box.select();
    finder.classList.add("open");
    search();
  });
  box.addEventListener("input", search);
  finder.addEventListener("keydown", pressed);
  document.addEventListener("focusin", (event) => closest(event, ".finder") || close());
  document.addEventListener("click", (event) => {
    if (closest(event, "[data-open-search]")) box.focus();
    else if (!closest(event, ".finder") || closest(event, "a, [data-close]")) close();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || closest(event, "input:is([type=text], [type=search]), textarea")) return;
    event.preventDefault();
    box.focus();
  });
}
