// Running text: formulas, notes, definitions, code and the lists at the back.

#import "basics.typ": *

#let lead-in(body) = block(sticky: true, width: 100%, par(body))
#let rubric(body) = block(sticky: true, above: 1.4em, below: 0.8em, strong(body))
#let remark(body) = block(width: 100%, text(size: 0.92em, style: "italic", fill: muted, body))
#let attribution(body) = align(end)[— #body]
#let pause() = align(center, line(length: 20%, stroke: 0.5pt + hairline))
#let note(key, body) = [#footnote(body)#label(key)]
#let same-note(key) = footnote(label(key))

// In a formula, numbers and words are set in the face of the text around it.
#let digits(number) = text(font: serif, number)
#let roman(word) = text(font: serif, math.upright(word))
#let boxed(body) = box(stroke: 0.5pt, inset: 3pt, baseline: 3pt, math.equation(alt: "boxed", body))
#let formula(equation, alt) = math.equation(alt: alt, equation.body)

#let display-formula(equation, alt, number, anchors) = block(width: 100%, breakable: false, {
  anchors
  layout(room => {
    let shown = math.equation.with(block: true, alt: alt, equation.body)
    let free = room.width - if number == none { 0pt } else { 6em.to-absolute() }
    set text(size: 1em * calc.min(1, free / calc.max(measure(shown()).width, 1pt)))
    shown(numbering: if number != none { (..) => text(font: serif, "(" + number + ")") })
  })
})

#let definitions(glossary: false, ..entries) = {
  show terms.item: it => block(width: 100%, above: 1.1em, breakable: not glossary, {
    block(sticky: true, below: 0.6em, strong(it.term))
    pad(left: if glossary { 0pt } else { 1.2em }, it.description)
  })
  let items = for (term, meaning) in entries.pos() { terms.item(term, meaning) }
  if glossary {
    set text(size: 9.5pt)
    set par(justify: false, leading: 0.55em, spacing: 0.55em)
    v(1em)
    columns(2, gutter: 1.8em, items)
  } else { items }
}

// A run too long for the line may break anywhere, rather than leave the page.
#let unclipped(body) = {
  show regex("\S{40,}"): it => it.text.clusters().map(box).join()
  body
}

// An empty box lets a long dotted name break, without adding a character to it.
#let code(source) = unclipped(if source.len() < 20 { raw(source) } else {
  source.split(regex("\\b\\.\\b")).map(raw).join(raw(".") + box())
})

#let code-block(source, language, ..style) = block(
  width: 100%,
  inset: (x: 8pt, y: 7pt),
  breakable: source.split("\n").len() > 12,
  ..style,
  {
    set par(justify: false, leading: 0.6em)
    unclipped(raw(source, lang: language, block: true))
  },
)
#let listing(source, language) = code-block(source, language, fill: surface, radius: 2pt)
#let output(source) = code-block(source, none, above: 0.5em, stroke: (left: 1pt + hairline))

#let cited-work(anchors, body) = block(breakable: false, spacing: 0.9em, {
  set text(size: 0.95em)
  par(hanging-indent: 1.5em, justify: false, anchors + body)
})

#let checked-numbers(..groups) = {
  set text(size: 8pt, hyphenate: false)
  set par(justify: false, leading: 0.35em, spacing: 0.45em, hanging-indent: 3.2em)
  set math.frac(style: "horizontal")
  v(1em)
  columns(2, gutter: 1.5em, for (title, rows) in groups.pos() {
    block(sticky: true, above: 1.5em, below: 0.8em, text(size: 9.5pt, fill: accent, strong(title)))
    for (key, written, expression, value) in rows {
      par({
        box(width: 3.2em, page-link(key, words.page))
        written
        set text(font: "DejaVu Sans Mono", size: 6.2pt, fill: muted)
        unclipped(" " + expression + " → " + value)
      })
    }
  })
}
