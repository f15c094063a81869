# The magazine covers.
styles:
  .magazine: {margin: 8.5mm, padding: 16 22 8, border: double-stepped, line: 0.45mm, font: text, size: 12,
    footer: {size: 6}}
  .magazine-name: {size: 63, leading: 1.12, shrink: 0.4, colour: accent, after: 2}
  .magazine-issue:
    {border: double-between, line: 0.3mm, padding: 6 0, widths: auto auto, font: label, bold: yes, size: 8.5,
     caps: yes, tracking: 0.14}
  .magazine-episode: {align: right}
  .magazine-headline: {font: sans, size: 30, leading: 1.05, shrink: 0.75, caps: yes, tracking: 0.03,
    align: centre, before: 10, after: 9}
  .magazine-scene:
    {border: skyline, line: 0.28mm, line_colour: accent, background: tint, height: 340, grow: yes,
     valign: middle,
     img: {width: 192, height: 208}}
  .magazine-monogram: {font: display, size: 112, colour: accent, leading: 1, shrink: 0.6, padding: 0 150,
    caps: yes, align: centre, after: 0}
  .magazine-role: {font: label, bold: yes, size: 10, caps: yes, tracking: 0.2, colour: accent, align: centre,
    before: 12, after: 3}
  .magazine-star: {font: display, size: 36, leading: 1.3, shrink: 0.5, align: centre, ornament: waves,
    line_colour: accent, after: 2}
  .magazine-exploit: {italic: yes, size: 15, leading: 1.3, align: centre, padding: 0 8}
  .magazine-lines: {padding: 0 40, blank: {height: 8mm, after: 2}}
  .magazine-coupon:
    {before: 12, widths: 1fr 1.25fr 1fr, gap: 16, keep: whole, column: {valign: middle},
     blank: {align: centre, italic: yes, after: 2}, p: {after: 0}}
  .magazine-worth:
    {border: stepped, line: 0.3mm, padding: 7 8, font: label, bold: yes, size: 8.5, caps: yes, tracking: 0.08,
     align: centre}
