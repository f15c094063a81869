styles:
  .running-order:
    size: 9.6
    dot: 2.9mm
    grow: yes
    .masthead: {size: 26, after: 6}
    .band: {before: 11}
  .order-part: {before: 20, keep: whole}
  .order-folio: {size: 8, colour: ink}
  .order-notes:
    font: text
    size: 9.8
    leading: 1.36
    hyphenate: yes
    narrowest: 220
    before: 10
    after: 6
    h1: &note-heading
      {font: label, bold: yes, size: 9.5, leading: 1.25, caps: yes, tracking: 0.11, colour: accent,
       align: left,
       ornament: rule, line: 0.26mm, before: 9, after: 3}
    h2: *note-heading
  .order-secret:
    {background: tint, border: bar, line: 0.6mm, line_colour: accent, padding: 2.5 5 3 7, before: 4, after: 3,
     scrap: 30, p: {after: 1.5}}
  .order-cue: {font: label, bold: yes, size: 6.5, caps: yes, tracking: 0.1, colour: accent, after: 0.5,
    keep: next}
  .order-list:
    widths: 1fr 1.75fr
    before: 0
    after: 3
    dot: 2.8mm
    th: &order-th {font: label, bold: no, size: 6.5, caps: yes, tracking: 0.06, colour: grey, padding: 2 0}
    td: {padding: 2.5 6 2.5 0}
  .order-note: {size: 8, italic: yes, colour: grey, after: 3}

  # The evening at a glance
  .glance: {widths: 1fr auto auto auto auto, gap: 12, td: {padding: 2.5 0}}
  .glance-clue: {size: 8.8, after: 0.5, padding: 0 0 0 1.1em, strong: {bold: no}}
  .glance-more: {size: 8.8, align: centre, colour: grey, before: 4, after: 8, strong: {colour: ink}}

  # Scenes, with their labels in the margin
  .order-scene: {before: 17, after: 8, keep: whole}
  .order-head:
    {widths: 1fr auto, gap: 10, border: under, line: 0.26mm, padding: 0 0 2, after: 4, keep: next,
     column: {valign: bottom}}
  .scene-head: {widths: 62 1fr auto, gap: 8, border: double-under, padding: 0 0 5, after: 6}
  .scene-number: {font: display, size: 22, leading: 0.92, colour: accent, align: right, shrink: 0.5}
  .order-title: {font: display, size: 16, leading: 1.1, shrink: 0.75, before: 0, after: 0, keep: none}
  .order-rating: {font: label, bold: yes, size: 7.5, leading: 1.7, caps: yes, tracking: 0.1, colour: accent,
    align: right}
  .cue: {widths: 62 1fr, gap: 8, before: 4, after: 4, leading: 1.24}
  .cue-row: {border: none, keep: none}
  .cue-apart: {before: 7, after: 6}
  .foe-count: {font: sans}
  .cue-label: {font: label, bold: yes, size: 6.5, leading: 1.5, caps: yes, tracking: 0.07, colour: accent,
    align: right, padding: 1.6 0 0}
  .cue-page: {font: sans, size: 8, leading: 1.1, bold: no, caps: no, tracking: 0, colour: grey}
  .cue-body: {padding: 0, p: {after: 1.5}}
  .order-aloud: {font: text, italic: yes, size: 10.5, leading: 1.34, border: stepped, line: 0.26mm,
    padding: 6 12 7, scrap: 60, after: 4, p: {after: 4}}
  .scene-notes: {font: text, size: 9.8, leading: 1.36, hyphenate: yes, p: {after: 4}}
  .order-heading: {before: 12, keep: next}
  .order-map: {before: 6, after: 4, figcaption: {before: 1}, img: {width: 300mm, height: 205mm}}
  .order-ticks: {widths: 1.45em 1fr, before: 0, after: 2.5}
  .order-tick: {padding: 0}
  .order-entry: {after: 4, keep: whole}
  .order-line: {after: 1}
  .order-label: {font: label, bold: yes, size: 6.5, caps: yes, tracking: 0.07, colour: grey}
  .order-reveals: {widths: 2.3em 1fr, before: 0, after: 0, gap: 0}
  .track-name: {bold: yes, keep: next}
  .track-boxes: {widths: 22 22 22 22 22 22 22 22 22 22 22 22 1fr, gap: 0, before: 2, after: 2}
  .track-box: {border: box, line: 0.2mm, height: 6.5mm, padding: 0, align: centre, valign: middle, size: 8,
    colour: grey}
  # For a campaign's own running order, with a scene in two columns.
  .order-body: {widths: 1.17fr 1fr, gap: 14, narrowest: 400, p: {after: 2.5}}

  # Preparation
  .order-props: {widths: auto auto auto, gap: 4, after: 8}
  .fairness:
    widths: auto
    gap: 3
    size: 9
    before: 0
    after: 4
    th: {size: 8.4, padding: 2 0}
    td: {padding: 2 2 2 0, valign: middle}
  .fair-skill: {size: 7.6, colour: grey}

  # The cast page
  .cast-page: {.cue: {before: 1.5, after: 1.5}}
  .cast-member: {before: 9, after: 4, keep: whole}
  .cast-name: {font: display, size: 13, before: 0, after: 3, padding: 0 0 2, border: under, line: 0.26mm}
  .cast-role: {font: text, italic: yes, bold: no, size: 9.6, colour: grey}
  .cast-pictured: {widths: 1fr 25mm, gap: 10}
  .cast-portrait: {width: 25mm, height: 30mm}
  .spare-names: {size: 8.8, narrowest: 220, dot: 2.6mm, keep: whole}
  .spare-name: {padding: 1.8 0, border: under, line: 0.15mm, line_colour: rule, keep: whole}

  # Fight pages
  .fight-page: {dot: 3.2mm, .masthead: {size: 24, after: 7}, .band: {before: 8}}
  .fight-rounds: {gap: 7, after: 3, keep: whole, strip: {size: 8.5, leading: 2, colour: grey}}
  .fight-round: {font: label, bold: yes, size: 7, caps: yes, tracking: 0.08, align: centre, after: 1.5}
  .roster:
    widths: 10mm 1fr 42mm 42mm
    gap: 6
    before: 6
    after: 2
    tr: {height: 6.4mm}
    thead: {tr: {height: 0}}
    th: *order-th
    td: {padding: 1.5 0, valign: middle}
  .roster-turn: {border: box, line: 0.2mm}
  .roster-skills: {size: 8, after: 0}
  .fight-dice: {before: 8, keep: whole}
  .dice: {widths: 122 1fr, gap: 6, before: 4, after: 4, strip: {size: 10, leading: 1.7}}
  .dice-row: {border: none}
  .dice-first: {padding: 3 0 0}
  .dice-title: {font: display, size: 10.5, padding: 0 0 1, before: 6, after: 0}
  .dice-name: {size: 8.8, padding: 0, valign: middle, align: right}
  .dice-cells: {padding: 0, valign: middle}
  .skill-strip: {size: 9, leading: 1.55, italic: yes}

  .spare-rolls:
    size: 10
    .masthead: {size: 26}
  .spare-line:
    {widths: 82 1fr, gap: 4, narrowest: 400, before: 7, keep: whole, column: {valign: middle},
     strip: {size: 11, leading: 1.9}}
