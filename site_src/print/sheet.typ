// A blank character sheet: one page, laid out as the game declares. js/characters/paper.js fills the same layout in.

#import "text.typ": *

#let pen = 0.6pt + luma(90)
#let (gutter, line-height) = (4mm, 6.2mm)
#let shades = (none, luma(228), luma(195))

#show: base.with(wording.sheet)
#set page(paper: content.paper, margin: 11mm)
#set text(size: 9pt)
#set par(leading: 0.32em, spacing: 1.6mm)
#set block(spacing: 1.6mm)
#show heading: found => found.body

#let hint(words) = if words != "" { text(size: smallest, fill: faint, style: "italic", words) }

// Large figures go in a box under their label, and others at the end of their line.
#let boxes(panel) = if panel.large {
  for items in panel.items.chunks(panel.across) {
    let row(cell) = items.map(cell) + (none,) * (panel.across - items.len())
    grid(
      columns: (1fr,) * panel.across, column-gutter: 2mm, row-gutter: 1.2mm, align: (_, y) => center + if y == 0 { bottom } else { top },
      ..row(item => strong(item.label)),
      ..row(_ => rect(width: 100%, height: 10mm, stroke: pen, radius: 3pt)),
      ..if items.any(item => item.hint != "") { row(item => hint(item.hint)) },
    )
  }
} else {
  grid(columns: (1fr,) * panel.across, column-gutter: gutter, row-gutter: 1.2mm, ..panel.items.map(item => grid(
    columns: (1fr, if panel.across == 1 { 20% + 5mm } else { 13mm }), column-gutter: 1.5mm, align: horizon,
    [#item.label#if item.hint != "" [ \ #hint(item.hint)]], rect(width: 100%, height: 6.2mm, stroke: pen, radius: 2pt),
  )))
}

#let ticks(panel) = for group in panel.groups {
  let tick((label, _)) = box[#box(width: 2.8mm, height: 2.8mm, stroke: pen, baseline: 0.4mm) #label]
  par(leading: 1.6mm, spacing: 2mm)[#if group.label != "" [#strong(group.label) #h(1.5mm)]#group.options.map(tick).join([#h(2mm) ])]
}

#let listing(panel) = {
  let rows = panel.rows + (("",) * panel.columns.len(),) * (panel.lines * panel.across - panel.rows.len())
  grid(columns: (1fr,) * panel.across, column-gutter: gutter, ..rows.chunks(panel.lines).map(rows => table(
    columns: panel.columns.map(column => column.width * 1fr), rows: (auto, line-height), inset: (x: 1mm, y: 0.8mm),
    align: (x, y) => (if x == 0 { left } else { center }) + if y == 0 { bottom } else { horizon },
    stroke: (x, y) => (bottom: if y == 0 { pen } else { hairline }, left: if x > 0 and y > 0 { hairline }),
    table.header(..panel.columns.map(column => text(size: smallest, weight: "bold", column.label))),
    ..rows.flatten(),
  )))
}

#let track(panel) = {
  grid(
    columns: (1fr,) * panel.across, rows: 6.6mm, align: center + horizon,
    ..panel.cells.map(((words, shade)) => grid.cell(stroke: pen, fill: shades.at(shade), words)),
  )
  hint(panel.hint)
}

#let ruled(count) = grid(columns: 1fr, rows: (line-height,) * count, stroke: (bottom: hairline), ..([],) * count)

#let titled(panel) = heading(band(panel.title, 8.5pt, 1.3mm))
#let body(panel) = if panel.is in ("lines", "notes") { ruled(panel.lines) } else {
  (boxes: boxes, ticks: ticks, list: listing, track: track).at(panel.is)(panel)
}

// As many lines as the height that is left can hold.
#let stretched(panel) = block(height: 1fr, layout(size => {
  let heading = if panel.is == "list" { measure(body(panel), width: size.width).height - panel.lines * line-height } else { 0pt }
  let lines = int((size.height - heading) / line-height)
  assert(lines >= panel.at("lines", default: 1), message: "the sheet is too long for one page: shorten play/layout.py")
  body(panel + (lines: lines))
}))

#let column(panels, height) = block(width: 100%, height: height, for (number, panel) in panels.enumerate(start: 1) {
  block(above: 3mm, titled(panel))
  if height != auto and number == panels.len() and panel.is in ("lines", "notes", "list") { stretched(panel) } else { body(panel) }
})
#let row(stacks, height) = grid(
  columns: stacks.map(stack => stack.width * 1fr), column-gutter: gutter,
  ..stacks.map(stack => column(stack.panels, height)),
)

#masthead(wording.sheet, 20pt)
#block(above: 6mm, grid(
  columns: (2fr,) + (1fr,) * (content.heading.len() - 1), column-gutter: gutter,
  ..content.heading.map(label => [#strong(label) #box(width: 1fr, stroke: (bottom: pen))]),
))
#for stacks in content.rows.slice(0, -1) { block(above: 3.5mm, row(stacks, auto)) }
#block(height: 1fr, above: 3.5mm, layout(size => row(content.rows.last(), size.height)))
#block(above: 2.5mm, small-print())
