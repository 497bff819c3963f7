// The game master's screen: the summary and the chosen tables, as large as two landscape pages allow.

#import "blocks.typ": *

#let accent = rgb(content.accent)
#let gutter = 5mm

#show: base
#set document(title: content.title + " · " + wording.screen, author: "Paravent", date: none)
#set page(paper: content.paper, flipped: true, margin: (x: 10mm, top: 17mm, bottom: 9mm), header-ascent: 3mm, header: context {
  text(size: 15pt, weight: "bold", content.title)
  h(0.8em)
  text(size: 10pt, style: "italic", wording.screen)
  h(1fr)
  text(size: 8pt, fill: faint)[#content.notice · Paravent · #counter(page).display("1/1", both: true)]
  v(1.6mm, weak: true)
  line(length: 100%, stroke: 1.4pt + accent)
})
#set par(leading: 0.42em, spacing: 0.7em)
#show heading: found => block(sticky: true, above: 0.9em, below: 0.5em, text(fill: accent, size: 1em, found.body))

#let lanes = 4
#let width-of(span, room) = span * (room.width + gutter) / lanes - gutter

#let sized(body, size, span) = {
  let body = text(size: size, body)
  (span: span, body: body, height: measure(body).height)
}

// Each page has four lanes. A piece goes where it leaves the least room unused above it, the first such place.
// Gives none when something is left over.
#let arrange(pieces, size, room, heights) = {
  let filled = (0pt,) * 2 * lanes
  let placed = ()
  for choices in pieces {
    let best = none
    for (liking, piece) in choices.enumerate() {
      for first in range(2 * lanes) {
        let (page, lane) = (calc.quo(first, lanes), calc.rem(first, lanes))
        if lane + piece.span > lanes or (piece.span == 2 and calc.odd(lane)) { continue }
        let under = filled.slice(first, count: piece.span)
        let top = calc.max(..under)
        if top + piece.height > heights.at(page) { continue }
        let cost = piece.span * top - under.sum() + liking * 15mm + first * 4mm + top / 20
        if best == none or cost < best.cost { best = (cost: cost, first: first, top: top, page: page, lane: lane, ..piece) }
      }
    }
    if best == none { return none }
    for taken in range(best.first, best.first + best.span) { filled.at(taken) = best.top + best.height + 1.2 * size }
    placed.push(best + (wider: choices.at(1, default: none)))
  }
  placed
}

#let share-a-lane(one, other) = one.page == other.page and other.lane < one.lane + one.span and one.lane < other.lane + other.span

// A table that wraps in one lane spreads to the next one, if that was left empty beside it. What is below moves up.
#let spread(placed, size) = {
  for (position, piece) in placed.enumerate() {
    if piece.wider == none { continue }
    let grown = piece + piece.wider + (lane: piece.lane - calc.rem(piece.lane, 2))
    let in-the-way(other) = share-a-lane(grown, other) and other.top < grown.top + grown.height + size and grown.top < other.top + other.height + size
    if placed.filter(in-the-way).len() == 1 { placed.at(position) = grown }
  }
  let settled = ()
  for piece in placed.sorted(key: piece => piece.top) {
    let above = settled.filter(share-a-lane.with(piece)).map(other => other.top + other.height + 1.2 * size)
    settled.push(piece + (top: calc.min(piece.top, calc.max(0pt, ..above))))
  }
  // In reading order.
  settled.sorted(key: piece => (piece.lane, piece.top))
}

// Each table as it would be set in the fewest lanes where it reads well, then in one more if that saves lines.
#let settings(data, size, room) = {
  let scale = size / text.size
  let (least, most) = ("least", "most").map(key => spans(data).map(span => span.at(key)).sum() * scale)
  let set-in(span) = sized(lookup(data, width-of(span, room), accent, tight: true), size, span)
  let lane = width-of(1, room)
  if least <= lane and most <= 1.9 * lane {
    return if most < lane { (set-in(1),) } else { (set-in(1), set-in(2)) }
  }
  let tightest = least-width(data, closest-gap) * (calc.max(smallest, 0.85 * size) / text.size)
  let span = range(2, lanes + 1).find(span => 1.01 * tightest <= width-of(span, room))
  if span == none { () } else { (set-in(span),) }
}

// The declared order reads best, so it is tried first, then ever looser shuffles of it.
#let pack(size, room, heights) = {
  // Measuring is slow, so a size at which the bare rows overflow is turned down first.
  let rows = content.tables.map(data => (data.rows.len() + 3) * if data.columns.len() > 4 { 2 } else { 1 }).sum()
  if (rows + 50) * 1.35 * size > lanes * heights.sum() { return none }
  let summary = sized(block(width: width-of(2, room), flow(content.summary, accent)), size, 2)
  let tables = content.tables.map(data => settings(data, size, room))
  if () in tables { return none }
  let area(choices) = calc.min(..choices.map(piece => (piece.height + size) * piece.span))
  if ((summary,), ..tables).map(area).sum() > 0.98 * lanes * heights.sum() { return none }
  let noise(..seeds) = calc.fract(calc.abs(calc.sin(seeds.pos().fold(1, (mixed, seed) => mixed * 12.9898 + seed)) * 43758.5))
  for attempt in range(if size == smallest { 600 } else { 60 }) {
    let looseness = calc.min(attempt, 100) / 4
    let key((position, choices)) = position + looseness * (noise(attempt, position) - choices.first().span / 3)
    let placed = arrange(((summary,), ..tables.enumerate().sorted(key: key).map(array.last)), size, room, heights)
    if placed != none { return spread(placed, size) }
  }
}

#context {
  let room = (width: page.height - 20mm, height: page.width - 26mm)
  let credit = block(width: room.width, stroke: (top: hairline), inset: (top: 1.2mm), text(size: smallest, fill: faint, credited(content.credit)))
  let heights = (room.height, room.height - measure(credit).height - 2mm)
  let placed = none
  for halves in range(26, int(smallest / 0.5pt) - 1, step: -1) {
    placed = pack(halves * 0.5pt, room, heights)
    if placed != none { break }
  }
  assert(placed != none, message: "the screen's tables do not fit on two pages: take one out of the game's `screen`")
  for number in (0, 1) {
    if number > 0 { pagebreak() }
    block(width: 100%, height: 100%, {
      for piece in placed.filter(piece => piece.page == number) {
        place(dx: width-of(piece.lane, room) + gutter, dy: piece.top, piece.body)
      }
      if number == 1 { place(bottom, credit) }
    })
  }
}
