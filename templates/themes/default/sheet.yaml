# The character sheet.
styles:
  .sheet:
    size: 9.5
    dot: 2.9mm
    .identity: {gap: 14, after: 7, narrowest: 300}
    .pictured: {widths: 73 1fr, gap: 10, narrowest: 400, .vitals: {gap: 9}, .tracks: {dot: 3.4mm}}
    .portrait: {border: box, line: 0.3mm, padding: 2, valign: middle, img: {height: 92}}
    .entry: {font: text, size: 11.5, leading: 1.15, line: 0.2mm, line_colour: ink, shrink: 0.7, after: 2}
    .nameless: {widths: 1.7fr 1fr 1fr 1.2fr}
    .vitals: {widths: 76mm 1fr, gap: 14, after: 8, narrowest: 400}
    .scores: {gap: 4}
    .score: {border: stepped, line: 0.28mm, padding: 5.5 1 4, align: centre, p: {after: 0}}
    .score-name: {font: label, bold: yes, size: 6.3, caps: yes, tracking: 0.02, shrink: 0.8}
    .score-value: {font: display, size: 21, leading: 1.2, height: 25, valign: middle, shrink: 0.3}
    .score-note: {size: 7.5, colour: grey, height: 9.3}
    .tracks:
      {widths: auto 21 1fr, gap: 3, before: 0, after: 0, dot: 3.7mm,
       tr: {border: none, height: 6.2mm}, td: {padding: 1.8 0, valign: middle}}
    .total: {font: label, bold: yes, size: 10.5, align: centre}
    .write-in: {border: under, line: 0.15mm, line_colour: rule}
    .halves: {before: 8, widths: 1.92fr 1fr, narrowest: 400}
    .abilities:
      widths: 1fr 36.5mm 8.3mm 9mm 11.2mm
      before: 0
      after: 0
      tr: {height: 15.4}
      td: {padding: 1 0, valign: middle}
      th: {padding: 0 0 1}
      thead: {tr: {height: 0, border: none}}
    .ability: {padding: 1 4 1 0}
    .spare: {height: 6.2mm}
    .annotated: {border: none, keep: next, height: 13.5}
    .annotation: {height: 0, size: 7.6, leading: 1.17, td: {padding: 0 0 2.5 0}}
    .story-text: {font: text, size: 9, leading: 1.33}
    .tie: {before: 4, font: text, size: 8.4, italic: yes, leading: 1.28}
    .item: {height: 15.8, padding: 2 0, after: 0, border: under, line: 0.15mm, line_colour: rule}
    .purse: {widths: 52 1fr, gap: 7, after: 3}
    .small: {size: 8, valign: middle}
    .fact: {before: 4}
    .prompted: {widths: auto 1fr, gap: 4, column: {valign: bottom}}
    .answer: {padding: 0, p: {after: 0}}
    .look-up: {gap: 14, after: 4}
    .reference:
      {size: 7.6, leading: 1.15, before: 0, after: 0, widths: 1fr 1fr 1.6fr, tr: {border: none},
       thead: {tr: {border: under, line: 0.15mm}}, td: {padding: 0.4 0, align: centre},
       th: {padding: 0 0 1, align: centre}, .label: {size: 6, tracking: 0.03}}

    # These are used only on fillable sheets.
    .typed: {widths: 1fr 36.5mm 13mm 11.5mm 13mm, .prompted: {widths: 25 1fr, gap: 2,
    column: {valign: middle}}, .answer: {height: 11, valign: middle}}
    .detail: {height: 0, td: {padding: 0 0 1}}
    .tick: {dot: 2.6mm}
    .choices: {size: 7.2, colour: grey, .tick: {colour: ink}}
    .writing: {grow: yes, height: 18, padding: 0 0 3, border: under, line: 0.15mm, line_colour: rule}
    .directions: {before: 4, after: 0, size: 7.2, italic: yes, colour: grey}
    .unwritten: {height: 60}
