// What every PDF shares: its data, its colours, and running text.

#let content = json("content.json")
#let wording = content.wording
#let accent = rgb(content.accent)
// The places that this PDF holds, and for a loose sheet the booklet's page for each.
#let places = content.at("places", default: (:))
#let booklet = content.at("pages", default: (:))

#let faint = luma(70)
#let wash = luma(243)
#let hairline = 0.4pt + luma(160)

#let on-a-screen = "sides" in content
// Nothing is set smaller than this.
#let smallest = if on-a-screen { 9pt } else { 8pt }

#let capitals(body, size: smallest, fill: faint) = text(size: size, fill: fill, tracking: 0.06em, weight: "bold", upper(body))
#let mark(place) = if place != none [#metadata(none)#label(place)]
#let page-of(place) = counter(page).at(label(place)).first()
#let is-known(place) = place in places or place in booklet
#let page-reference(place) = if place in booklet [p.\u{a0}#booklet.at(place)] else {
  context link(label(place))[p.\u{a0}#page-of(place)]
}
#let lesser(body) = context text(size: calc.max(smallest, 0.88 * text.size), weight: "regular", fill: faint, body)

// A band of the game's colour, which heads a panel.
#let band(body, size, padding) = block(width: 100%, fill: accent, inset: (x: 0.5 * size, y: padding), radius: 1.5pt, sticky: true, {
  capitals(body, size: size, fill: white)
})

#let die(face) = box(width: 1.05em, outset: (y: 0.19em), stroke: 0.4pt + faint, fill: wash, radius: 0.18em, align(center, face))

#let ruling-number(place) = [§\u{202f}#content.rulings.at(place)]
// A ruling's mark is its number, in type that can be read.
#let as-a-mark(body) = {
  set super(typographic: false, size: smallest, baseline: -0.28em)
  text(fill: accent, weight: "bold", style: "normal", body)
}

// A link to something that this PDF does not hold is plain text. Only a book has rulings.
#let inline(parts, stacked: false, bold: false) = for (position, part) in parts.enumerate() {
  if type(part) == str {
    let next = parts.at(position + 1, default: "")
    let words = if type(next) != str and next.is.starts-with("ruling") { part.trim(at: end) } else { part }
    // Only the words are bold, not the page numbers among them.
    if bold { strong(words) } else { words }
  } else {
    let body = inline(part.body, stacked: stacked or part.is == "stacked", bold: bold or part.is == "strong")
    let to = part.at("to", default: "")
    if part.is == "emph" { emph(body) }
    else if part.is == "break" { linebreak() }
    else if part.is == "dice" { box(part.faces.map(die).join(h(0.22em))) }
    else if part.is == "metric" { if stacked { linebreak() + lesser(body) } else [ #lesser[(#body)]] }
    else if part.is == "link" and is-known(to) [#body #lesser[(#page-reference(to))]]
    else if part.is == "rule" { if is-known(to) { lesser[(#page-reference(to))] } }
    else if part.is.starts-with("ruling") {
      let before = if position > 0 { parts.at(position - 1) } else { "" }
      if type(before) != str and before.is.starts-with("ruling") { h(0.25em) }
      if to not in places { continue }
      if part.is == "ruling" { footnote(numbering: _ => ruling-number(to))[#emph(body) #h(0.3em) #page-reference(to)] }
      else { sym.wj + as-a-mark(super(ruling-number(to))) }
    } else { body }
  }
}

// On paper, a licence's address is spelt out.
#let credited(credit) = {
  credit.text
  for (name, address) in credit.licences [ #name#wording.colon#link(address, address.trim(regex("https://(www\\.)?|/"))).]
}

// The foot of a loose sheet.
#let small-print(..sentences) = block(width: 100%, stroke: (top: hairline), inset: (top: 1.6mm), {
  set text(size: smallest, fill: faint)
  set par(justify: false, leading: 0.4em)
  (..sentences.pos(), credited(content.credit)).join[ ]
})

#let masthead(kind, size) = block(width: 100%, stroke: (bottom: 1.4pt + accent), inset: (bottom: 2.2mm), grid(
  columns: (auto, 1fr), align: (bottom, bottom + right),
  [#box(title(text(size: size, content.title))) #h(0.6em) #text(size: 0.6 * size, style: "italic", kind)],
  text(size: smallest, fill: faint)[#wording.notice · Paravent],
))

#let base(kind, body) = {
  set document(title: content.title + " · " + kind, author: "Paravent", date: none)
  set text(lang: content.lang, font: ("Libertinus Serif", "New Computer Modern Math"), hyphenate: false)
  set list(marker: [•], body-indent: 0.6em)
  body
}
