// A player's handout: the game's summary in two columns, as large as one page allows.

#import "blocks.typ": *

#let (margin, gutter) = (13mm, 7mm)

#show: base.with(wording.handout)
#set page(paper: content.paper, margin: margin)
#set par(leading: 0.45em, spacing: 0.75em)

#let (rule, ..rest) = content.blocks
#let pictures = rest.filter(item => item.is == "diagram")
// Each point of the summary becomes a paragraph, which the columns keep whole.
#let points = for item in rest.filter(item => item.is != "diagram") {
  if item.is == "list" and not item.numbered { item.items } else { ((item,),) }
}

#let head(size) = {
  masthead(wording.handout, 24pt)
  block(above: 4mm, text(size: 1.12 * size, flow((rule,), accent)))
}
#let point(blocks, size) = {
  show strong: set text(fill: accent)
  text(size: size, flow(blocks, accent))
}

#context {
  let (width, height) = (page.width - 2 * margin, page.height - 2 * margin)
  let right = if pictures == () { (width - gutter) / 2 } else { pictures.first().width * 1pt }
  let left = width - gutter - right
  let foot = small-print(wording.booklet)
  let column(points, size, ..more) = stack(spacing: 0.95 * size, ..points.map(blocks => point(blocks, size)), ..more)

  // The flowchart heads the right column, and the points that the left one cannot hold go under it.
  let setting(size) = {
    let room = height - measure(head(size), width: width).height - measure(foot, width: width).height - 8mm
    let count = range(points.len(), 0, step: -1).find(count => measure(column(points.slice(0, count), size), width: left).height <= room)
    let second = stack(spacing: 5mm, text(size: size, flow(pictures, accent)), column(points.slice(count), size))
    if measure(second, width: right).height <= room { (size, column(points.slice(0, count), size), second) }
  }
  let found = none
  for quarters in range(56, 35, step: -1) {
    found = setting(quarters * 0.25pt)
    if found != none { break }
  }
  assert(found != none, message: "the summary does not fit on one page: shorten index.md")
  let (size, ..columns) = found
  head(size)
  block(above: 5mm, grid(columns: (left, right), column-gutter: gutter, ..columns))
  place(bottom, foot)
}
