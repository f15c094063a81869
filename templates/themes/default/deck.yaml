styles:
  # The frame stands well in from the cut, since printers drift by up to 4 mm between sides.
  deck: {back: {margin: 6mm, padding: 8 6 14}}
  .on-air:
    {font: display, size: 15, leading: 1.1, align: centre, valign: middle, height: 42mm, after: 0,
     border: sunburst, line: 0.28mm, line_colour: accent}
  .back-label: {font: label, bold: yes, size: 11, caps: yes, tracking: 0.18, shrink: 0.7, after: 2}
  .back-title: {font: label, size: 6.5, caps: yes, tracking: 0.16, colour: grey, after: 0}
  .poker-cards: {}
  .tarot-cards: {zoom: 1.18, card: {margin: 3mm, dot: 3.1mm}, .roll: {widths: 18.6mm 1fr},
    .on-air: {height: 48mm}}
  .index-cards: {zoom: 1.28, card: {margin: 3mm, dot: 3.3mm}, .roll: {widths: 20.2mm 1fr},
    .on-air: {height: 53mm}}
  # Card printers may cut 0.125 in astray.
  .single-cards: {card: {margin: 3.4mm, padding: 5 4.5 2}}
