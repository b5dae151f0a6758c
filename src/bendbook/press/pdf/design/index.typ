// The index, and the marks in the text that it is made from.

#import "basics.typ": *

#let use(key) = anchor("use:" + key)

// The first on each page.
#let uses(key) = query(label("use:" + key)).map(it => it.location()).dedup(key: at => at.page())

#let first-use(key) = context for at in uses(key).slice(0, count: calc.min(1, uses(key).len())) {
  h(1fr) + " " + link(at, box(emph(text(fill: muted, words.page.replace("{page}", str(at.page()))))))
}

#let index(..groups) = {
  pagebreak(weak: true)
  heading(level: 1, words.index)
  emph(words.index_key)
  set text(size: 9.5pt)
  set par(justify: false, hanging-indent: 1.2em, leading: 0.5em, spacing: 0.5em)
  columns(2, gutter: 1.8em, for (initial, entries) in groups.pos() {
    block(sticky: true, above: 1em, below: 0.5em, text(fill: accent, strong(initial)))
    for (term, key) in entries {
      par(term + ", " + context {
        let pages = uses(key).map(at => link(at, str(at.page())))
        (..pages, strong(link(label(key), with-page("{page}", key)))).join(", ")
      })
    }
  })
}
