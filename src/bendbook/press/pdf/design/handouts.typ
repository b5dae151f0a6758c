// What a teacher hands out: the worksheets, and each chapter's exercises.

#import "basics.typ": *
#import "boxes.typ": box-title
#import "pages.typ": common, folio

#let handouts(title: "", version: "", author: "", language: "en", paper: "a4", body) = {
  show: common.with(title, version, author, language)
  set page(
    paper: paper,
    margin: (x: 22mm, top: 24mm, bottom: 22mm),
    numbering: "1",
    header: text(size: 9pt, fill: muted, style: "italic", title + h(1fr) + version),
    footer: folio,
  )
  show heading: it => block(sticky: true, above: 20pt, below: 14pt, text(
    size: if it.level == 1 { 18pt } else { 14pt },
    weight: "semibold",
    it.body,
  ))
  body
}

#let dotted = line(length: 100%, stroke: (paint: muted, thickness: 0.5pt, dash: "dotted"))

#let pupils-page() = {
  pagebreak(weak: true)
  block(below: 2.2em, [#words.name #box(width: 2fr, dotted) #h(1em) #words.date #box(width: 1fr, dotted)])
}

#let method(body) = {
  pagebreak(weak: true)
  heading(level: 1, words.method)
  set text(size: 12pt)
  body
}

#let sheet(title, anchors, body) = {
  pupils-page()
  anchors
  heading(level: 1, title)
  body
  block(height: 1fr, width: 100%, layout(room => {
    let lines = calc.floor(room.height / 9mm) - 1
    if lines > 0 { box-title(words.working) }
    for _ in range(lines) { block(height: 9mm, spacing: 0pt, align(bottom, dotted)) }
  }))
}

#let exercises-of(number, title) = pupils-page() + heading(level: 1, numbered(number, title))
#let exercises-for(level) = heading(level: 2, level)
