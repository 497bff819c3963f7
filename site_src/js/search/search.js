// The search box and its results.

import { all, element, loadScript } from "../page/dom.js";
import { HOME, ROOT, SITE, t } from "../page/site.js";
import { Index, stem, tokens } from "./ranking.js";

const EXCERPT_LENGTH = 130;
let indexLoading = null;

// The other language is a bonus: a preview does not have it.
function loadIndex() {
  const other = new URL(`${SITE.otherLang}/assets/search.js`, ROOT);
  indexLoading ??= Promise.all([loadScript(new URL("assets/search.js", HOME)), SITE.preview || loadScript(other)]).then(
    () => new Index(window.paraventIndex, SITE.lang),
    () => (indexLoading = null),
  );
  return indexLoading;
}

function excerpt(text, matched) {
  const hit = [...text.matchAll(/[\p{L}\p{N}]+/gu)].find(([word]) => matched.has(stem(tokens(word)[0] ?? "")));
  const start = hit && hit.index > EXCERPT_LENGTH / 2 ? text.indexOf(" ", hit.index - 40) + 1 : 0;
  return (start ? "…" : "") + text.slice(start, start + EXCERPT_LENGTH);
}

function resultItem({ kind, address, title, text, page, gameName }, matched) {
  const kinds = {
    calculator: t("calculator"),
    table: t("table"),
    row: t("table row"),
  };
  const place = [kind === "page" ? "" : page.title, kinds[kind]].filter(Boolean).join(" · ");
  const link = element(
    "a",
    { href: new URL(address, HOME) },
    element("small", {}, element("b", {}, gameName), ` ${place}`),
    element("strong", {}, title),
    element("span", {}, kind === "calculator" || kind === "table" ? "" : excerpt(text, matched)),
  );
  const item = element("li", {}, link);
  item.dataset.searchResult = "";
  if (page.game) item.dataset.game = page.game;
  return item;
}

export function mountSearch() {
  const finder = document.querySelector(".finder");
  const [box, status, list] = ["input", "[role=status]", "ol"].map((selector) => finder.querySelector(selector));

  async function search() {
    const index = await loadIndex();
    const query = box.value.trim();
    const currentGame = document.querySelector("[data-page-of]").dataset.pageOf;
    const { results, matched } = index?.find(query, currentGame) ?? { results: [] };
    list.replaceChildren(...results.map((entry) => resultItem(entry, matched)));
    status.className = results.length ? "unseen" : "";
    if (!index) status.textContent = t("Search could not be loaded.");
    else if (results.length) status.textContent = t("Results: {n}", { n: results.length });
    else status.textContent = query && t("Nothing found.");
  }

  function close() {
    finder.classList.remove("open");
    if (finder.contains(document.activeElement)) document.activeElement.blur();
  }

  async function pressed(event) {
    const stops = [box, ...all("a", list)];
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move || event.key === "Escape") event.preventDefault();
    if (move) stops[stops.indexOf(document.activeElement) + move]?.focus();
    if (event.key === "Escape") close();
    if (event.key === "Enter" && event.target === box) {
      await search();
      list.querySelector("a")?.click();
    }
  }

  box.addEventListener("focus", () => {
    if (!finder.classList.contains("open")) box.select();
    finder.classList.add("open");
    search();
  });
  box.addEventListener("input", search);
  finder.addEventListener("keydown", pressed);
  document.addEventListener("focusin", ({ target }) => finder.contains(target) || close());
  document.addEventListener("click", ({ target }) => {
    if (!finder.contains(target) || target.closest("a, [data-close]")) close();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input:is([type=text], [type=search]), textarea")) return;
    event.preventDefault();
    box.focus();
  });
}
