// A blank character sheet: one page, with a place for everything that the site keeps about a character.

#import "text.typ": *

#let accent = rgb(content.accent)
#let pen = 0.6pt + luma(90)

#show: base
#set document(title: content.title + " · " + wording.sheet, author: "Paravent", date: none)
#set page(paper: content.paper, margin: 14mm)
#set text(size: 9.5pt)
#set par(leading: 0.4em)
#set block(spacing: 3mm)

#let section(title) = block(above: 5mm, below: 2.5mm, capitals(title, size: 10pt, fill: accent))
#let tick(label) = box[#box(width: 3mm, height: 3mm, stroke: pen, baseline: 0.5mm) #label]
#let blank(label) = [#strong(label) #box(width: 1fr, stroke: (bottom: pen))]

// What is written goes in a box under its label.
#let boxes(fields, across, height) = for row in fields.chunks(across) {
  grid(
    columns: (1fr,) * across, column-gutter: 3mm, row-gutter: 1.3mm, align: bottom,
    ..row.map(field => field.label), ..(none,) * (across - row.len()),
    ..row.map(field => rect(width: 100%, height: height, stroke: pen, radius: 2pt, inset: 1.5mm, align(right + horizon, text(fill: faint, field.unit)))),
  )
}

#let ticks(fields) = {
  set par(leading: 1.8mm, spacing: 2.4mm)
  for choice in fields.choices { par[#strong(choice.label) #h(2mm) #choice.options.map(tick).join([#h(2.5mm) ])] }
  if fields.flags != () { par(fields.flags.map(tick).join([#h(2.5mm) ])) }
}

#let ruled(title, height) = {
  capitals(title, size: 10pt, fill: accent)
  for number in range(1, int(height / 8mm) + 1) { place(top, dy: number * 8mm, line(length: 100%, stroke: hairline)) }
}

#block(width: 100%, stroke: (bottom: 1.4pt + accent), inset: (bottom: 2.5mm), below: 9mm)[
  #text(size: 22pt, weight: "bold", content.title) #h(0.8em) #text(size: 13pt, style: "italic", wording.sheet)
  #h(1fr) #text(size: smallest, fill: faint)[#content.notice · Paravent]
]

#block(below: 6mm, text(size: 11pt, blank(content.name)))
#let count = content.character.written.len()
#boxes(content.character.written, calc.ceil(count / calc.ceil(count / 6)), 12mm)
#ticks(content.character)

#section(content.attacks)
#for _ in range(if content.attack.written.len() > 4 { 3 } else { 4 }) {
  block(width: 100%, breakable: false, stroke: (left: 2pt + accent), inset: (left: 3mm, y: 0.5mm), below: 4.5mm, {
    set text(size: 9pt)
    set block(spacing: 2.2mm)
    let written = content.attack.written
    grid(
      columns: (1fr, calc.min(written.len() * 27mm, 146mm)), column-gutter: 3mm, align: bottom,
      boxes(((label: strong(content.name), unit: ""),), 1, 7mm), boxes(written, written.len(), 7mm),
    )
    ticks(content.attack)
  })
}

#block(height: 1fr, above: 6mm, layout(size => grid(
  columns: (1fr, 1fr), column-gutter: 8mm,
  ..(wording.wounds, wording.notes).map(title => block(width: 100%, height: size.height, ruled(title, size.height))),
)))
#text(size: smallest, fill: faint, credited(content.credit))
