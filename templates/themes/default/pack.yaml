styles:
  .running-order:
    size: 9.6
    .masthead: {size: 26, after: 6}
    .band: {before: 11}
  .order-notes:
    font: text
    size: 9.8
    leading: 1.36
    hyphenate: yes
    narrowest: 220
    before: 8
    h1: &note-heading
      {font: label, bold: yes, size: 9.5, leading: 1.25, caps: yes, tracking: 0.11, colour: accent,
       align: left,
       ornament: rule, line: 0.26mm, before: 9, after: 3}
    h2: *note-heading
  .order-secret:
    {background: tint, border: bar, line: 0.6mm, line_colour: accent, padding: 3 5 3.5 7, before: 4,
     p: {after: 1.5}}
  .order-cue: {font: label, bold: yes, size: 6.5, caps: yes, tracking: 0.1, colour: accent, after: 0.5,
    keep: next}
  .order-list:
    widths: 1fr 1.75fr
    before: 0
    after: 3
    dot: 2.8mm
    th: &order-th {font: label, bold: no, size: 6.5, caps: yes, tracking: 0.06, colour: grey, padding: 2 0}
    td: {padding: 2.5 6 2.5 0}
  .order-scene: {before: 13, keep: whole}
  .order-head:
    {widths: 1fr auto, gap: 10, border: under, line: 0.26mm, padding: 0 0 2, after: 4, keep: next,
     column: {valign: bottom}}
  .order-title: {font: display, size: 14, leading: 1.15, before: 0, after: 0, keep: none}
  .order-rating: {font: label, bold: yes, size: 7.5, caps: yes, tracking: 0.1, colour: accent, align: right}
  .order-aloud: {font: text, italic: yes, size: 10.5, leading: 1.32, after: 4}
  .order-body: {widths: 1.17fr 1fr, gap: 14, narrowest: 400, p: {after: 2.5}}
  .order-line: {after: 1}
  .order-note: {size: 8, italic: yes, colour: grey, after: 3}
  .fairness:
    widths: auto auto auto
    size: 9
    before: 0
    after: 2
    th: *order-th
    td: {padding: 1.5 0}
  .spare-rolls:
    size: 10
    .masthead: {size: 26}
  .spare-line:
    {widths: 82 1fr, gap: 4, narrowest: 400, before: 7, keep: whole, column: {valign: middle},
     strip: {size: 11, leading: 1.9}}
