# The two aids that cover a whole campaign: the GM's who's who, and the players' story so far.
styles:
  .whos-who: {before: 8}
  .whos-who-entry: {before: 10}
  .whos-who-head: {widths: 1fr auto, gap: 6, padding: 0 0 1.5, border: under, line: 0.15mm, after: 2,
    keep: next, column: {valign: bottom}}
  .whos-who-name: {font: display, size: 13, leading: 1.1, before: 0, after: 0, keep: none}

  .story-so-far: {size: 9.6}
  .story-head: {before: 16, after: 7}
  .story-recap: {font: text, italic: yes, size: 11, leading: 1.36, after: 8}
  .story-handouts: {gap: 14, narrowest: 220, before: 10, after: 8}
  .story-handout:
    font: text
    size: 9.6
    leading: 1.28
    hyphenate: yes
    border: over
    line: 0.2mm
    line_colour: rule
    padding: 4 0 0
    after: 8
    scrap: 60
    img: {height: 60mm}
  .story-title: {font: sans, size: 13, leading: 1.1, caps: yes, before: 1, after: 1}
  .story-particulars: {font: sans, size: 8.5, colour: grey, hyphenate: no, after: 3, keep: next}
  .story-headline: {font: sans, bold: yes, size: 18, caps: yes, align: centre, shrink: 0.6, ornament: rules,
    line_colour: accent, before: 4, after: 5, keep: next}
  .story-covers: {gap: 6, after: 6, keep: whole}
  .story-cover: {border: stepped, line: 0.26mm, padding: 7 5 7, font: text, italic: yes, size: 8.2, leading: 1.2,
    align: centre, img: {height: 62}}
  .story-masthead: {font: display, italic: no, size: 9, leading: 1.1, colour: accent, after: 3}
  .story-monogram: {font: display, italic: no, size: 30, height: 62, valign: middle, shrink: 0.5, after: 0}
  .story-star: {font: sans, italic: no, bold: yes, size: 9.6, leading: 1.1, before: 3, after: 2}
