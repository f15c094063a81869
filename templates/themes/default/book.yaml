# The pages of every book. The margins suit every print shop in editions/, so that one trim
# has the same page numbers in every edition.
colours:
  night: "#14110f"   # for covers that no home printer has to ink
  cream: "#f6f1e5"
  gold: "#dcb669"

styles:
  .trim-6x9: {.leaf: {margin: 0.55in 0.6in 0.55in 0.84in}}
  .trim-a5: {.leaf: {margin: 13.5mm 13.8mm 13.5mm 21.2mm}}
  .trim-half-letter: {.leaf: {margin: 0.5in 0.5in 0.5in 0.62in}}
  .trim-a4: &large
    leading: 1.5
    header: {after: 19.5}
    .leaf: {margin: 15mm 17mm 15mm 22mm, scrap: 445}
    .headpiece: {height: 105, stretch: 60}
    .cover: {zoom: 1.4}
    .title-page: {zoom: 1.3}
    .inside-cover: {zoom: 1.2, padding: 0 60}
    .credits: {padding: 0 130 0 0}
    .opener-title: {size: 34}
    .cover-frame: {img: {height: 150mm}}
  .trim-letter: *large

  .book:
    size: 10
    leading: 1.4
    header: {leading: 1.4, after: 17.5}
    footer: {before: 20}
    notes: {columns: 2, gap: 20, narrowest: 200, before: 10, padding: 5 0 0}
    note: {font: sans, size: 8.5, leading: 1.25, after: 3, align: left}
  .leaf: {mirror: yes, scrap: 340}
  .running-head: {size: 7.5, after: 0, ornament: rules, line: 0.18mm, line_colour: rule, shrink: 0.9}
  .folio: {font: label, bold: yes, size: 9, colour: accent, after: 0}

  # Covers and the opening pages
  .cover: {margin: 0, padding: 9mm, align: centre}
  .back-cover:
    .cover-frame: {padding: 30 22 22}
    .cover-plate: {before: 18, after: 0}
    .blurb: {size: 11, leading: 1.45, before: 0, padding: 0 8}
  .back-heading: {font: display, size: 22, leading: 1.15, shrink: 0.7, after: 4}
  .back-city: {grow: yes, height: 70, border: airwaves, line: 0.28mm, line_colour: accent, background: tint}
  .back-foot:
    {padding: 12 12 4, valign: middle, .book-author: {size: 9}, .cover-game: {font: text, italic: yes,
     caps: no, tracking: 0, size: 9, before: 2},
     .imprint: {size: 8, before: 6, after: 0}}
  .back-name: {font: display, size: 15, leading: 1.2, after: 2}
  .cover-frame: {grow: yes, border: double-stepped, line: 0.55mm, padding: 40 22 20, img: {height: 100mm}}
  .cover-plate: {grow: yes, before: 20, after: 14}
  .cover-city: {grow: yes, height: 260, valign: middle, border: skyline, line: 0.28mm, line_colour: accent,
    background: tint}
  .cover-call: {font: display, size: 56, leading: 1, colour: accent, after: 0}
  .cover-game: {font: label, size: 8, caps: yes, tracking: 0.1, before: 4, after: 0}
  .series: {font: label, bold: yes, size: 11, caps: yes, tracking: 0.22, colour: accent, after: 10}
  .book-title: {size: 42, leading: 1.1, shrink: 0.8, after: 8, keep: none}
  .book-subtitle: {italic: yes, size: 14, leading: 1.25, after: 0}
  .book-author: {font: label, bold: yes, size: 12, caps: yes, tracking: 0.14, after: 2}
  .title-page: {scrap: 0, align: centre, .book-title: {size: 34}, .book-author: {before: 30}}
  .flourish: {width: 130, align: centre, size: 12, before: 4, after: 12}
  .device: {height: 46, border: sunburst, line: 0.2mm, line_colour: accent, after: 10}
  .imprint: {font: label, size: 10, caps: yes, tracking: 0.14, after: 14}
  .inside-cover: {scrap: 0}
  .blurb: {italic: yes, size: 12, leading: 1.5, align: centre, before: 14, after: 8, padding: 0 14,
    em: {italic: no}}
  .barcode-room: {height: 1.5in, padding: 8 2.35in 0.2in 0.2in, align: left}
  .jacket:
    .cover:
      {background: night, colour: cream, .series: {colour: gold},
       .device: {line_colour: gold, background: gold},
       .flourish: {line_colour: gold}}
    .cover-frame: {line_colour: gold}
    .cover-plate: {background: cream, colour: ink}
    .cover-city: {background: gold}
    .back-city: {background: gold}
    .cover-picture: {background: gold}
    .cover-tone-2: {background: cover_green}
    .cover-tone-3: {background: cover_blue}
    .cover-tone-4: {background: cover_red}
    .cover-tone-5: {background: cover_plum}
  .spine: {margin: 0, padding: 0 0.6in, background: night, colour: cream}
  .spine-text: {font: label, bold: yes, caps: yes, tracking: 0.12, leading: 1, shrink: 0.3, floor: 7,
    align: centre,
                grow: yes, valign: middle, after: 0}
  .spine-author: {colour: gold}
  .credits: {p: {after: 0.7em}}
  .credits-title: {font: label, size: 10, caps: yes, tracking: 0.14, colour: accent, align: left, after: 6}

  # Chapters
  .chapter: {}
  .unlisted: {}   # a heading that the contents leave out
  .appendix: {}
  .headpiece: {height: 70, shrink: 0.5, stretch: 50, line: 0.2mm, line_colour: accent, background: tint}
  .headpiece-1: {border: searchlights}
  .headpiece-2: {border: airwaves}
  .headpiece-3: {border: sunrise}
  .opener: {before: 18, after: 18, align: centre}
  .opener-number: {font: text, bold: yes, size: 12, small_caps: yes, old_style: yes, tracking: 0.1,
    colour: accent, after: 5}
  .opener-title: {size: 27, leading: 1.2, ornament: waves, line_colour: accent, shrink: 0.8, after: 0,
    keep: none}
  .opener-subtitle: {italic: yes, size: 12, before: 5, after: 0}
  .opening: {drop_cap: 3, indent: 0, initial: {font: display, italic: no, colour: accent, padding: 0 3 0 0}}
  .short-opening: {drop_cap: 2}
  .first-words: {small_caps: yes, italic: no, tracking: 0.03}
  .tailpiece: {padding: 16 0 0}
  .book-text:
    columns: 2
    gap: 20
    narrowest: 200
    align: justify
    hyphenate: yes
    grid: yes
    p: {indent: 1.3em, after: 0}
    a: {colour: accent}
    h2: {font: label, size: 12, leading: 1.2, caps: yes, tracking: 0.08, colour: accent, ornament: rule,
         line: 0.24mm, before: 15, after: 5, grid: no}
    h3: {font: label, size: 11.5, leading: 1.2, before: 10, after: 2, grid: no}
    h4: {font: text, italic: yes, before: 8, after: 0}
    ul: &list {before: 0, after: 6, scrap: 2.2em}
    ol: *list
    li: {padding: 0 0 0 1.5em, after: 0, align: left, p: {after: 0}, ul: &inner {after: 0, scrap: 0},
         ol: *inner}
    dl: {after: 8}
    dd: {align: left, after: 0}
    dt: {font: label, colour: accent, align: left, before: 6}
    blockquote: {italic: yes, align: left, before: 8, after: 8, em: &upright {italic: no}}
    pre: {grid: no}
    hr: {grid: no}
    table: {size: 10, before: 9, after: 9, keep: float, grid: no, tabular: yes, p: {indent: 0}}
    thead: {tr: {background: tint}}
    th: &cell {padding: 0.22em 0.35em}
    .figures: {th: *cell, td: *cell}
    .contest-odds: {background: none, border: none}
    .whole: {keep: float}
    img: {height: 105mm}
    figure: {before: 11, after: 9, keep: float, grid: no}
    figcaption: {font: sans, leading: 1.25, hyphenate: no}
    .fine: {size: 10, bold: yes}
    .page-note: {colour: ink}
    .callout: {padding: 7 11, before: 7, after: 7, align: left, scrap: 42, ul: {after: 0}, ol: {after: 0}}
    .callout-title: {size: 10, tracking: 0.09, after: 0, hyphenate: no}
    .example: {keep: float, border: bar, line: 0.7mm, line_colour: accent}
    .sidebar:
      {keep: float, grid: no, background: none, border: stepped, line: 0.25mm, padding: 11 13 12, before: 10,
       after: 10, font: sans, size: 10.5, leading: 1.28, p: {indent: 0, after: 4}, li: {after: 2},
       ul: &close-list {after: 4}, ol: *close-list, .callout-title: {after: 3}}
    .story:
      {background: none, border: double-between, line: 0.25mm, padding: 10 6, before: 4, after: 9,
       italic: yes, em: *upright, .callout-title: {italic: no, align: centre}}
    .working: {indent: 0, hyphenate: no}

  # The sheet and the quick reference
  .play-aid:
    font: sans
    leading: 1.24
    scrap: 0
    header: {after: 8}
    footer: {before: 6}
    .opener: {after: 12, keep: next}
    .opener-number: {size: 9, leading: 1.1, after: 2}
    .opener-title: {size: 21}

  .book-reference:
    flow: {gap: 18, narrowest: 200}
    table: {before: 2, after: 4, leading: 1.15, tabular: yes}
    thead: {tr: {background: tint}}
    td: &close {padding: 0.09em 0.3em}
    th: *close
    .figures: {td: *close}
    .question: {before: 6}
    .fine: {size: 1x, bold: yes}
  .book-sheet:
    .abilities: {widths: 1fr 36.5mm 8mm 9mm 11.5mm, keep: whole, tr: {height: 14}}
    .band: {before: 7}
    .look-up: {.label: {caps: no, tracking: 0}}   # to fit at a shop's 7 pt
    .vitals: {narrowest: 140mm}   # the dots do not shrink with the type
  .sheet-foot: {before: 9, gap: 14, keep: whole}

  # Contents and index
  .contents-page: {.headpiece: {stretch: 140}}   # so that their last page is not a scrap
  .contents-columns: {columns: 2, gap: 30, narrowest: 200}
  contents: {table: {widths: 22 1fr 22, font: text, leading: 1.3, before: 0}, tr: {border: none},
    td: {padding: 1 0}}
  .contents-h1: {font: label, bold: yes, size: 11, before: 6}
  .contents-h2: {}
  .contents-label: {colour: accent}
  .contents-title: {ornament: leader, line: 0.7, line_colour: grey}
  .contents-folio: {align: right, valign: bottom}
  .index-page: {index: {font: sans, leading: 1.2, flow: {columns: 3, gap: 18, narrowest: 95}}}
  .index-initial: {font: label, bold: yes, size: 12, colour: accent, leading: 1.1, before: 7, after: 1,
    keep: next}
  .index-entry: {after: 0.5, padding: 0 0 0 1em, indent: -1em}
