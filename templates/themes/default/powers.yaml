# The cards for gadgets, inventions, spells and signature moves.
styles:
  .power-card: {size: 8.6, .read-aloud: {size: 9.2, align: centre, before: 2, after: 4}}
  .power-dots: {align: centre, before: 1, after: 4}
  .power-figures: {gap: 4, after: 2}
  .power-figure: {border: stepped, line: 0.2mm, padding: 3.5 1 3, align: centre, p: {after: 0}}
  .power-value: {font: label, bold: yes, size: 15, shrink: 0.6}
  .power-name: {font: label, bold: yes, size: 6, caps: yes, tracking: 0.05, colour: grey}
  .power-odds: {size: 7, italic: yes, colour: grey, align: centre, after: 3}
  .power-facts:
    {widths: auto 1fr, gap: 5, before: 0, after: 0, leading: 1.13,
     tr: {border: over, keep: none}, td: {padding: 1.8 0}, .power-name: {leading: 1.65}}
  .power-phases:
    {background: tint, padding: 3 2, before: 2, align: centre, size: 8, keep: whole, columns: {gap: 2},
     column: {p: {after: 0}}}
