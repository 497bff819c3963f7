// A player's handout: the game's summary in two columns, as large as one page allows.

#import "blocks.typ": *

#let (margin, gutter) = (13mm, 7mm)

#show: base.with(wording.handout)
#set page(paper: content.paper, margin: margin)
#set par(leading: 0.52em, spacing: 0.85em)

#let opening = content.blocks.filter(item => item.is == "rule")
#let rest = content.blocks.filter(item => item.is != "rule")
#let pictures = rest.filter(item => item.is == "diagram")
// The columns keep each point of the summary whole. One that opens in bold needs no bullet.
#let opens-in-bold(blocks) = type(blocks.first().body.first()) != str
#let points = () + for item in rest.filter(item => item.is != "diagram") {
  if item.is == "list" and not item.numbered {
    item.items.map(blocks => if opens-in-bold(blocks) { blocks } else { (item + (items: (blocks,)),) })
  } else { ((item,),) }
}

#let head(size) = {
  masthead(wording.handout, 24pt)
  block(above: 4mm, text(size: 1.12 * size, flow(opening, accent)))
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
  let column(points, size) = stack(spacing: 1.1 * size, ..points.map(blocks => point(blocks, size)))

  // The flowchart heads the right column, and the last points go under it.
  let setting(size) = {
    let room = height - measure(head(size), width: width).height - measure(foot, width: width).height - 11mm
    let heights = points.map(blocks => measure(point(blocks, size), width: left).height + 1.1 * size)
    let drawn = text(size: size, flow(pictures, accent))
    let half = (heights.sum(default: 0pt) + measure(drawn, width: right).height) / 2
    let count = range(points.len() + 1).sorted(key: count => calc.abs(heights.slice(0, count).sum(default: 0pt) - half)).first()
    let (first, second) = (column(points.slice(0, count), size), stack(spacing: 6mm, drawn, column(points.slice(count), size)))
    if calc.max(measure(first, width: left).height, measure(second, width: right).height) <= room { (size, first, second) }
  }
  let found = none
  for quarters in range(50, 35, step: -1) {
    found = setting(quarters * 0.25pt)
    if found != none { break }
  }
  assert(found != none, message: "the summary does not fit on one page: shorten index.md")
  let (size, ..columns) = found
  head(size)
  block(above: 5mm, grid(columns: (left, right), column-gutter: gutter, ..columns))
  place(bottom, foot)
}
