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
#set par(leading: 0.45em, spacing: 0.7em)
#show heading: found => block(sticky: true, above: 0.9em, below: 0.5em, text(fill: accent, size: 0.95em, found.body))

#let sized(body, size, wide) = {
  let body = text(size: size, body)
  (wide: wide, body: body, height: measure(body).height)
}

// The two pages hold four panels of two lanes each. A piece takes one lane, or both if it needs them,
// at the first place with room. Gives none when something is left over.
#let arrange(pieces, size, room, panel, lane) = {
  let filled = ((0pt, 0pt),) * 4
  let placed = ()
  for piece in pieces {
    let top-of(lanes) = if piece.wide { calc.max(..lanes) } else { calc.min(..lanes) }
    let chosen = filled.position(lanes => top-of(lanes) + piece.height <= room.height)
    if chosen == none { return none }
    let top = top-of(filled.at(chosen))
    let side = if piece.wide { 0 } else { filled.at(chosen).position(height => height == top) }
    for taken in if piece.wide { (0, 1) } else { (side,) } { filled.at(chosen).at(taken) = top + piece.height + 1.3 * size }
    let left = calc.rem(chosen, 2) * (panel + gutter) + side * (lane + gutter)
    placed.push((page: calc.quo(chosen, 2), body: place(dx: left, dy: top, piece.body)))
  }
  placed
}

// Each table as it would be set across a panel and, if it can be read there, in one lane.
#let settings(data, size, panel, lane) = {
  let (least, most) = ("least", "most").map(key => spans(data).map(span => span.at(key)).sum() * (size / text.size))
  let set-in(width) = sized(lookup(data, width, accent, tight: true), size, width == panel)
  if least > 1.5 * panel { () }
  else if least > 0.92 * lane or most > 1.9 * lane { (set-in(panel),) }
  else if most < 0.8 * lane { (set-in(lane),) }
  else { (set-in(lane), set-in(panel)) }
}

// The declared order reads best, so it is tried first, then ever looser shuffles of it.
#let pack(size, room) = {
  let panel = (room.width - gutter) / 2
  let lane = (panel - gutter) / 2
  // Measuring is slow, so a size at which the bare rows overflow is turned down first.
  let rows = content.tables.map(data => (data.rows.len() + 3) * if data.columns.len() > 4 { 2 } else { 1 }).sum()
  if (rows + 30) * 1.4 * size > 8 * room.height { return none }
  let summary = sized(block(width: panel, flow(content.summary, accent)), size, true)
  let tables = content.tables.map(data => settings(data, size, panel, lane))
  if () in tables { return none }
  let area(piece) = piece.height * if piece.wide { 2 } else { 1 }
  if area(summary) + tables.map(choices => calc.min(..choices.map(area))).sum() > 8 * room.height { return none }
  let noise(..seeds) = calc.fract(calc.abs(calc.sin(seeds.pos().fold(1, (mixed, seed) => mixed * 12.9898 + seed)) * 43758.5))
  for attempt in range(60) {
    let pieces = tables.enumerate().map(((position, choices)) => {
      let piece = if attempt > 0 and noise(attempt, position, 1) < 0.3 { choices.last() } else { choices.first() }
      (key: position + attempt / 8 * noise(attempt, position, 2) - if piece.wide { attempt / 12 } else { 0 }, ..piece)
    })
    let placed = arrange((summary, ..pieces.sorted(key: piece => piece.key)), size, room, panel, lane)
    if placed != none { return placed }
  }
}

#context {
  let room = (width: page.height - 20mm, height: page.width - 26mm)
  let placed = none
  for halves in range(24, 10, step: -1) {
    placed = pack(halves * 0.5pt, room)
    if placed != none { break }
  }
  assert(placed != none, message: "the screen's tables do not fit on two pages")
  for number in (0, 1) {
    if number > 0 { pagebreak() }
    block(width: 100%, height: 100%, for piece in placed.filter(piece => piece.page == number) { piece.body })
  }
}
