// The game master's screen: banded panels on landscape pages, in the largest type that their columns allow.

#import "blocks.typ": *

#let (margin, gutter, lane) = ("margin", "gutter", "lane").map(key => content.at(key) * 1pt)
#let band-height = 11mm
// Above and below a table's row, from the airiest.
#let paddings = (0.55em, 0.42em, 0.3em)

#show: base.with(wording.screen)
#set page(paper: content.paper, flipped: true, margin: margin)
#set par(leading: 0.46em, spacing: 0.8em)
#set block(spacing: 0.8em)
#show heading: found => found.body

#let large-figures(items) = grid(
  columns: (1fr,) * items.len(), column-gutter: 2mm, align: center, inset: (x: 1mm, y: 1.6mm),
  fill: accent.lighten(90%),
  ..items.map(((figure, label)) => {
    block(below: 0.5em, text(size: 2em, weight: "bold", fill: accent, inline(figure)))
    par(leading: 0.36em, inline(label.first().body))
  }),
)

#let step-number(number) = box(fill: accent, radius: 50%, width: 1.2em, outset: (y: 0.27em), align(center, text(fill: white, weight: "bold", str(number))))

#let piece(item, width, padding) = if item.is == "heading" {
  block(width: 100%, stroke: (bottom: 0.7pt + accent), inset: (bottom: 0.32em), below: 0.5em, grid(
    columns: (1fr, auto), column-gutter: 2mm, align: bottom,
    heading(level: 2, text(size: 1em, fill: accent, item.text)),
    if item.to != none { lesser(page-reference(item.to)) },
  ))
} else if item.is == "keys" {
  large-figures(item.items)
} else if item.is == "diagram" {
  picture(item)
} else if item.is == "table" {
  lookup(item, width, accent, padding: padding)
} else if item.is == "rule" {
  boxed-rule(flow(item.blocks, accent), accent, inset: (x: 0.6em, y: 0.45em))
} else {
  set enum(numbering: step-number, body-indent: 0.45em)
  flow((item,), accent)
}

#let sections(blocks, width, size, padding: paddings.last()) = {
  let starts = range(blocks.len()).filter(position => position == 0 or blocks.at(position).is == "heading")
  starts.zip(starts.slice(1) + (blocks.len(),)).map(((start, end)) => {
    text(size: size, block(width: width, for item in blocks.slice(start, end) { piece(item, width, padding) }))
  })
}

#let width-of(panel) = panel.lanes * (lane + gutter) - gutter
#let column-width(panel) = (width-of(panel) + gutter) / panel.columns.len() - gutter

// What a column leaves of its height. Needs a context.
#let spare(sections, size, height) = height - sections.map(section => measure(section).height + size).sum() + size

#let largest-size(side, height) = {
  let size = 11.5pt
  for panel in side {
    for (number, blocks) in panel.columns.enumerate(start: 1) {
      while spare(sections(blocks, column-width(panel), size), size, height) < 0pt {
        size -= 0.25pt
        assert(size >= smallest, message: "column " + str(number) + " of the panel “" + panel.title + "” is too long: shorten it in screen.md")
      }
    }
  }
  size
}

#let column(blocks, width, size, height) = {
  let padding = paddings.find(padding => spare(sections(blocks, width, size, padding: padding), size, height) >= if padding == paddings.last() { 0pt } else { 2 * size })
  assert(padding != none, message: "a column is too long: shorten it in screen.md")
  let sections = sections(blocks, width, size, padding: padding)
  stack(spacing: size + calc.min(1.6 * size, spare(sections, size, height) / calc.max(1, sections.len() - 1)), ..sections)
}

#let foot(number) = block(width: 100%, stroke: (top: hairline), inset: (top: 1.6mm), text(size: smallest, fill: faint, {
  [#strong(content.title) · #wording.screen · #wording.booklet #h(1fr) #wording.notice · Paravent · #number/#content.sides.len()]
  if number == content.sides.len() { block(above: 0.45em, par(leading: 0.36em, credited(content.credit))) }
}))

#context {
  let (width, height) = (page.height - 2 * margin, page.width - 2 * margin)
  let heights = range(content.sides.len()).map(index => height - band-height - measure(foot(index + 1), width: width).height - 3mm)
  let sizes = content.sides.zip(heights).map(((side, height)) => largest-size(side, height))
  for (index, side) in content.sides.enumerate() {
    // The pages stand side by side, so their type may differ only a little.
    let size = calc.min(sizes.at(index), calc.min(..sizes) + 1pt)
    if index > 0 { pagebreak() }
    block(width: 100%, height: 100%, {
      grid(columns: side.map(width-of), column-gutter: gutter, ..side.map(panel => {
        block(height: band-height, spacing: 0pt, heading(level: 1, band(panel.title, 13pt, 2.2mm)))
        block(spacing: 0pt, grid(columns: panel.columns.len(), column-gutter: gutter, ..panel.columns.map(blocks => column(blocks, column-width(panel), size, heights.at(index)))))
      }))
      place(bottom, foot(index + 1))
    })
  }
}
