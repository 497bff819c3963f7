// One input of a form. It knows the kinds of widget, and nothing of any game.

class Field {
  constructor(box) {
    this.box = box;
    this.name = box.dataset.name;
    this.widget = box.dataset.widget;
    this.controls = all("input, select", box);
    this.control = this.controls[0];
    this.setting = box.dataset.setting;
    this.replaces = box.dataset.replaces?.split(" ") ?? [];
    this.when = JSON.parse(box.dataset.when ?? "null");
  }

  get value() {
    if (this.widget === "flag") return this.control.checked;
    if (this.widget === "choices") return this.controls.filter((box) => box.checked).map((box) => box.value);
    return this.control.value;
  }

  // Takes a value as typed, or as a link spells it. Null is the default.
  set value(value) {
    if (this.widget === "flag") {
      const on = value ?? "onByDefault" in this.control.dataset;
      this.control.checked = [true, "1", "true", "on"].includes(on);
    } else if (this.widget === "choices") {
      const ticked = String(value ?? "").split(",");
      for (const box of this.controls) box.checked = ticked.includes(box.value);
    } else if (this.widget === "choice") {
      this.choose(value ?? this.control.dataset.default);
    } else {
      // A text box drops line breaks, which would turn "1\n2" into 12.
      this.control.value = (value ?? "").replace(/[\r\n]/g, " ");
    }
  }

  // Whether the widget, once set to a link's text, says exactly that. A text box always does.
  holds(text) {
    if (this.widget === "choice") return !this.control.selectedOptions[0].madeUp;
    return !["flag", "choices", "rows"].includes(this.widget) || String(this.inAddress(this.value)) === text;
  }

  // An option that a link made up stays visible, and gets its error like any bad input.
  choose(option) {
    this.control.value = option;
    if (this.control.selectedIndex < 0) this.control.add(Object.assign(new Option(option, option, false, true), { madeUp: true }));
  }

  // Language-neutral numbers have a decimal point and no grouping, so only the point can need changing.
  setNeutral(value) {
    const decimal = value && SITE.lang === "fr" && ["number", "measure"].includes(this.widget);
    this.value = decimal ? value.replace(/(\d)\./g, "$1,") : value;
  }

  inAddress(value) {
    return typeof value === "boolean" ? Number(value) : value;
  }

  get isDefault() {
    if (this.widget === "flag") return this.value === "onByDefault" in this.control.dataset;
    if (this.widget === "choice") return this.value === this.control.dataset.default;
    return this.value.length === 0 || this.value === this.control.placeholder;
  }

  nudge(direction) {
    const [min, max, step] = ["min", "max", "step"].map((key) => Number(this.box.dataset[key]));
    const typed = (this.value || this.control.placeholder).replace("−", "-").replace(",", ".").replace(/[\s%]/g, "");
    if (Number.isNaN(Number(typed))) return;
    this.setNeutral(String(Math.min(max, Math.max(min, Number(typed) + direction * step))));
    this.control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // Show, dim or label this field according to the others.
  follow(fields) {
    if (this.when) this.box.toggleAttribute("hidden", !this.when[1].includes(fields.get(this.when[0]).value));
    const replaced = [...fields.values()].some((other) => other.overrides(this));
    this.box.classList.toggle("replaced", replaced);
    if (this.widget !== "measure") return;
    const { follows, names } = JSON.parse(this.box.dataset.units);
    const unit = names[fields.get(follows)?.value ?? ""]?.[units()];
    setText(this.box.querySelector("[data-bare-unit]"), unit ? `(${unit})` : "");
  }

  overrides(other) {
    return !this.box.hidden && this.replaces.includes(other.name) && this.value !== "";
  }

  get counts() {
    return !this.box.hidden && !this.box.classList.contains("replaced");
  }

  showError(message) {
    setText(this.box.querySelector(".error"), message);
    this.control.ariaInvalid = message ? "true" : null;
    if (message) this.box.closest("details")?.setAttribute("open", "");
  }
}

// Rows of cells, which a link carries as JSON.
class RowsField extends Field {
  get rows() {
    return all(".row", this.box);
  }

  get value() {
    return this.rows.map((row) => all("[name]", row).map(cellValue));
  }

  set value(text) {
    let rows;
    try {
      rows = JSON.parse(text).map((row) => [...row]);
    } catch {
      rows = [[text ?? ""]];
    }
    for (const row of this.rows) row.remove();
    // One row past the limit is enough to get its message.
    for (const cells of rows.slice(0, Number(this.box.dataset.most) + 1)) {
      all("[name]", this.addRow()).forEach((cell, position) => {
        if (cell.type === "checkbox") cell.checked = cells[position] === true;
        else if (cells[position] && typeof cells[position] !== "object") cell.value = cells[position];
      });
    }
  }

  inAddress(value) {
    return JSON.stringify(value);
  }

  addRow() {
    const template = this.box.querySelector("template");
    template.before(template.content.cloneNode(true));
    return this.rows.at(-1);
  }

  changeRows(button) {
    if (button.dataset.row === "add") return this.addRow().querySelector("input").focus();
    button.closest(".row").remove();
    this.box.querySelector("[data-row=add]").focus();
  }
}

// A menu left on its first choice counts as empty, so that an untouched row is blank.
function cellValue(cell) {
  if (cell.type === "checkbox") return cell.checked;
  return cell.value === cell.dataset.default ? "" : cell.value;
}
