// Tables. No column is ever dropped: one that is too wide is set smaller, then closer. Only a long list may break.

#import "text.typ": *

#let gap = 0.42em
#let closest-gap = 0.2em
#let (most-rows-unbroken, fewest-rows-alone) = (22, 5)
// A table with no address of its own, such as the glossary, is only a list.
#let may-break(data) = data.rows.len() > if data.at == none and not on-a-screen { 2 * fewest-rows-alone } else { most-rows-unbroken }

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
  let weight(position) = calc.pow(wishes.at(position), 0.8) * if table.columns.at(position).figures { 0.3 } else { 1 }
  let queue = range(wishes.len()).filter(position => wishes.at(position) > 0).sorted(key: position => wishes.at(position) / weight(position))
  for (done, position) in queue.enumerate() {
    granted.at(position) = calc.min(wishes.at(position), left * weight(position) / queue.slice(done).map(weight).sum())
    left -= granted.at(position)
  }
  spans.zip(granted).map(((span, extra)) => span.least + (extra + left / spans.len()) * 1pt)
}

// On a screen, the figures of a list stand out in bold.
#let grid-of(data, room, colour, padding) = context {
  let size = calc.max(smallest, calc.min(1, room / least-width(data, gap)) * text.size)
  let between = (room * (text.size / size) - least-width(data, 0em)) / (2 * data.columns.len())
  let gap = calc.min(gap, between / text.size * 1em)
  assert(gap >= closest-gap, message: "the table of " + data.columns.map(column => column.heading).join(", ") + " is too wide to be read")
  let columns = widths(data, room * (text.size / size), gap).map(width => width * (size / text.size))
  set text(size: size, number-width: "tabular")
  set par(justify: false, leading: 0.42em)
  let lead = if data.across == none { 1 } else { 2 }
  let is-signed(cell) = cell.len() == 1 and type(cell.first()) == str and cell.first().starts-with(regex("[+−±]\\d"))
  let is-bold(x, cell) = if x == 0 { data.columns.first().figures } else {
    on-a-screen and columns.len() == 2 and (data.columns.last().figures or is-signed(cell))
  }
  let side(x) = if not data.columns.at(x).figures { left } else if x == 0 { center } else { right }
  let cells(rows) = for row in rows {
    row.enumerate().map(((x, cell)) => table.cell(breakable: false, if is-bold(x, cell) { strong(inline(cell)) } else { inline(cell) }))
  }
  // A footer moves as one, so a long list's last row is never alone on a page.
  let last = if may-break(data) { data.rows.len() - fewest-rows-alone } else { data.rows.len() }
  table(
    columns: columns,
    inset: (x: gap, y: padding),
    stroke: (_, y) => (top: if y == lead { 0.6pt + colour }),
    fill: (_, y) => if y < lead { colour.lighten(86%) } else if calc.odd(y - lead) { wash },
    align: (x, y) => side(x) + if y < lead { bottom } else { top },
    table.header(
      ..if data.across != none { ([], table.cell(colspan: columns.len() - 1, align: center, inset: (top: 0.4em, bottom: 0.1em), emph(data.across))) },
      ..data.columns.map(column => strong(inline(column.body))),
    ),
    ..cells(data.rows.slice(0, last)),
    ..if may-break(data) { (table.footer(repeat: false, ..cells(data.rows.slice(last))),) },
    table.hline(stroke: 0.6pt + colour),
  )
}

#let is-long-list(data) = data.columns.len() == 2 and data.rows.len() >= 18 and not on-a-screen

// Whether a narrow table is set as two halves, side by side. A long one is, even if a few cells then wrap. Needs a context.
#let folds(data, room) = data.rows.len() >= 8 and data.across == none and {
  let wanted = spans(data).zip(data.columns).map(((span, column)) => if column.figures { span.least } else { span.most })
  2 * wanted.sum() * (if is-long-list(data) { 0.6 } else { 1 }) + 3mm < room
}

#let lookup(data, room, colour, padding: 0.38em, titled: true) = context {
  let halves = data.rows.chunks(calc.ceil(data.rows.len() / if folds(data, room) { 2 } else { 1 }))
  let width = (room - 3mm * (halves.len() - 1)) / halves.len()
  let tables = halves.map(rows => grid-of(data + (rows: rows), width, colour, padding))
  block(width: room, breakable: may-break(data + (rows: halves.first())), {
    if data.title != none and (titled or data.rulings != ()) {
      block(sticky: true, below: 0.5em, mark(data.at) + text(weight: "bold", fill: colour, size: 1.08em, data.title) + inline(data.rulings))
    } else { mark(data.at) }
    block(sticky: data.notes != (), spacing: 0.5em, if halves.len() == 1 { tables.first() } else { grid(columns: 2, gutter: 3mm, ..tables) })
    set par(justify: false, leading: 0.4em)
    if data.notes != () { block(spacing: 0.55em, breakable: false, lesser(data.notes.map(inline).join[ ])) }
  })
}
