// Tables. No column is ever dropped: one that is too wide is set smaller, and one that breaks repeats its header.

#import "text.typ": *

#let gap = 0.42em

// The width that each column needs at least, and the width it would take with no wrapping. Needs a context.
#let spans(table) = table.columns.enumerate().map(((position, column)) => {
  let width(words) = measure(words).width + 2 * gap.to-absolute() + 0.5pt
  let cell(words) = text(number-width: "tabular", weight: if position == 0 and column.figures { "bold" } else { "regular" }, words)
  let least = calc.max(..column.unbroken.map(cell).map(width), ..column.heading.split(" ").map(strong).map(width))
  (least: least, most: calc.max(least, width(cell(column.longest)), width(strong(column.heading))))
})

// Spare room goes first to the columns that would wrap, short ones before long ones, then to all alike.
#let widths(table, room) = {
  let spans = spans(table)
  let spare = room - spans.map(span => span.least).sum()
  if spare < 0pt { return spans.map(span => span.least * (room / (room - spare))) }
  let wishes = spans.zip(table.columns).map(((span, column)) => (span.most - span.least) / 1pt)
  let granted = wishes.map(_ => 0)
  let left = spare / 1pt
  let weight(position) = calc.sqrt(wishes.at(position)) * if table.columns.at(position).figures { 0.3 } else { 1 }
  let queue = range(wishes.len()).filter(position => wishes.at(position) > 0).sorted(key: position => wishes.at(position) / weight(position))
  for (done, position) in queue.enumerate() {
    granted.at(position) = calc.min(wishes.at(position), left * weight(position) / queue.slice(done).map(weight).sum())
    left -= granted.at(position)
  }
  spans.zip(granted).map(((span, extra)) => span.least + (extra + left / spans.len()) * 1pt)
}

#let grid-of(data, room, tight: false) = context {
  let needed = spans(data).map(span => span.least).sum()
  let columns = widths(data, room)
  set text(size: calc.min(1, room / needed) * 1em, number-width: "tabular")
  set par(justify: false, leading: 0.42em)
  let count = data.columns.len()
  let lead = if data.across == none { 1 } else { 2 }
  table(
    columns: columns,
    inset: (x: gap, y: if tight { 0.3em } else { 0.4em }),
    stroke: (_, y) => (top: if y == 0 { 0.9pt } else if y == lead { 0.5pt }),
    fill: (_, y) => if y >= lead and calc.odd(y - lead) { wash },
    align: (x, y) => (if data.columns.at(x).figures { right } else { left }) + if y < lead { bottom } else { top },
    table.header(
      ..if data.across != none { ([], table.cell(colspan: count - 1, align: center, inset: (top: 0.4em, bottom: 0.1em), emph(data.across))) },
      ..data.columns.map(column => strong(column.heading)),
    ),
    ..for row in data.rows {
      row.cells.enumerate().map(((x, cell)) => table.cell(breakable: false, {
        if x == 0 { mark(row.at) }
        if x == 0 and data.columns.first().figures { strong(inline(cell)) } else { inline(cell) }
      }))
    },
    table.hline(stroke: 0.9pt),
  )
}

#let lookup(data, room, accent, tight: false, titled: true) = block(width: room, breakable: data.rows.len() > if data.title == none { 35 } else { 17 }, {
  mark(data.at)
  if titled and data.title != none {
    block(sticky: true, below: 0.5em, text(weight: "bold", fill: accent, size: 1.08em, data.title))
  }
  grid-of(data, room, tight: tight)
  set text(size: 0.92em, fill: faint)
  set par(justify: false, spacing: 0.55em, leading: 0.42em)
  for note in data.notes {
    if not tight or note.any(part => type(part) == str and part.trim() != "") { block(above: 0.55em, inline(note)) }
  }
})
