# The cheat sheet, and the tables of rules that other aids share.
styles:
  .cheat-sheet:
    size: 9.8
    leading: 1.24
    flow: {narrowest: 220}
    table: {size: 9.2, before: 2, after: 5, td: {padding: 2.7 3.5}}
    .figures: {td: {padding: 2.2 1}}
    svg: {size: 10, before: 5}
    .question: {before: 12}
    .masthead: {size: 28, after: 2}
    .band: {before: 13, size: 9.2, tracking: 0.07}
  .question: {before: 10, keep: whole}
  .source: {font: label, size: 6.5, floor: 6, bold: yes, italic: no, caps: yes, tracking: 0.06, colour: grey}
  .sources: {size: 8, italic: yes, colour: grey, align: centre, after: 8, keep: next}
  .borrowed: {widths: 1fr auto, gap: 5, after: 3, keep: next, column: {valign: middle}, p: {after: 0}}
  .trap: {border: stepped, line: 0.3mm, line_colour: accent, padding: 7 10, before: 12, after: 3, keep: whole}
  .party: {widths: auto auto auto auto 1fr 49.5mm, td: {valign: middle},
    th: {font: label, size: 6.5, caps: yes, tracking: 0.03, padding: 2 3}, dot: 2.6mm, size: 8.6}
  .fine: {size: 0.82x, floor: 6, bold: no, leading: 1.1}
  .kinds: {widths: auto 1.5fr 1fr}
  .whole: {keep: whole}
  .contest-odds: {background: tint, border: under, line: 0.15mm, line_colour: rule}
  .party-spare: {height: 8mm}
