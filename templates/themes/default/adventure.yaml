# An adventure as a book. It builds on book.yaml, which has the pages, the covers and the running text.
colours:
  # The grounds of the covers. Each title is given one of them.
  cover_green: "#10302b"
  cover_blue: "#14233f"
  cover_red: "#4a1210"
  cover_plum: "#2c1630"

styles:
  .cover-picture: {grow: yes, height: 200, line: 0.3mm, line_colour: accent, background: tint}
  .cover-picture-1: {border: searchlights}
  .cover-picture-2: {border: airwaves}
  .cover-picture-3: {border: sunrise}
  .cover-tone-1: {}
  .cover-tone-2: {}
  .cover-tone-3: {}
  .cover-tone-4: {}
  .cover-tone-5: {}

  .adventure:
    .book-title: {size: 36, shrink: 0.9}
    .cover-game: {tracking: 0.04, shrink: 0.88}
    .headpiece: {height: 56, shrink: 0.7, stretch: 40}
    .opener: {before: 14, after: 12}
    .leaf: {scrap: 190}
  .trim-a4: &large-adventure
    .preface: {zoom: 1.2, padding: 20 40 0}
    .copy: {padding: 12 26 11}
    .copy-map: {padding: 12 40 11}
    .contents-page: {contents: {zoom: 1.25}}
    .short-contents: {contents: {zoom: 1.4, padding: 0 45}}
    .vignette: {width: 310, height: 196}
    .episode: &ending {scrap: 280}
    .adventure-appendix: *ending
    .lead: {padding: 0 40}
  .trim-letter: *large-adventure
  .short-contents: {.contents-columns: {columns: 1}, contents: {table: {leading: 1.45}}}
  .endpiece: {padding: 34 0 0}
  .vignette: {width: 210, height: 140, align: centre, line: 0.2mm, line_colour: accent, background: tint}
  .one-column: {columns: 1}

  # The page that says what the adventure is
  .episode: {}
  .adventure-appendix: {}
  .preface: {scrap: 0, .opener-title: {size: 22, after: 12}}
  .preface-credits: {keep: whole, before: 14, padding: 8 0 0, border: over, line: 0.15mm, line_colour: rule, font: sans,
    leading: 1.25}
  .at-a-glance: {border: double-between, line: 0.25mm, padding: 8 0, gap: 6, widths: 3fr 3fr 2fr, after: 12,
    keep: whole}
  .glance-fact: {align: centre}
  .glance-label: {font: label, size: 7.5, caps: yes, tracking: 0.16, colour: grey, after: 0}
  .glance-value: {font: label, bold: yes, size: 11, leading: 1.2, after: 0}
  .premise: {italic: yes, size: 11.5, leading: 1.4, align: centre, padding: 0 12, after: 10, em: {italic: no}}
  .lead: {after: 8}
  .glance-map: {before: 6, after: 14, figcaption: {font: sans, size: 9, colour: grey}}

  # Scenes
  .scene-opener: {before: 19, after: 6, keep: next, grid: no, border: double-under, line: 0.25mm,
    padding: 0 0 6}
  .scene-facts: {font: label, bold: yes, size: 8, leading: 1.3, caps: yes, tracking: 0.14, colour: accent,
    align: left, indent: 0, keep: next}
  .scene-title: {size: 17, leading: 1.15, caps: no, tracking: 0, colour: ink, ornament: none,
    before: 1, after: 0}
  .aloud: {border: stepped, line: 0.25mm, line_colour: accent, padding: 8 12 9, before: 8, after: 8,
    italic: yes,
    align: left, hyphenate: no, keep: whole, grid: no, em: {italic: no}}
  .plate: {span: yes, before: 6, after: 6, keep: whole, grid: no, figure: {keep: whole, before: 4, after: 4},
    img: {height: 82mm}}
  .run-in: {font: label, bold: yes, italic: no, size: 8, caps: yes, tracking: 0.08, colour: accent}
  .entry-line: {align: left, hyphenate: no, indent: 0}
  .book-secret: {border: bar, line: 0.7mm, line_colour: ink, padding: 0 0 0 9, before: 0, after: 0,
    keep: whole,
    .run-in: {colour: ink}}
  .tests: {background: tint, padding: 4 4, before: 7, after: 7, keep: whole, grid: no}
  .scene-tests:
    {widths: 72 1fr, before: 0, after: 0, leading: 1.25, keep: none, tabular: no, tr: {border: none},
     td: {padding: 1.6 3}}
  .test-label: {font: label, size: 8, leading: 1.56, caps: yes, tracking: 0.04, colour: accent, valign: top,
    padding: 1.6 0 1.6 3}
  .clue-list: {hyphenate: no, scrap: 30, ul: {after: 0}, li: {padding: 0 0 0 1.1em}}

  # Stat blocks
  .stat-block: {border: box, line: 0.4mm, padding: 6 8 5, before: 8, after: 8, keep: whole, grid: no,
    .entry-line: {font: sans, leading: 1.3, before: 1.5, after: 1.5}}
  .stat-name: {font: label, bold: yes, size: 12, leading: 1.2, align: left, hyphenate: no, after: 1,
    keep: next}
  .stat-kind: {font: text, bold: no, italic: yes, size: 10}
  .stat-about: {italic: yes, leading: 1.3, align: left, hyphenate: no, indent: 0, after: 2, em: {italic: no}}
  .stat-figures: {font: sans, leading: 1.3, align: left, hyphenate: no, indent: 0, before: 1.5, after: 1.5,
    grid: no}

  # The appendices
  .hero-scores: {before: 0, after: 4, keep: none, widths: auto 1fr auto 1fr auto 1fr, th: {tracking: 0.02,
    padding: 2 0, valign: middle},
    td: {bold: yes, padding: 2 0 2 4}}
  .hero-halves: {widths: 5fr 4fr, gap: 14, narrowest: 400}
  .hero-skills: {before: 2, after: 6, keep: none, widths: 1fr 30 34 42, th: {padding: 1 3},
    td: {padding: 0.8 3}}
  .handout-entry: {before: 16, grid: no}
  .person: {before: 16, keep: whole, grid: no, leading: 1.4, .entry-line: {font: sans, leading: 1.3,
    before: 1.5, after: 1.5},
    .book-secret: {before: 3, after: 3}}
  .person-name: {size: 15, leading: 1.2, caps: no, tracking: 0, colour: ink, line_colour: accent,
    before: 16, after: 1}
  .person-role: {italic: yes, colour: accent, align: left, indent: 0, keep: next}
  .person-about: {align: left}
  .person-pictured: {widths: 1fr 60, gap: 10}
  .person-portrait: {height: 84}
  .person-later: {size: 10, before: 5, after: 0}
  .handout-when: {font: sans, leading: 1.3, align: left, hyphenate: no, indent: 0, after: 4, keep: next,
    grid: no}
  .copy:
    {border: box, line: 0.2mm, padding: 11 13 10, before: 7, after: 10, leading: 1.32, align: left,
     hyphenate: no, scrap: 110, grid: no, p: {indent: 0, after: 5}, figure: {keep: whole, before: 4,
       after: 6}}
  .copy-source: {font: label, bold: yes, size: 9.5, caps: yes, tracking: 0.12, align: centre, after: 1,
    keep: next}
  .copy-date: {font: label, size: 8, caps: yes, tracking: 0.1, align: centre, colour: grey, keep: next}
  .copy-title: {bold: yes, caps: yes, size: 11, align: centre, before: 4, keep: next}
  .copy-fact: {after: 1}
  .copy-text: {before: 6}
  .copy-cue: {padding: 0 0 0 1.2em}
  .copy-pictured: {widths: 1fr 62, gap: 8, after: 4}
  .copy-photo: {height: 130}
  .copy-caption: {font: text, italic: yes, align: centre, before: 3}
  .copy-sender: {font: text, italic: yes, size: 12, align: right, after: 0}
  .copy-letter: {}
  .copy-dossier: {font: sans}
  .copy-script: {strong: {font: label, size: 9, tracking: 0.04}}
  .copy-telegram: {border: dashed, .copy-text: {font: sans, caps: yes, tracking: 0.1}}
  .copy-newspaper:
    {border: torn, line_colour: grey, padding: 15 16 13, .copy-source: {font: text, italic: yes, size: 15,
     caps: no, tracking: 0},
     .copy-title: {font: sans, size: 20, leading: 1.05}}
  .copy-map: {keep: whole, .copy-photo: {height: 105mm}}
