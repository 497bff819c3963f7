// @ts-check
// Rows of cells, which a link carries as JSON.

import { all, one } from "../page/dom.js";
import { Field } from "./field.js";

/** @import { Control, Value } from "./field.js" */

export class RowsField extends Field {
  get rows() {
    return all(".row", this.box);
  }

  /** @returns {Value} */
  get value() {
    return this.rows.map((row) => cellsOf(row).map(cellValue));
  }

  /** @param {Value | null} text */
  set value(text) {
    /** @type {unknown[][]} */
    let rows;
    try {
      rows = JSON.parse(String(text)).map((/** @type {unknown[]} */ row) => [...row]);
    } catch {
      rows = [[text ?? ""]];
    }
    for (const row of this.rows) row.remove();
    // One row past the limit is enough to get its message.
    for (const cells of rows.slice(0, Number(this.box.dataset.most) + 1)) {
      cellsOf(this.addRow()).forEach((cell, position) => {
        if (cell.type === "checkbox") cell.checked = cells[position] === true;
        else if ((cells[position] || cells[position] === 0) && typeof cells[position] !== "object")
          cell.value = String(cells[position]);
      });
    }
  }

  /** @param {Value} value */
  inAddress(value) {
    return JSON.stringify(value);
  }

  /**
   * @param {number[] | null | undefined} cell Its row and column.
   * @returns {HTMLElement}
   */
  controlAt(cell) {
    const row = this.rows[cell?.[0] ?? 0];
    return row ? cellsOf(row)[cell?.[1] ?? 0] : one("[data-row=add]", this.box);
  }

  /**
   * Add rows to those that the reader has filled in. An example that they have not touched gives way.
   * @param {unknown[][]} rows
   * @param {string | undefined} example
   */
  append(rows, example) {
    const own = /** @type {unknown[][]} */ (this.value).filter((row) => row.some(Boolean));
    this.value = example ?? "[]";
    const untouched = JSON.stringify(own) === this.inAddress(this.value);
    this.value = JSON.stringify([...(untouched ? [] : own), ...rows]);
  }

  addRow() {
    /** @type {HTMLTemplateElement} */
    const template = one("template", this.box);
    template.before(template.content.cloneNode(true));
    return /** @type {HTMLElement} */ (template.previousElementSibling);
  }

  /** @param {HTMLElement} button */
  changeRows(button) {
    if (button.dataset.row === "add") return one("input", this.addRow()).focus();
    button.closest(".row")?.remove();
    one("[data-row=add]", this.box).focus();
  }
}

/**
 * @param {HTMLElement} row
 */
const cellsOf = (row) =>
  /** @type {Control[]} */ (all("[name]", row)).sort((a, b) => Number(a.dataset.cell) - Number(b.dataset.cell));

/**
 * A menu left on its first choice counts as empty, so that an untouched row is blank.
 * @param {Control} cell
 */
function cellValue(cell) {
  if (cell.type === "checkbox") return cell.checked;
  return cell.value === cell.dataset.default ? "" : cell.value;
}
