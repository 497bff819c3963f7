// One game's booklet, or the book of all: cover, contents, credits, pages and index.

#import "blocks.typ": *

#let collected = content.parts.len() > 1
#let chapter-level = if collected { 2 } else { 1 }
#let overhang = 24mm
#let margin = (left: 20mm + overhang, right: 20mm, top: 25mm, bottom: 22mm)

#show: base.with(content.subtitle)
#set text(size: 10.5pt)
#set par(justify: true, leading: 0.55em, spacing: 0.9em)
#set text(hyphenate: auto)
#set page(paper: content.paper, margin: margin)
#let wide(body) = pad(left: -overhang, body)

// A ruling's question is at the foot of the page.
#show footnote: as-a-mark
#set footnote.entry(separator: line(length: 25mm, stroke: hairline), gap: 0.45em, clearance: 0.9em, indent: 0pt)
#show footnote.entry: found => text(size: 8.5pt, weight: "regular", fill: faint, {
  box(width: 2.4em, text(fill: accent, weight: "bold", (found.note.numbering)(0)))
  found.note.body
})

#let gutter = 8mm
// The height of columns of equal length, with some to spare for the lines that may not part. Needs a context.
#let column-height(count, body) = {
  let width = page.width - margin.left - margin.right + overhang
  1.02 * measure(body, width: (width - (count - 1) * gutter) / count).height / count + 8mm
}
#let in-columns(count, height, body) = wide(block(height: height, columns(count, gutter: gutter, body)))

// The folding screen of the logo, in lines that survive a black-and-white printer.
#let emblem(unit, colour) = box(width: 42 * unit, height: 33 * unit, {
  let at(..points) = points.pos().map(((x, y)) => (x * unit, y * unit))
  let pen = (paint: colour, thickness: 0.35 * unit, join: "round")
  place(polygon(fill: colour, stroke: pen, ..at((0, 5), (12, 0), (12, 28), (0, 33))))
  place(polygon(stroke: pen, ..at((13.5, 0), (28.5, 0), (28.5, 28), (13.5, 28))))
  place(polygon(fill: colour, stroke: pen, ..at((30, 0), (42, 5), (42, 33), (30, 28))))
  for (x, y) in at((17.5, 7), (21, 14), (24.5, 21)) {
    place(dx: x - 1.8 * unit, dy: y - 1.8 * unit, circle(radius: 1.8 * unit, fill: colour))
  }
})

#page(margin: 14mm, block(width: 100%, height: 100%, stroke: 1.6pt + accent, inset: 2mm, block(width: 100%, height: 100%, stroke: 0.4pt + accent, inset: 14mm, {
  set align(center)
  set par(justify: false)
  v(1fr)
  emblem(1.7mm, accent)
  v(14mm)
  title(text(size: 44pt, content.title))
  v(3mm)
  text(size: 18pt, style: "italic", content.subtitle)
  v(6mm)
  line(length: 30mm, stroke: 0.8pt + accent)
  v(6mm)
  for words in content.blurb { block(text(size: 13pt, words)) }
  v(1.6fr)
  if not collected { capitals("Paravent", size: 12pt, fill: accent); linebreak() }
  text(fill: faint, wording.notice)
})))

// The running head names the chapter that is under way at the middle of the page.
#let running(level) = {
  let begun = query(heading.where(level: level)).filter(found => {
    let (page: number, y, ..) = found.location().position()
    number < here().page() or (number == here().page() and y < page.height / 2)
  })
  begun.at(-1, default: none)
}
#set page(
  header: context wide({
    set text(size: 8.5pt, fill: faint)
    let (part, chapter) = (running(1), running(chapter-level))
    capitals(if collected and part != none { part.body } else { content.title })
    h(1fr)
    let within = if part == none { () } else { query(heading.where(level: chapter-level).after(part.location())) }
    if chapter != none and within.any(found => found.location() == chapter.location()) { emph(chapter.body) }
    v(-0.5em)
    line(length: 100%, stroke: hairline)
  }),
  footer: context wide(text(size: 9pt)[#text(fill: faint)[Paravent] #h(1fr) #strong(counter(page).display())]),
)

#let titled(size, colour, rule, above, below) = found => block(sticky: true, above: above, below: below, wide({
  set par(justify: false)
  text(size: size, weight: "bold", fill: colour, hyphenate: false, found.body)
  if rule != none { v(0.3 * size, weak: true); line(length: 100%, stroke: rule) }
}))
#let chapter-title(colour) = titled(23pt, black, 1.6pt + colour, 12mm, 6mm)
#show heading.where(level: 1): chapter-title(accent)

#[
  #heading(outlined: false, wording.contents)
  #set text(size: 10pt)
  #set par(leading: 0.46em)
  #set outline.entry(fill: repeat(gap: 0.3em, text(weight: "regular", fill: faint)[.]))
  #show outline.entry.where(level: 1): set block(above: if collected { 1.3em } else { 0.95em })
  #show outline.entry.where(level: 1): set text(weight: "bold")
  // Sections are listed under each topic, but not ruling by ruling. The second column starts with a topic.
  #context {
    let listed = query(heading.where(outlined: true)).filter(found => found.level <= 2)
    let (_, middle) = listed.enumerate().filter(((_, found)) => found.level == 1).sorted(key: ((number, _)) => calc.abs(2 * number - listed.len() - 1)).first()
    let half(target) = outline(title: none, target: target, depth: 2, indent: 1em)
    let all = heading.where(outlined: true)
    wide(grid(columns: (1fr, 1fr), gutter: gutter, half(all.before(middle.location(), inclusive: false)), half(all.after(middle.location()))))
  }
]

