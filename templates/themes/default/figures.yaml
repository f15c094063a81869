# Drawings. A site or an e-book takes their look from here too.
colours:
  paper: "#ffffff"

styles:
  svg:
    font: sans
    size: 11.5
    bold: no
    italic: no
    caps: no
    tracking: 0
    colour: ink
    align: centre
    path: {line: 0.75}
    text: {size: 0.85x, align: centre}

    # Shapes
    .heavy: {line: 1.3}
    .guide: {line: 0.4, line_colour: rule}
    .wave: {line: 1.2, line_colour: accent}
    .pale: {background: tint}
    .wash: {background: tint, line_colour: none}
    .solid: {background: accent, line_colour: none}
    .inked: {background: ink, line_colour: none}
    .die: {background: paper}
    .facet: {line_colour: paper}

    # Lettering
    .starting: {align: left}
    .ending: {align: right}
    .faint: {colour: grey}
    .stressed: {bold: yes}
    .reversed: {colour: paper}
    .capitals: {font: label, bold: yes, caps: yes, tracking: 0.08}
    .numeral: {font: display, size: 1.9x}
    .amount: {font: label, bold: yes, size: 1.45x}
    .face: {font: label, bold: yes, size: 1.05x, colour: accent}
    .sign: {font: label, size: 1.3x}
  .throw: {size: 10, align: left, grid: no, before: 4, after: 2, keep: next}

  .diagram:
    .diagram-title: {indent: 0, after: 8}
    figcaption: {before: 6}
  .diagram-title: {font: label, bold: yes, size: 10, leading: 1.2, caps: yes, tracking: 0.09, align: centre,
    ornament: rules, line: 0.24mm, hyphenate: no, keep: next}

  # The annotated sheet
  .specimen: {span: yes, grid: no, before: 14, after: 11, keep: float, align: left, hyphenate: no, font: sans,
    p: {indent: 0}}
  .specimen-halves: {widths: 1.85fr 1fr, gap: 16, narrowest: 440}
  .specimen-sheet:
    border: double-stepped
    line: 0.35mm
    padding: 10 11 13 14
    floor: 7
    size: 9
    dot: 7
    h2: {before: 0, after: 3}
    table: {size: 9, before: 0, after: 0}
    thead: {tr: {background: none}}
    .masthead: {font: display, size: 20, align: centre, after: 0}
    .badged: {widths: 1fr 15, gap: 7, before: 7, keep: whole}
    .badge-room: {valign: middle}
    .identity: {narrowest: 0, gap: 8, after: 0}
    .entry: {size: 10}
    .score-name: {tracking: 0}
    .tracks: {dot: 9.4, tr: {height: 14}}
    .abilities: {widths: 1fr 1.25fr 20 24 36}
  .specimen-key: {size: 10, leading: 1.25, valign: middle, p: {after: 0},
    .badged: {widths: 15 1fr, gap: 6, before: 6, keep: whole}}
  # A card is so narrow that the specimen's words stay whole only without its frames, capitals and tracking.
  card:
    .specimen: {italic: no}
    .specimen-sheet:
      border: none
      padding: 0
      .badged: {widths: 1fr 13, gap: 3}
      .label: &narrow {font: sans, size: 7, caps: no, tracking: 0}
      .tag: *narrow
      .score-name: *narrow
      .identity: {gap: 3, .entry: {font: sans, size: 8}}
      .scores: {gap: 1, .score: {border: none, padding: 0}}
      .tracks: {dot: 6, widths: 40 12 1fr}
      .abilities: {size: 8, dot: 5, widths: 1fr 33 15 17 25}
    .specimen-key: {size: 8}
    .badge: {size: 8, height: 13}
  .badged: {}
  .badge-room: {}
  .badge: {font: label, bold: yes, size: 9, leading: 1, colour: paper, background: accent, border: round,
    line_colour: none, height: 15, align: centre, valign: middle, after: 0}
