# Pieces for the table: tokens, name tents, spinners, the round tracker and the GM's screen.
styles:
  # These are drawn to size, so the large-print theme does not enlarge them.
  .table-piece: {zoom: 1, floor: 6, size: 10}
  .piece-advice: {align: centre, after: 2}

  .tokens:
    {widths: 25mm 25mm 25mm 25mm 25mm 25mm 25mm, before: 7, after: 0, align: centre, tr: {border: none},
     td: {height: 25mm, padding: 1.6mm 1mm 0, border: box, line: 0.1mm, line_colour: rule}}
  .token-sun: {font: label, bold: yes, size: 13, shrink: 0.5, height: 18.4mm, valign: middle, after: 1.5,
    border: sunburst, line: 0.18mm, line_colour: accent}
  .token-name: {font: label, bold: yes, size: 7, caps: yes, tracking: 0.08, after: 0}

  .tents: {margin: 9mm, font: sans, size: 9.5, leading: 1.2, align: centre}
  .tent: {border: box, line: 0.1mm, after: 3mm, keep: whole}
  .tent-half: {padding: 4mm}
  .tent-fold: {border: dashed, line: 0.1mm, line_colour: rule}
  .tent-face: {height: 54mm, padding: 3mm 6mm, valign: middle, border: double-stepped, line: 0.4mm,
    p: {after: 0}}
  .tent-role: {font: label, bold: yes, size: 12, caps: yes, tracking: 0.16, colour: accent, shrink: 0.6}
  .tent-name: {font: display, size: 50, leading: 1.5, shrink: 0.3, ornament: waves, line_colour: accent}
  .tent-player: {font: text, italic: yes, size: 12, colour: grey, shrink: 0.6}
  .tent-reprise: {font: display, size: 16, shrink: 0.5, ornament: rules, line_colour: accent}
  .tent-rolls: {gap: 5, before: 8, after: 9}
  .tent-roll: {border: stepped, line: 0.22mm, padding: 5 3 6, leading: 1.1}
  .tent-bonus: {font: label, bold: yes, size: 20, leading: 1.3}
  .tent-stamp: {font: label, size: 6.5, colour: grey}

  .phases: {gap: 10, before: 6}
  .phase: {border: stepped, line: 0.35mm, padding: 8 6 7, align: centre, p: {after: 1},
    .tag: {size: 10, tracking: 0.2, after: 3}}
  .phase-sun: {font: display, size: 30, height: 40mm, valign: middle, after: 5, border: sunburst,
    line: 0.28mm, line_colour: accent}
  .phase-step: {font: label, bold: yes, size: 12, caps: yes, tracking: 0.1}
  .rounds: {font: display, size: 20, leading: 2.5, cell: {line: 0.25mm}}
  .sustaining:
    {widths: 3fr 3fr 1fr 4fr, before: 0, after: 0, tr: {height: 7mm}, td: {valign: middle},
     thead: {tr: {height: 0}}, th: {font: label, size: 6.5, caps: yes, tracking: 0.06}}

  .spinners: {columns: {gap: 9mm, align: centre}, spinner: {font: label, bold: yes, size: 28}}
  .spinner-use: {font: label, bold: yes, caps: yes, tracking: 0.1, colour: accent, before: 4, after: 1}

  # A GM's screen is read at arm's length, so its type is larger.
  .screen-panel:
    {size: 13, table: {size: 12.5}, flow: {gap: 24, narrowest: 200}, .question: {before: 17},
     .masthead: {size: 28, after: 8}, .band: {size: 12}, .tag: {size: 10}}
  .screen-face: {.on-air: {size: 48, height: 125mm, line: 0.6mm, after: 12}, .masthead: {size: 40},
    .kicker: {size: 11}}

  target: {font: sans, size: 7.5, line: 0.2mm}
  .calibration:
    {padding: 17 40, size: 12, li: {after: 6}, ol: {before: 18},
     ruler: {size: 8, colour: ink, before: 20, align: centre},
     pre: {padding: 8 10, leading: 1.35}}
  .calibration-half: {height: 70mm}
  .calibration-sun: {grow: yes, valign: middle, before: 16, after: 16, border: sunburst, line: 0.28mm,
    line_colour: accent}
