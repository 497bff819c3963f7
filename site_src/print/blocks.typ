// A page's blocks: prose, boxed rules, asides and worked examples.

#import "tables.typ": *

// A calculator on paper: what is given, the steps, and the result.
#let example(data, accent) = block(width: 100%, breakable: data.steps.len() > 9 or data.listings != (), stroke: hairline, radius: 2pt, inset: 0.8em, above: 1.1em, below: 1.1em, {
  set text(size: 0.9em)
  set par(justify: false, spacing: 0.65em, leading: 0.45em)
  let pairs(items) = items.map(((name, value, ..)) => if value == none { name } else [#name#wording.colon#strong(value)]).join([ #h(0.2em)·#h(0.2em) ])
  block(sticky: true)[#capitals(wording.steps, fill: accent) #h(0.5em) #strong(data.title)]
  if data.given != () { block(sticky: true, pairs(data.given)) }
  table(
    columns: (1fr, auto),
    align: (left, right),
    inset: (x: 0pt, y: 0.33em),
    stroke: (_, y) => (top: if y == 0 { hairline }),
    ..for step in data.steps {
      let style = if step.total { strong } else { body => body }
      let above = if step.total { (top: 0.5pt + black) } else { (:) }
      if step.amount == none { (table.cell(colspan: 2, breakable: false, inline(step.body)),) } else {
        (table.cell(breakable: false)[#style(inline(step.body)) #box(width: 1fr, repeat(gap: 0.3em, text(fill: luma(150))[.]))], table.cell(stroke: above, inset: (left: 1em, y: 0.33em), style(inline(step.amount))))
      }
    },
  )
  block(width: 100%, fill: wash, inset: 0.5em, breakable: false, {
    pairs(data.results)
    for verdict in data.verdicts { parbreak(); emph(verdict) }
  })
  for listing in data.listings { layout(size => lookup(listing, size.width, black, tight: true)) }
})

#let flow(blocks, accent, overhang: 0pt) = for (position, item) in blocks.enumerate() {
  let next = blocks.at(position + 1, default: (is: none))
  let opening = position == 0 and next.is == "table"
  let within(blocks) = flow(blocks, accent)
  // A lone paragraph stays inline, so that a term or a bullet can run into it.
  let run(blocks) = if blocks.len() == 1 and blocks.first().is == "paragraph" { inline(blocks.first().body) } else { within(blocks) }
  if item.is == "heading" {
    [#heading(depth: item.level, item.text)#if item.at != none { label(item.at) }]
  } else if item.is == "paragraph" {
    // A line that only introduces a table stays with it.
    if opening or (next.is == "table" and position > 0 and blocks.at(position - 1).is == "heading") {
      block(sticky: true, par(inline(item.body)))
    } else { par(inline(item.body)) }
  } else if item.is == "rule" {
    block(width: 100%, breakable: false, fill: wash, stroke: (left: 2.5pt + accent), inset: (x: 0.8em, y: 0.6em), {
      set par(justify: false)
      text(weight: "semibold", within(item.blocks))
    })
  } else if item.is == "list" {
    (if item.numbered { enum } else { list })(spacing: 0.7em, ..item.items.map(run))
  } else if item.is == "terms" {
    terms(spacing: 0.7em, hanging-indent: 1em, separator: h(0.6em, weak: true), ..item.items.map(((term, body)) => (inline(term), run(body))))
  } else if item.is == "decision" {
    for (term, body) in item.items { block(spacing: 0.6em)[#capitals(inline(term)) #h(0.3em) #run(body)] }
  } else if item.is == "aside" {
    let edge = (left: (thickness: 1pt, paint: faint, dash: if item.outside { "dotted" } else { "solid" }))
    block(width: 100%, breakable: false, spacing: 1.2em, stroke: edge, inset: (left: 0.9em, y: 0.25em), {
      block(below: 0.55em, capitals(item.title, fill: accent))
      text(size: 0.95em, within(item.blocks))
    })
  } else if item.is == "example" {
    example(item, accent)
  } else if item.is == "table" {
    set text(size: 0.88em)
    let echo = position > 0 and blocks.at(position - 1).at("text", default: "") == item.title
    // A table that wants more than the text's width takes the margin too.
    block(above: 1.4em, below: 1.4em, layout(size => {
      let (least, wanted) = ("least", "most").map(key => spans(item).map(span => span.at(key)).sum())
      let extra = if wanted > 1.3 * size.width or least > size.width { overhang } else { 0pt }
      let width = if wanted < 0.42 * size.width { 0.62 * size.width } else { size.width + extra }
      pad(left: -extra, lookup(item, width, accent, titled: not echo))
    }))
  }
}
