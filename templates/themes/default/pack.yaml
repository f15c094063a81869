# The GM's pages in a pack.
styles:
  .running-order:
    size: 9.6
    leading: 1.18
    margin: 7.5mm
    padding: 15 16 8
    dot: 2.9mm
    grow: yes
    footer: {before: 3}
    .masthead: {size: 26, leading: 1.25, after: 0}
    .band: {before: 9}
  .order-columns: {gap: 14, narrowest: 220}
  .order-wide: {span: yes}
  .order-part: {before: 9, scrap: 70}
  .order-folio: {size: 8, colour: ink}
  .order-notes:
    before: 11
    after: 4
    h1: &note-heading
      {font: label, bold: yes, size: 9.5, leading: 1.25, caps: yes, tracking: 0.11, colour: accent,
       align: left, ornament: rule, line: 0.26mm, before: 9, after: 3}
    h2: *note-heading
  .order-secret:
    {background: tint, border: bar, line: 0.6mm, line_colour: accent, padding: 2.5 5 3 7, before: 3, after: 4,
     scrap: 30, p: {after: 1.5}}
  .hero-secrets: {background: tint, border: bar, line: 0.6mm, line_colour: accent, padding: 3 5 4 7,
    keep: whole}
  .order-cue: {font: label, bold: yes, italic: no, size: 6.5, leading: 1.1, caps: yes, tracking: 0.1,
    colour: accent, after: 0.5, keep: next}
  .order-note: {size: 8, italic: yes, colour: grey, after: 3}
  .order-hint: {size: 8.8, italic: yes, colour: grey}

  # The evening at a glance
  .glance-map: {before: 4, after: 6, keep: whole, floor: 7}
  .glance-halves: {gap: 14, narrowest: 440}
  .glance: {widths: 1fr auto auto auto, gap: 7, before: 0, after: 0, td: {padding: 1.6 0}}
  .glance-more: {size: 8.8, align: centre, colour: grey, before: 3, after: 4, strong: {colour: ink}}

  # A scene stays on one page, or on two pages that face each other.
  .order-scene: {before: 9, after: 4, keep: spread, scrap: 36}
  .order-head: {gap: 8, keep: next, column: {valign: bottom}}
  .scene-head: {widths: auto 1fr auto, border: double-under, line: 0.26mm, padding: 0 0 4.5, after: 4}
  .scene-number: {font: display, size: 22, leading: 0.85, colour: accent}
  .order-title: {font: display, size: 16, leading: 1.05, shrink: 0.75, before: 0, after: 0, keep: none}
  .order-rating: {font: label, bold: yes, size: 7.5, leading: 1.7, caps: yes, tracking: 0.1, colour: accent,
    align: right}
  .cue-row: {border: none, keep: none}
  .cue-body: {padding: 0, p: {after: 0.5}}
  .foe-count: {font: sans}
  .order-aloud: {font: text, italic: yes, size: 10.5, leading: 1.24, border: stepped, line: 0.26mm,
    padding: 5 10 6, scrap: 45, before: 3, after: 4, p: {after: 3}}
  .scene-notes: {font: text, size: 9.8, leading: 1.26, hyphenate: yes, before: 3, after: 4, p: {after: 3}}
  .order-heading: {before: 8, keep: next}
  .order-map: {span: yes, keep: float, before: 4, after: 4, figcaption: {before: 1}, img: {width: 300mm, height: 205mm}}
  .with-fight: {.order-map: {img: {height: 150mm}}}   # the fight's table needs room on the same two pages
  .order-ticks: {widths: 1.3em 1fr, leading: 1.18, before: 0, after: 3}
  .order-tick: {padding: 0}
  .order-entry: {after: 4, keep: whole}
  .order-person: {after: 4, keep: whole}
  .order-about: {italic: yes, colour: grey, after: 0.5, p: {after: 0.5}}
  .order-line: {after: 0.5}
  .order-label: {font: label, bold: yes, size: 6.5, caps: yes, tracking: 0.07, colour: grey}
  .order-lead: {font: label, bold: yes, size: 6.5, caps: yes, tracking: 0.07, colour: accent}
  .order-reveals: {widths: auto 1.9em 1fr, leading: 1.18, before: 0, after: 4, gap: 0}
  .scene-strip: {size: 10, leading: 1.4}
  .track-name: {bold: yes, after: 0, keep: next}
  .track-boxes: {widths: 22 22 22 22 22 22 22 22 22 22 1fr, gap: 0, before: 2, after: 0}
  .track-box: {border: box, line: 0.2mm, height: 6.2mm, padding: 0, align: centre, valign: middle, size: 8,
    colour: grey}

  # A fight
  .fight: {before: 6, dot: 2.9mm, scrap: 100}
  .fight-title: {bold: yes, size: 8.8, leading: 1.05, valign: bottom}
  .fight-rounds: {widths: 116 1fr, gap: 5, after: 2, keep: next, strip: {size: 8.5, leading: 1.55, colour: grey}}
  .fight-round: {font: label, bold: yes, size: 7, caps: yes, tracking: 0.08, align: centre, after: 0.5}
  .fight-table:
    widths: 7.5mm 84 1fr 38mm 38mm
    gap: 5
    leading: 1.05
    before: 0
    after: 2
    tr: {height: 6mm}
    thead: {tr: {height: 0}}
    th: {font: label, bold: no, size: 6.5, caps: yes, tracking: 0.06, colour: grey, padding: 2 0}
    td: {padding: 0.5 0, valign: middle}
  .roster-turn: {border: box, line: 0.2mm}
  .roster-skills: {size: 8}
  .roster-foe: {keep: none, strong: {colour: accent}, .roster-skills: {strong: {colour: ink}}}
  .roster-boxes: {leading: 1.15, after: 0}
  .wound-number: {size: 7, bold: yes, colour: grey}
  .fight-dice: {before: 2}
  .foe-dice: {before: 3}
  .last-dice: {keep: next}  # so that the note below it is never alone on a page
  .fight-note: {size: 8, italic: yes, colour: grey, align: right, before: 2, after: 0}
  .dice: {widths: 96 1fr, gap: 5, leading: 1.05, before: 0, after: 0, strip: {size: 10, leading: 1.4}}
  .dice-row: {border: none}
  .dice-name: {size: 8.8, padding: 0, valign: middle, align: right}
  .dice-cells: {padding: 0, valign: middle}
  .dice-dozens: {gap: 3}
  .skill-strip: {size: 9, leading: 1.4, italic: yes}

  # The handouts' words, with the GM's notes around them
  .handout-name: {before: 7, after: 2, keep: next}
  .handout-text:
    size: 9
    leading: 1.15
    border: bar
    line: 0.3mm
    line_colour: grey
    padding: 0 0 0 6
    after: 3
    p: {after: 1.5}
    h1: &quoted-heading {font: sans, size: 1x, align: left, before: 2, after: 1}
    h2: *quoted-heading
    figure: {before: 2, after: 2, align: left}
    figcaption: {align: left}
    img: {height: 22mm, align: left}
  .handout-notes: {font: text, size: 9.8, leading: 1.26, after: 3, p: {after: 3}}

  # The cast
  .cast-member: {before: 6, after: 2, keep: whole, p: {after: 0.5}}
  .cast-name: {font: display, size: 13, leading: 1.1, before: 0, after: 2, padding: 0 0 1.5, border: under,
    line: 0.15mm}
  .cast-role: {font: text, italic: yes, bold: no, size: 9.6, colour: grey}
  .cast-pictured: {widths: 1fr 20mm, gap: 6}
  .cast-portrait: {width: 20mm, height: 24mm}
  .cast-dice: {widths: 66 1fr, gap: 3, before: 2}

  # Each hero's chances
  .fairness:
    widths: auto
    gap: 3
    size: 9
    leading: 1.08
    before: 0
    after: 3
    th: {size: 8.4, padding: 0 0 1.5}
    td: {padding: 1.4 0, valign: middle}
  .fair-skill: {size: 7.6, colour: grey}

  # Spare dice and names
  .spare-rolls:
    margin: 7.5mm
    size: 10
    .masthead: {size: 26, leading: 1.2}
    .band: {before: 7}
  .spare-line:
    {widths: 82 1fr, gap: 4, narrowest: 400, before: 4, keep: whole, column: {valign: middle},
     strip: {size: 11, leading: 1.42}}
  .spare-names: {size: 8.8, narrowest: 220, dot: 2.6mm, keep: whole}
  .spare-name: {padding: 1 0, border: under, line: 0.15mm, line_colour: rule, keep: whole}
