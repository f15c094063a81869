# Encounter cards, and the frame that every card has.
styles:
  card: &card
    {margin: 2.6mm, padding: 6 6 2.5, border: stepped, line: 0.32mm, font: sans, size: 8.2, leading: 1.13,
     dot: 2.7mm,
     p: {after: 1.5},
     header: {after: 4, padding: 0 0 4, border: double-under, line: 0.25mm, size: 6, tracking: 0.1,
     leading: 1.2},
     footer: {before: 1, size: 6, tracking: 0.02, leading: 1.3},
     blank: {height: 6mm}}
  back: {margin: 4.5mm, padding: 14, border: double-stepped, line: 0.32mm, align: centre}
  .card-kicker: {font: label, bold: yes, size: 7, caps: yes, tracking: 0.12, colour: accent, align: centre,
    after: 0}
  .card-title:
    {font: display, bold: yes, size: 14, leading: 1.12, shrink: 0.72, align: centre, padding: 0 3 4,
     before: 0, after: 2.5, border: double-under, line: 0.25mm, keep: none}
  .card-reprise: {font: display, bold: yes, size: 10, caps: no, tracking: 0, colour: ink, shrink: 0.7,
    after: 0}
  .read-aloud: {font: text, italic: yes, size: 8.4, leading: 1.2, after: 2}
  .card-more: {size: 7, italic: yes, colour: accent, align: centre, before: 1.5, after: 1}
  .card-same: {size: 6, leading: 1, italic: yes, colour: grey, align: right, after: 0.5}
  .card-foe: {before: 2.5, after: 2}
  .foe-wounds: {align: right}
  .reveals: {before: 1.5, keep: whole}
  .reminders: {before: 1.5, padding: 1.5 0 0, border: over, line: 0.1mm, line_colour: rule}
  .foe: {before: 2.5, after: 0.5, keep: next}
  .wounds: {after: 1, keep: next}
  .foe-line: {gap: 3, widths: auto auto, before: 2.5, after: 1, keep: next, column: {valign: middle}}
  .foe-note: {size: 7.6, after: 1, keep: next}
  .roll: {widths: 15.8mm 1fr, gap: 0, before: 1.2, after: 1.2, keep: whole, column: {valign: middle},
    strip: {size: 8.6, leading: 1.44}}
  .roll-name: {size: 6, leading: 1.08, bold: yes, caps: yes, tracking: 0.02}
  .roll-hint: {bold: no, caps: no, italic: yes, tracking: 0, colour: grey}
  .reveal: {size: 7.8, after: 0.6}
  .reveal-name: {size: 6, bold: yes, caps: yes, tracking: 0.03, before: 2.5, after: 0.6, border: under,
    line: 0.1mm, line_colour: rule, keep: next}
  .secret: {size: 7.8, background: tint, border: bar, line: 0.5mm, line_colour: accent, padding: 1.8 2 1.8 4,
    before: 2.5}
  .track-number: {size: 7, bold: yes, colour: grey}