#v(1fr)
#wide({
  set text(size: 9pt)
  set par(justify: false, spacing: 0.8em, leading: 0.45em)
  show heading: found => block(sticky: true, below: 2.5mm, capitals(found.body, size: 9pt, fill: accent))
  block(below: 5mm, wording.marks)
  heading(outlined: false, bookmarked: true, content.credits.title)
  flow(content.credits.notice, accent)
  for credit in content.credits.games { block(breakable: false)[#strong(credit.name). #credited(credit)] }
})

#for part in content.parts {
  let accent = rgb(part.accent)
  pagebreak(weak: true)
  if collected {
    show heading: found => block(sticky: true, breakable: false, above: 18mm, wide(block(width: 100%, stroke: (y: 1.6pt + accent), inset: (y: 7mm), grid(
      columns: (auto, 1fr), gutter: 8mm, align: horizon,
      emblem(0.7mm, accent),
      par(justify: false, leading: 4.5mm)[#text(size: 34pt, weight: "bold", found.body) \ #text(size: 12pt, weight: "regular", style: "italic", part.tagline)],
    ))))
    heading(part.name)
  }
  set heading(offset: chapter-level - 1)
  show heading.where(level: chapter-level): chapter-title(accent)
  show heading.where(level: chapter-level + 1): titled(14pt, accent, hairline, 7mm, 3.2mm)
  show heading.where(level: chapter-level + 2): set text(size: 11.5pt)
  for sheet in part.pages {
    let (title, ..blocks) = sheet.blocks
    [#heading(depth: 1, sheet.title)#label(sheet.at)#mark(title.at)]
    if sheet.name == "rulings" {
      let starts = range(blocks.len()).filter(position => blocks.at(position).is == "heading")
      flow(blocks.slice(0, starts.first()), accent)
      v(4mm)
      set heading(outlined: false, bookmarked: true)
      // Each ruling's name hangs in the margin beside it.
      show heading.where(level: chapter-level + 1): found => par(justify: false, leading: 0.42em, text(size: 9.8pt, weight: "bold", fill: accent, found.body))
      for start in starts.sorted(key: start => content.rulings.at(blocks.at(start).at)) {
        block(breakable: false, spacing: 0pt, wide(grid(
          columns: (overhang + 18mm, 1fr), inset: (y: 0.7em), column-gutter: 0pt, stroke: (top: hairline),
          pad(right: 3mm, text(size: 9.8pt, weight: "bold", ruling-number(blocks.at(start).at)) + v(0.45em, weak: true) + flow(blocks.slice(start, count: 1), accent)),
          text(size: 9.6pt, flow(blocks.slice(start + 1, count: 1), accent)),
        )))
      }
    } else if sheet.name == "index" {
      // The flowchart takes the foot of the summary's first page. The text is close, so that it seldom runs on.
      set text(size: 9.8pt)
      set par(leading: 0.5em)
      for item in blocks.filter(item => item.is == "diagram") { place(bottom, float: true, flow((item,), accent)) }
      flow(blocks.filter(item => item.is != "diagram"), accent, overhang: overhang)
    } else {
      flow(blocks, accent, overhang: overhang)
    }
  }
}

// For the screen and the handout.
#context [#metadata(if collected { (:) } else { places.keys().map(place => (place, page-of(place))).to-dict() })<pages>]

// The index starts only where a few of its lines fit under its title.
#block(breakable: false, height: 55mm, below: 0pt)
#v(-55mm)
#heading(wording.index)
#let index(size) = {
  set text(size: size)
  set par(justify: false, hanging-indent: 1em, spacing: 0.5em, leading: 0.38em)
  let initial = none
  for entry in content.index {
    if entry.key.first() != initial {
      initial = entry.key.first()
      block(sticky: true, above: 1.1em, below: 0.55em, text(size: 11pt, weight: "bold", fill: accent, upper(initial)))
    }
    par[#entry.text#if entry.game != "" [ #text(size: smallest, fill: faint, emph(entry.game))]#context {
      for place in entry.at.sorted(key: page-of).dedup(key: page-of) [,~#link(label(place), strong[#page-of(place)])]
    }]
  }
}
// It is set closer or looser rather than leave a few lines alone on a last page.
#context {
  let full = page.height - margin.top - margin.bottom
  let used = here().position().y - margin.top
  let ends-well((count, size)) = {
    let end = used + column-height(count, index(size))
    end < full or calc.fract(end / full) > 0.25
  }
  let setting = ((3, 8.8pt), (3, smallest), (4, smallest), (5, smallest), (3, 10.5pt), (2, 10.5pt)).find(ends-well)
  if setting == none { in-columns(3, auto, index(8.8pt)) } else {
    let (count, size) = setting
    in-columns(count, column-height(count, index(size)), index(size))
  }
}
