# The six styles of handout.
styles:
  .handout:
    margin: 14mm 14mm 9mm
    font: typewriter
    size: 12
    leading: 1.36
    p: {after: 0.85em}
    h2: {font: typewriter, caps: yes}
    h3: {font: typewriter}
    footer: {size: 6, before: 2}
    cut: {line: 0.15mm, line_colour: grey}
  .handout-label: {font: label, size: 7.5, bold: no, caps: yes, tracking: 0.12, colour: grey, after: 0,
    valign: middle}
  .handout-facts:
    {font: typewriter, widths: auto 1fr, gap: 10, before: 4, after: 8, td: {padding: 4.5 0 3.5}}
  .handout-photo: {img: {height: 210}, figcaption: {size: 0.8x, leading: 1.25, hyphenate: no}}
  .handout-caption: {italic: yes, align: centre}
  .handout-signature: {font: text, italic: yes, size: 28, leading: 1.2, colour: accent, tilt: 4, shrink: 0.5,
    after: 4, keep: next}

  .handout-telegram: {margin: 8mm 12mm 7.5mm, .handout-facts: {before: 0, after: 0}}
  .wire-form: {border: double-stepped, line: 0.45mm, padding: 12 20 10}
  .wire-head: {widths: 1fr 112, gap: 6, padding: 0 0 6, border: double-under, line: 0.35mm,
    column: {valign: middle}}
  .wire-office: {font: label, bold: yes, size: 10, caps: yes, tracking: 0.16, align: centre, after: 2}
  .wire-name: {size: 43, leading: 1.1, caps: yes, shrink: 0.5, ornament: waves, line_colour: accent, after: 0}
  .wire-class: {font: label, bold: yes, size: 9, caps: yes, tracking: 0.18, colour: accent, align: centre,
    after: 0}
  .wire-postmark:
    {border: postmark, line: 0.4mm, line_colour: accent, colour: accent, tilt: 9, height: 70,
     padding: 0 0 0 42,
     font: label, bold: yes, size: 7.5, leading: 0.9, caps: yes, tracking: 0.06, align: centre,
     valign: middle, after: 0}
  .wire-count: {font: display, size: 17, rise: -0.08}
  .wire-message: {size: 14.5, padding: 12 0 4, height: 90, valign: middle}
  .wire-line: {widths: auto auto, gap: 0, after: 5, keep: whole}
  .wire-signed: {widths: 1fr auto, gap: 0, before: 6}
  .wire-tape: {caps: yes, padding: 2 8 1, background: tint, border: box, line: 0.1mm, line_colour: rule}
  .wire-rising: {tilt: 0.6}
  .wire-falling: {tilt: -0.45}
  # A form for a reply, which a campaign's own handout template may print under a telegram.
  .wire-below: {padding: 26 0 0}
  .wire-reply: {border: dashed, line_colour: grey, padding: 16 24 20, blank: {height: 10mm}}
  .wire-boxes: {before: 12, strip: {leading: 3.2}, cell: {line_colour: rule}}
  .wire-terms:
    {font: label, size: 6.5, caps: yes, tracking: 0.08, colour: grey, align: centre, border: over,
     padding: 6 0 0, before: 6, after: 0}

  .handout-newspaper: {margin: 11mm 12mm 7.5mm, footer: {before: 9}}
  .news-cutting:
    {border: torn, line: 0.2mm, line_colour: grey, background: tint, tilt: 0.8, padding: 16 22 10, font: text,
     size: 12.5, leading: 1.24,
     table: {font: text}, h2: {font: sans, align: centre}, h3: {font: sans, align: centre}}
  .news-long: {size: 11, background: none}   # a whole tinted page would use too much ink
  .news-name: {font: text, bold: yes, italic: yes, size: 30, leading: 1.25, shrink: 0.5, align: centre,
    ornament: rules, line: 0.3mm, after: 6}
  .news-dateline:
    {border: double-between, line: 0.3mm, padding: 6 0 6, widths: auto 1fr, font: label, size: 8, caps: yes,
     tracking: 0.12, after: 10}
  .news-date: {align: right}
  .news-headline: {font: sans, size: 58, leading: 0.98, caps: yes, after: 8}
  .news-wordy: {size: 34, leading: 1.04}
  .news-byline: {font: label, bold: yes, size: 8.5, caps: yes, tracking: 0.12, align: centre, ornament: rules,
    line: 0.15mm, after: 9, keep: next}
  .news-columns: {gap: 16, align: justify, hyphenate: yes, p: {indent: 1.1em, after: 0}, img: {height: 170}}
  .news-brief: {columns: 1, align: centre, padding: 4 40 8, p: {indent: 0, after: 0.4em}}

  .handout-letter: {margin: 10mm, border: double-stepped, line: 0.2mm, line_colour: accent, padding: 30 56 10,
    size: 13, leading: 1.45}
  .post-house: {font: display, size: 36, leading: 1.2, shrink: 0.45, align: centre, after: 3}
  .post-address: {font: label, size: 9, caps: yes, tracking: 0.2, colour: accent, align: centre, after: 4}
  .post-date: {align: right, before: 16}
  .post-body: {before: 14, after: 18, height: 50}
  .post-subject: {font: typewriter, size: 1x, caps: yes, tracking: 0.08, before: 14, after: 18}
  .post-signed: {before: 10, padding: 0 0 0 200, keep: whole}

  .handout-dossier: {margin: 10mm, border: box, line: 0.5mm, padding: 26 32 8, size: 11.5,
    .band: {font: label, before: 14, after: 7}}
  .file-head: {widths: 1fr 165, padding: 0 0 14, after: 16, border: double-under, line: 0.5mm,
    column: {valign: middle}}
  .file-bureau: {font: label, bold: yes, size: 15, leading: 1.2, caps: yes, tracking: 0.1, after: 3}
  .file-stamp:
    {font: sans, bold: yes, size: 19, caps: yes, tracking: 0.09, shrink: 0.6, colour: accent, align: centre,
     border: box, line: 0.9mm,
     line_colour: accent, padding: 3 6, tilt: 7, after: 0}
  .file-subject: {font: typewriter, size: 26, caps: yes, shrink: 0.6, align: left, before: 3, after: 6}
  .file-particulars:
    {widths: 1fr 165, gap: 22, .handout-photo: {before: 0, after: 0, tilt: -2.5, border: box,
     line_colour: grey, padding: 8 8 7}}
  .file-signed: {before: 8, padding: 0 0 0 240, align: centre, keep: whole,
    .handout-signature: {size: 20, tilt: 2}}
  .file-officer: {font: label, size: 7.5, caps: yes, tracking: 0.12, colour: grey, border: over,
    padding: 3 0 0, after: 0}
  .file-notes: {before: 2, blank: {height: 8mm}}

  .handout-script: {margin: 7.1mm 7.5mm, size: 13, leading: 1.05, footer: {before: 0}}
  .air-long: {margin: 14mm 18mm 9mm, .air-title: {before: 12, after: 4},
    .air-cues: {leading: 1.3, before: 14, td: {padding: 0 7 0.8em 0}}}
  .air-head: {widths: 1fr auto 90, gap: 10, padding: 0 0 6, border: double-under, line: 0.3mm,
    column: {valign: middle}}
  .air-kind: {align: right, leading: 1.25, after: 0}
  .air-station: {font: display, size: 26, leading: 1, shrink: 0.5, after: 0}
  .air-lamp:
    {font: label, bold: yes, size: 15, caps: yes, tracking: 0.14, colour: accent, align: centre,
     border: double-stepped, line: 0.4mm,
     line_colour: accent, padding: 5 4, after: 0}
  .air-title: {font: typewriter, size: 20, caps: yes, tracking: 0.06, align: left,
    leading: 1, before: 4, after: 0}
  .air-facts: {before: 1, after: 0}
  .air-cues:
    {font: typewriter, leading: 1.02, widths: auto auto 1fr, before: 5, after: 0,
     tr: {border: none, keep: none}, td: {padding: 0 6 3.2 0}}
  .air-number: {colour: grey}
  .air-voice: {bold: yes}
  .air-words: {}
  .air-noise: {colour: accent, caps: yes, italic: yes}
  .air-direction: {italic: yes}

  .handout-map:
    {margin: 8.5mm, border: double-stepped, line: 0.3mm, padding: 15 16 8, font: text, size: 10.5, leading: 1.3,
     p: {after: 0.4em, align: centre}, table: {font: text}, figure: {before: 4, after: 2},
     img: {grow: yes, height: 200, valign: middle}}
  .map-title: {size: 22, leading: 1.25, shrink: 0.6, ornament: rules, line: 0.25mm, line_colour: accent, after: 2}
  .map-byline: {font: label, size: 7.5, caps: yes, tracking: 0.12, colour: grey, align: centre, keep: next}
