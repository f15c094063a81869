#let red = rgb("#9b231c")
#let grey = rgb("#5c5c5c")
#set page(paper: "a4", margin: (x: 9.75mm, y: 15mm), footer: align(center, text(6pt, grey)[Print at 100%]))
#set text(font: "Fira Sans", stretch: 75%, size: 7.8pt)
#set par(leading: 0.45em, spacing: 3.5pt)
#set block(spacing: 3pt)

#let frame(w, h, s) = polygon(stroke: 0.9pt, (0pt, s), (s, s), (s, 0pt), (w - s, 0pt), (w - s, s), (w, s),
  (w, h - s), (w - s, h - s), (w - s, h), (s, h), (s, h - s), (0pt, h - s))
#let cross = place(line(start: (-2.5mm, 0pt), end: (2.5mm, 0pt), stroke: 0.3pt)) + place(line(start: (0pt, -2.5mm), end: (0pt, 2.5mm), stroke: 0.3pt))
#let dots(n) = range(n).map(_ => box(circle(radius: 1.3mm, stroke: 0.5pt), baseline: 1pt)).join(h(1.5pt))
#let strip(name, hint, rolls) = grid(columns: (15.8mm, 1fr), align: horizon,
  text(6pt)[*#upper(name)* \ #text(grey, emph(hint))],
  table(columns: (1fr,) * 8, inset: (x: 0pt, y: 3.5pt), align: center, stroke: 0.4pt,
    ..rolls.map(((total, marked)) => if marked { table.cell(fill: luma(217))[*#total*] } else [#total])))

#let card(c) = box(width: 2.5in, height: 3.5in, {
  cross
  place(dx: 2.6mm, dy: 2.6mm, frame(2.5in - 5.2mm, 3.5in - 5.2mm, 5.7pt))
  place(bottom + center, dy: -12pt, text(font: "Jost", 6pt, grey)[#c.id · seed 1938 · rev 0000])
  pad(x: 13.4pt, top: 15pt, {
    align(center)[
      #text(font: "Jost", 7pt, tracking: 0.12em, upper[#text(grey)[#c.kind ·] #text(red)[*#c.challenge*]]) \
      #text(font: "Limelight", 12pt, c.title)
    ]
    stack(spacing: 1.7pt, line(length: 100%, stroke: 0.7pt), line(length: 100%, stroke: 0.3pt))
    par(text(font: "Literata", 8pt, emph(c.text)))
    for foe in c.foes {
      par[*#foe.name ×#foe.count* #text(grey, foe.rating)]
      align(right, range(foe.count).map(n => [#text(7pt, grey)[*#(n + 1)*] #dots(foe.wounds)]).join(h(5pt)))
      strip("Their tests", "bold: success", foe.tests)
    }
    strip("Contest", "hero must beat", c.contest)
    strip("Consequence", "bold: trouble", c.consequences)
    par[#text(red)[*On a 6*] #c.consequence]
    block(width: 100%, stroke: (bottom: 0.3pt + gray), inset: (bottom: 2pt), text(6pt)[*PERCEPTION*])
    par[*1–2* #c.perception.minimal \ *3–4* #c.perception.most \ *5–6* #c.perception.all]
    block(width: 100%, fill: rgb("#f6f1e5"), stroke: (left: 1.4pt + red), inset: 3pt)[#text(red)[*Secret*] #c.secret]
  })
})

#grid(columns: 3, ..json("cards.json").map(card))
