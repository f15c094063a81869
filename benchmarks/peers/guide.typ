#let red = rgb("#9b231c")
#let tint = rgb("#f6f1e5")
#set document(title: "Players’ Guide")
#set text(font: "Literata", size: 10pt, lang: "en", region: "GB")
#set page(paper: "a4", margin: (inside: 22mm, outside: 17mm, y: 23mm))
#align(center + horizon, text(font: "Limelight", 44pt)[Players’ Guide])
#pagebreak()
#outline(depth: 2)

#set page(columns: 2,
  header: context align(center, text(font: "Jost", 7.5pt, tracking: 0.14em, upper({
    let before = query(heading.where(level: 1).before(here()))
    if calc.odd(here().page()) and before.len() > 0 { before.last().body } else [Players’ Guide]
  }))),
  footer: context align(center, text(font: "Jost", 9pt, red, strong(counter(page).display()))))
#set columns(gutter: 20pt)
#set par(justify: true, leading: 7.2pt, spacing: 7.2pt, first-line-indent: 1.3em)
#set list(marker: text(red)[•])
#set table(stroke: (x: none, y: 0.4pt + gray), fill: (_, y) => if y == 0 { tint })
#show table: set text(font: "Fira Sans", stretch: 75%)
#show heading.where(level: 1): it => {
  pagebreak(weak: true)
  place(top + center, scope: "parent", float: true, clearance: 30pt, pad(top: 30pt, text(font: "Limelight", 34pt, it.body)))
}
#show heading.where(level: 2): it => block(above: 20pt, below: 10pt, sticky: true,
  text(font: "Jost", 12pt, red, tracking: 0.08em, upper(it.body)) + h(6pt) + box(width: 1fr, line(length: 100%, stroke: 0.7pt), baseline: -4pt))
#let sidebar(title, body) = block(stroke: 0.7pt, inset: 12pt, width: 100%, above: 12pt, below: 12pt, {
  set par(justify: false, first-line-indent: 0pt)
  block(sticky: true, text(font: "Jost", red, tracking: 0.09em, strong(upper(title))))
  text(font: "Fira Sans", stretch: 75%, 10.5pt, body)
})
