// The game master's screen: the summary and the chosen tables, as large as two landscape pages allow.

#import "blocks.typ": *

#let accent = rgb(content.accent)
#let gutter = 5mm

#show: base
#set document(title: content.title + " · " + t("Game master’s screen", "Écran du meneur"), author: "Paravent", date: none)
#set page(paper: content.paper, flipped: true, margin: (x: 10mm, top: 17mm, bottom: 9mm), header-ascent: 3mm, header: context {
  text(size: 15pt, weight: "bold", content.title)
  h(0.8em)
  text(size: 10pt, style: "italic", t("Game master’s screen", "Écran du meneur"))
  h(1fr)
  text(size: 8pt, fill: faint)[#content.notice · Paravent · #counter(page).display("1/1", both: true)]
  v(1.6mm, weak: true)
  line(length: 100%, stroke: 1.4pt + accent)
})
#set par(leading: 0.45em, spacing: 0.7em)
#show heading: found => block(sticky: true, above: 0.9em, below: 0.5em, text(fill: accent, size: 0.95em, found.body))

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

#let pack(size, room) = {
  let panel = (room.width - gutter) / 2
  let lane = (panel - gutter) / 2
  let pieces = ((wide: true, body: block(width: panel, flow(content.summary, accent))),)
  for data in content.tables {
    let (least, most) = ("least", "most").map(key => spans(data).map(span => span.at(key)).sum() * (size / text.size))
    let wide = least > 0.92 * lane or most > 1.9 * lane
    if least > 1.25 * panel { return none }
    pieces.push((wide: wide, body: lookup(data, if wide { panel } else { lane }, accent, tight: true)))
  }
  let pieces = pieces.map(piece => {
    let body = text(size: size, piece.body)
    (wide: piece.wide, body: body, height: measure(body).height)
  })
  let (summary, ..tables) = pieces
  // The declared order reads best. The others pack tighter.
  for key in (_ => 0, piece => not piece.wide, piece => (not piece.wide, -piece.height)) {
    let placed = arrange((summary, ..tables.sorted(key: key)), size, room, panel, lane)
    if placed != none { return placed }
  }
}

#context {
  let room = (width: page.height - 20mm, height: page.width - 26mm)
  let placed = none
  for halves in range(27, 10, step: -1) {
    placed = pack(halves * 0.5pt, room)
    if placed != none { break }
  }
  assert(placed != none, message: "the screen's tables do not fit on two pages")
  for number in (0, 1) {
    if number > 0 { pagebreak() }
    block(width: 100%, height: 100%, for piece in placed.filter(piece => piece.page == number) { piece.body })
  }
}
