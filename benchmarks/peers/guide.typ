// For speed, each chapter sets its own running head, so that no page makes a query.
// The head picture is an empty frame, and there is no drop cap, cover, quick reference or sheet.
#let red = rgb("#9b231c")
#let tint = rgb("#f6f1e5")
#set document(title: "Players’ Guide")
#set text(font: "Literata", size: 10pt, lang: "en", region: "GB")
#set page(paper: "a4", margin: (inside: 22mm, outside: 17mm, y: 23mm))
#align(center + horizon, text(font: "Limelight", 44pt)[Players’ Guide])

#set page(columns: 2, footer: align(center, text(font: "Jost", 9pt, red, weight: "bold", context counter(page).display())))
#set columns(gutter: 20pt)
#set par(leading: 8pt, spacing: 8pt)
#set list(marker: text(red)[•])
#set table(stroke: (x: none, y: 0.4pt + gray), fill: (_, y) => if y == 0 { tint })
#show table: set text(font: "Fira Sans", stretch: 75%)
#show table: set par(justify: false)
#show list: set par(justify: false)
#show heading.where(level: 1): set text(font: "Limelight", 34pt)
#show heading.where(level: 2): it => block(above: 22pt, below: 12pt, sticky: true,
  text(font: "Jost", 12pt, red, tracking: 0.08em, upper(it.body)) + h(6pt) + box(width: 1fr, line(length: 100%, stroke: 0.7pt), baseline: -4pt))
#let sidebar(title, body) = block(stroke: 0.7pt, inset: 12pt, width: 100%, above: 12pt, below: 12pt, {
  set par(justify: false, first-line-indent: 0pt)
  block(sticky: true, text(font: "Jost", red, tracking: 0.09em, weight: "bold", upper(title)))
  text(font: "Fira Sans", stretch: 75%, 10.5pt, body)
})
#let chapter(title, body) = page(
  header: align(center, text(font: "Jost", 7.5pt, tracking: 0.14em,
    context upper(if calc.odd(here().page()) { title } else [Players’ Guide]))),
  {
    place(top + center, scope: "parent", float: true, clearance: 30pt,
      rect(width: 100%, height: 115pt) + v(40pt) + heading(title))
    body
  })

#set outline.entry(fill: none)
#chapter[Contents][#outline(title: none, depth: 2)]
#set par(justify: true, first-line-indent: 1.3em)
