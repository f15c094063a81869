// Tuned for speed: a page of its own for every nine cards, so that Typst sets them on every core; frames
// and rules drawn once; and each strip as one line of text, which is quicker than a grid.
#let red = rgb("#9b231c")
#let grey = rgb("#5c5c5c")
#let (W, H, inner) = (2.5in, 3.5in, 153.2pt)
#let path(stroke: none, fill: none, ..runs) = curve(stroke: stroke, fill: fill,
  ..runs.pos().map(run => (curve.move(run.first()), ..run.slice(1).map(curve.line))).flatten())
#let frame(x, y, w: W - 5.2mm, h: H - 5.2mm, s: 5.7pt) = ((0pt, s), (s, s), (s, 0pt), (w - s, 0pt), (w - s, s), (w, s),
  (w, h - s), (w - s, h - s), (w - s, h), (s, h), (s, h - s), (0pt, h - s), (0pt, s)).map(((a, b)) => (x + a + 2.6mm, y + b + 2.6mm))
#let spots(n) = range(n * n).map(i => (9.75mm + calc.rem(i, n) * W, 15mm + calc.quo(i, n) * H))
#set page(paper: "a4", margin: 0pt, background: {
  place(path(stroke: 0.9pt, ..spots(3).map(spot => frame(..spot))))
  place(path(stroke: 0.3pt, ..spots(4).map(((x, y)) => (((x - 2.5mm, y), (x + 2.5mm, y)), ((x, y - 2.5mm), (x, y + 2.5mm)))).join()))
  place(bottom + center, dy: -8mm, text(6pt, grey)[Print at 100%])
})
#set text(font: "Fira Sans", stretch: 75%, size: 7.8pt)
#set par(leading: 0.45em, spacing: 3.5pt)
#set block(spacing: 3pt)
#let bold = text.with(weight: "bold")
#let dots(n) = box(baseline: 1pt, stack(dir: ltr, spacing: 1.5pt, ..(circle(radius: 1.3mm, stroke: 0.5pt),) * n))
#let tracks(count, wounds) = range(count).map(n => [#bold(7pt, grey, str(n + 1)) #dots(wounds)]).join(h(5pt))
#let (left, cell) = (15.8mm, (inner - 15.8mm) / 8)
#let ruled = place(path(stroke: 0.4pt, ..range(9).map(n => ((left + n * cell, 0pt), (left + n * cell, 13pt))),
  ((left, 0pt), (inner, 0pt)), ((left, 13pt), (inner, 13pt))))
#let shade = range(8).map(n => place(dx: left + n * cell, rect(width: cell, height: 13pt, fill: luma(217))))
#let name(words, hint) = place(text(6pt)[#bold(upper(words)) \ #text(grey, style: "italic", hint)])
#let names = (name("Their tests", "bold: success"), name("Contest", "hero must beat"), name("Consequence", "bold: trouble"))
#let one(total, marked) = {
  let gap = h((cell - str(total).clusters().len() * 3.9pt) / 2)
  gap + if marked { bold(str(total)) } else { str(total) } + gap
}
#let strip(kind, rolls) = block(width: inner, height: 13pt, {
  names.at(kind)
  for (n, roll) in rolls.enumerate() { if roll.at(1) { shade.at(n) } }
  ruled
  place(dx: left, dy: 4pt, text(number-width: "tabular", rolls.map(roll => one(..roll)).join()))
})
#let rules = stack(spacing: 1.7pt, line(length: 100%, stroke: 0.7pt), line(length: 100%, stroke: 0.3pt))
#let perception = block(width: 100%, stroke: (bottom: 0.3pt + gray), inset: (bottom: 2pt), bold(6pt)[PERCEPTION])
#let (trouble, secret, low, middle, high) = (bold(red, "On a 6 "), bold(red, "Secret "), bold("1–2 "), bold("3–4 "), bold("5–6 "))
#let card(c) = block(width: inner, height: H - 27pt, {
  place(bottom + center, text(font: "Jost", 6pt, grey, c.id + " · seed 1938 · rev 0000"))
  align(center, {
    text(font: "Jost", 7pt, tracking: 0.12em, text(grey, upper(c.kind + " · ")) + bold(red, upper(c.challenge)))
    linebreak()
    text(font: "Limelight", 12pt, c.title)
  })
  rules
  par(text(font: "Literata", 8pt, style: "italic", c.text))
  if c.picture != "" { image(c.picture, width: 100%) }
  for foe in c.foes {
    par(bold(foe.name + " ×" + str(foe.count)) + text(grey, " " + foe.rating) + linebreak() + tracks(foe.count, foe.wounds))
    strip(0, foe.tests)
  }
  strip(1, c.contest)
  strip(2, c.consequences)
  par(trouble + c.consequence)
  if c.secret != "" {
    perception
    par(low + c.perception.minimal + linebreak() + middle + c.perception.most + linebreak() + high + c.perception.all)
    block(width: 100%, fill: rgb("#f6f1e5"), stroke: (left: 1.4pt + red), inset: 3pt, secret + c.secret)
  }
})
#for nine in json("cards.json").chunks(9) {
  page(for (c, (x, y)) in nine.zip(spots(3)) { place(dx: x + 13.4pt, dy: y + 15pt, card(c)) })
}
