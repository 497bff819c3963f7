// Tables: sorting, and lighting the rows that a calculator used.

import { all, element, saveFile } from "./dom.js";
import { SITE } from "./site.js";

const litBy = new WeakMap();

// In each table, the calculator that used it last has the light.
export function lightRows(calculator, rows) {
  for (const figure of all("[data-table]")) {
    const used = rows.filter(({ table }) => table === figure.dataset.table).map(({ row }) => row);
    if (!used.length && litBy.get(figure) !== calculator) continue;
    litBy.set(figure, calculator);
    for (const row of all("tr[data-row]", figure)) row.ariaCurrent = used.includes(row.dataset.row) ? "true" : null;
  }
}

function sortRows(figure, heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of all("th[aria-sort]", figure)) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  const words = new Intl.Collator(SITE.lang, { numeric: true });
  const rows = all("tbody tr", figure).sort((...pair) => {
    const [a, b] = pair.map((row) => row.cells[heading.cellIndex]);
    if (a.dataset.sort === undefined) return direction * words.compare(a.textContent, b.textContent);
    // Cells with no figure go last either way.
    return !a.dataset.sort - !b.dataset.sort || direction * (a.dataset.sort - b.dataset.sort);
  });
  figure.querySelector("tbody").append(...rows);
}

// Chromium sends a download link straight to the network, past the stored copy.
async function downloadStored(event) {
  if (!navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const response = await fetch(event.target.href);
  saveFile(event.target.download, await response.blob());
}

export function mountTables(within) {
  for (const link of all("[data-table] a[download]", within)) link.addEventListener("click", downloadStored);
  for (const figure of all("[data-sortable]", within)) {
    for (const heading of all("th[scope=col]", figure)) {
      const onclick = () => sortRows(figure, heading);
      heading.append(element("button", { type: "button", onclick }, ...heading.childNodes));
    }
  }
}
