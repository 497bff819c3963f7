// A page's blocks: prose, boxed rules, asides, worked examples and diagrams.

#import "tables.typ": *

// A flowchart's stages, which are its widest links, show the page of their rule.
#let picture(data) = block(breakable: false, width: data.width * 1pt, {
  image(bytes(data.svg), format: "svg", width: data.width * 1pt, alt: data.description)
  for area in data.links.filter(area => area.width > 0.55 * data.width and is-known(area.rule)) {
    place(top + left, dx: area.x * 1pt, dy: (area.y + 5.5) * 1pt, box(width: (area.width - 3) * 1pt, {
      align(right, text(size: smallest, fill: faint, page-reference(area.rule)))
    }))
  }
})

#let boxed-rule(body, colour, inset: (x: 0.8em, y: 0.6em)) = block(width: 100%, breakable: false, fill: wash, stroke: (left: 2.5pt + colour), inset: inset, {
  set par(justify: false)
  text(weight: "semibold", body)
})

// Typst may leave a footnote behind when widows or stickiness move its line. A block that cannot break takes it along.
#let has-note(item) = item.is == "paragraph" and item.body.any(part => type(part) != str and part.is == "ruling")
#let joins-heading(item) = item.is == "rule" or has-note(item)

#let flow(blocks, accent, overhang: 0pt, nested: false) = for (position, item) in blocks.enumerate() {
  let next = blocks.at(position + 1, default: (is: none))
  let opening = position == 0 and next.is == "table"
  let within(blocks) = flow(blocks, accent, nested: true)
  // A lone paragraph stays inline, so that a term or a bullet can run into it.
  let run(blocks) = if blocks.len() == 1 and blocks.first().is == "paragraph" { inline(blocks.first().body) } else { within(blocks) }
  let whole(item) = if item.is == "rule" { boxed-rule(within(item.blocks), accent) } else { block(width: 100%, breakable: false, par(inline(item.body))) }
  let under-heading = position > 0 and blocks.at(position - 1).is == "heading"
  if item.is == "heading" {
    let title = [#heading(depth: item.level, item.text)#if item.at != none { label(item.at) }]
    // A block that follows its footnote to the next page would leave even a sticky heading behind.
    if joins-heading(next) { block(breakable: false, above: if item.level == 2 { 7mm } else { 5mm }, title + whole(next)) } else { title }
  } else if joins-heading(item) {
    if not under-heading { whole(item) }
  } else if item.is == "paragraph" {
    // A line that only introduces a table stays with it.
    if opening or (next.is == "table" and under-heading) { block(sticky: true, par(inline(item.body))) } else { par(inline(item.body)) }
  } else if item.is == "list" {
    block(breakable: not item.items.flatten().any(has-note), (if item.numbered { enum } else { list })(spacing: 0.7em, ..item.items.map(run)))
  } else if item.is == "terms" {
    block(breakable: not item.items.map(array.last).flatten().any(has-note), {
      terms(spacing: 0.7em, hanging-indent: 1em, separator: h(0.6em, weak: true), ..item.items.map(((term, body)) => terms.item(inline(term), run(body))))
    })
  } else if item.is == "decision" {
    for (term, body) in item.items { block(spacing: 0.6em)[#capitals(inline(term)) #h(0.3em) #run(body)] }
  } else if item.is == "aside" and item.outside {
    block(width: 100%, breakable: false, spacing: 1.2em, stroke: (left: (thickness: 1pt, paint: faint, dash: "dotted")), inset: (left: 0.9em, y: 0.25em), {
      block(below: 0.55em, capitals(item.title))
      text(size: 0.95em, within(item.blocks))
    })
  } else if item.is == "aside" {
    block(width: 100%, breakable: false, spacing: 1.2em, stroke: 0.5pt + accent, radius: 2pt, inset: 0.8em, {
      block(below: 0.7em)[#capitals(wording.example, fill: accent) #h(0.4em) #if item.title != wording.example { strong(item.title) }]
      set par(justify: false, leading: 0.62em)
      text(size: 0.95em, within(item.blocks))
    })
  } else if item.is == "diagram" {
    block(breakable: false, spacing: 1.4em, {
      if not nested { block(below: 0.6em, text(size: 0.95em, weight: "bold", fill: accent, item.title)) }
      picture(item)
    })
  } else if item.is == "table" {
    set text(size: 0.88em)
    let echo = position > 0 and blocks.at(position - 1).at("text", default: "") == item.title
    // A table that wants more than the text's width takes the margin too.
    block(above: 1.4em, below: 1.4em, breakable: may-break(item), layout(size => {
      let (least, wanted) = ("least", "most").map(key => spans(item).map(span => span.at(key)).sum())
      let tight-halves = is-long-list(item) and folds(item, size.width + overhang) and 2 * wanted > size.width
      let extra = if wanted > 1.3 * size.width or least > size.width or tight-halves { overhang } else { 0pt }
      let width = if wanted < 0.42 * size.width and not folds(item, size.width) { 0.62 * size.width } else { size.width + extra }
      pad(left: -extra, lookup(item, width, accent, titled: not echo))
    }))
  }
}
