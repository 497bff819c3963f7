// Tables. No column is ever dropped: one that is too wide is set smaller, then closer, and one that breaks repeats its header.

#import "text.typ": *

#let gap = 0.42em
#let closest-gap = 0.2em
// A page never ends or starts with fewer rows of a table than this.
#let fewest-rows = 3

// The width that each column needs at least, and the width it would take with no wrapping. Needs a context.
#let spans(table, gap: gap) = table.columns.enumerate().map(((position, column)) => {
  let width(words) = measure(words).width + 2 * gap.to-absolute() + 0.5pt
  let cell(words) = text(number-width: "tabular", weight: if position == 0 and column.figures { "bold" } else { "regular" }, words)
  let least = calc.max(..column.unbroken.map(cell).map(width), ..column.heading.split(" ").map(strong).map(width))
  (least: least, most: calc.max(least, width(cell(column.longest)), width(strong(column.heading))))
})

#let least-width(table, gap) = spans(table, gap: gap).map(span => span.least).sum()

// Spare room goes first to the columns that would wrap, short ones before long ones, then to all alike.
#let widths(table, room, gap) = {
  let spans = spans(table, gap: gap)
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

// A note that only names rulings is left out of a PDF that does not hold them.
#let says-something(note) = note.any(part => if type(part) == str { part.trim() != "" } else { part.is != "ruling" or part.to in content.places })

#let grid-of(data, room, tight: false) = context {
  let size = calc.max(smallest, calc.min(1, room / least-width(data, gap)) * text.size)
  let between = (room * (text.size / size) - least-width(data, 0em)) / (2 * data.columns.len())
  let gap = calc.min(gap, between / text.size * 1em)
  assert(gap >= closest-gap, message: "the table " + repr(data.title) + " is too wide to be read")
  let columns = widths(data, room, gap)
  set text(size: size, number-width: "tabular")
  set par(justify: false, leading: if tight { 0.36em } else { 0.42em })
  let (count, rows) = (data.columns.len(), data.rows.len())
  let lead = if data.across == none { 1 } else { 2 }
  let notes = data.notes.filter(says-something)
  // Cells of a last column, which has no width, tie rows together, and the notes to the last rows.
  let tie(first, span) = table.cell(x: count, y: lead + first, rowspan: span, breakable: false, inset: 0pt, none)
  let tail = if notes == () { 0 } else { 1 }
  table(
    columns: (..columns, 0pt),
    inset: (x: gap, y: if tight { 0.26em } else { 0.4em }),
    stroke: (_, y) => (top: if y == 0 { 0.9pt } else if y == lead { 0.5pt }),
    fill: (_, y) => if y >= lead and y < lead + rows and calc.odd(y - lead) { wash },
    align: (x, y) => (if x < count and data.columns.at(x).figures { right } else { left }) + if y < lead { bottom } else { top },
    table.header(
      ..if data.across != none { ([], table.cell(colspan: count, align: center, inset: (top: 0.4em, bottom: 0.1em), emph(data.across))) },
      ..data.columns.map(column => strong(column.heading)), [],
    ),
    ..if rows < 3 * fewest-rows { (tie(0, rows + tail),) } else { (tie(0, fewest-rows), tie(rows - fewest-rows, fewest-rows + tail)) },
    ..for (y, row) in data.rows.enumerate() {
      row.cells.enumerate().map(((x, cell)) => table.cell(x: x, y: lead + y, breakable: false, {
        if x == 0 { mark(row.at) }
        if x == 0 and data.columns.first().figures { strong(inline(cell)) } else { inline(cell) }
      }))
    },
    table.hline(y: lead + rows, stroke: 0.9pt),
    ..if notes != () {
      (table.cell(x: 0, y: lead + rows, colspan: count, align: left, inset: (x: 0pt, top: 0.5em, bottom: 0pt), {
        set text(size: calc.max(smallest, 0.92 * size), fill: faint, number-width: auto)
        for note in notes { block(spacing: 0.5em, inline(note)) }
      }),)
    },
  )
}

#let lookup(data, room, accent, tight: false, titled: true) = block(width: room, {
  if titled and data.title != none {
    block(sticky: true, below: 0.5em, mark(data.at) + text(weight: "bold", fill: accent, size: 1.08em, data.title))
  } else { mark(data.at) }
  grid-of(data, room, tight: tight)
})
