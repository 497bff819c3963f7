// What every PDF shares: its data, its colours, and running text.

#let content = json("content.json")
#let wording = content.wording

#let faint = luma(70)
#let wash = luma(243)
#let hairline = 0.4pt + luma(160)

// Nothing is set smaller than this.
#let smallest = 8pt

#let capitals(body, size: smallest, fill: faint) = text(size: size, fill: fill, tracking: 0.06em, weight: "bold", upper(body))
#let mark(place) = if place != none [#metadata(none)#label(place)]
#let page-of(place) = counter(page).at(label(place)).first()
#let page-reference(place) = context link(label(place))[p.\u{a0}#page-of(place)]

// A link to something that this PDF does not hold is plain text.
#let inline(parts) = for part in parts {
  if type(part) == str {
    part
  } else {
    let body = inline(part.body)
    let known = part.at("to", default: "") in content.places
    if part.is == "strong" { strong(body) }
    else if part.is == "emph" { emph(body) }
    else if part.is == "strike" { strike(body) }
    else if part.is == "super" { super(body) }
    else if part.is == "break" { linebreak() }
    else if part.is == "link" and known [#link(label(part.to), body) (#page-reference(part.to))]
    else if part.is == "rule" { if known [(#page-reference(part.to))] }
    else if part.is == "ruling" {
      if known { text(size: 8.5pt, weight: "regular", fill: faint)[§\u{a0}#emph(body),\u{a0}#page-reference(part.to) ] }
    } else { body }
  }
}

// On paper, a licence's address is spelt out.
#let credited(credit) = {
  credit.text
  for (name, address) in credit.licences [ #name#wording.colon#link(address, address.trim(regex("https://(www\\.)?|/"))).]
}

#let base(body) = {
  set text(lang: content.lang, font: ("Libertinus Serif", "New Computer Modern Math"), hyphenate: false)
  set list(marker: [•], body-indent: 0.6em)
  body
}
