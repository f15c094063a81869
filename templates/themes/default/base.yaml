# Colours, fonts and the plain tags. Each of the other files here styles one family of aids.
colours:
  ink: "#000000"
  accent: "#9b231c"
  grey: "#5c5c5c"    # quiet text
  rule: "#ababab"    # lines to write on
  tint: "#f6f1e5"    # behind a panel
  shade: "#d9d9d9"   # behind a marked cell

fonts:
  display: {regular: limelight/Limelight_400Regular.ttf}
  label: {regular: jost/Jost_400Regular.ttf, bold: jost/Jost_700Bold.ttf}
  text:
    regular: literata/Literata_400Regular.ttf
    italic: literata/Literata_400Regular_Italic.ttf
    bold: literata/Literata_700Bold.ttf
    bold_italic: literata/Literata_700Bold_Italic.ttf
  sans:
    regular: fira-sans-condensed/FiraSansCondensed_400Regular.ttf
    italic: fira-sans-condensed/FiraSansCondensed_400Regular_Italic.ttf
    bold: fira-sans-condensed/FiraSansCondensed_600SemiBold.ttf
    bold_italic: fira-sans-condensed/FiraSansCondensed_600SemiBold_Italic.ttf
  typewriter:
    regular: courier-prime/CourierPrime_400Regular.ttf
    italic: courier-prime/CourierPrime_400Regular_Italic.ttf
    bold: courier-prime/CourierPrime_700Bold.ttf
    bold_italic: courier-prime/CourierPrime_700Bold_Italic.ttf
  # For symbols and emoji that the fonts above lack.
  symbols: {regular: fallback/noto-sans-symbols-2/NotoSansSymbols2_400Regular.ttf}
  math: {regular: fallback/noto-sans-math/NotoSansMath_400Regular.ttf}
  emoji: {regular: fallback/noto-emoji/NotoEmoji_400Regular.ttf}
  signs: {regular: fallback/noto-sans-symbols/NotoSansSymbols_400Regular.ttf}

cover: book trim-6x9 jacket

styles:
  section: {margin: 15mm}
  header: {after: 8, font: label, size: 7.5, caps: yes, tracking: 0.14, colour: grey, align: centre}
  footer: {before: 4, font: label, size: 6.5, tracking: 0.05, colour: grey, align: centre}
  h1: {font: display, bold: yes, size: 28, leading: 1.15, align: centre, after: 8, keep: next, hyphenate: no}
  h2: {font: sans, bold: yes, size: 1.12x, align: left, before: 0.7em, after: 0.2em, keep: next,
    hyphenate: no}
  h3: &minor {font: sans, bold: yes, align: left, before: 0.6em, after: 0.1em, keep: next, hyphenate: no}
  h4: *minor
  h5: *minor
  h6: *minor
  p: {after: 0.4em}
  .lead-in: {indent: 0, keep: next, align: left, before: 5}  # a paragraph that is all bold, and so acts as a heading
  .lines: {indent: 0, align: left, before: 3, after: 3}  # a paragraph with line breaks, such as verse
  em: {italic: yes, em: {italic: no}}
  strong: {bold: yes}
  code: {font: typewriter}
  del: {strike: yes}
  u: {underline: yes}
  mark: {highlight: shade}
  sup: {size: 0.7x, rise: 0.36}
  sub: {size: 0.7x, rise: -0.14}
  pre: {font: typewriter, align: left, before: 0.5em, after: 0.5em, padding: 0.4em, background: tint}
  blockquote: {before: 0.5em, after: 0.5em, padding: 0 0 0 0.9em, border: bar, line: 1.2, line_colour: accent}
  hr: {before: 0.4em, after: 0.4em, height: 1em, border: diamond, line: 0.4}
  ul: {before: 0.25em, after: 0.4em}
  ol: {before: 0.25em, after: 0.4em}
  li: {padding: 0 0 0 1.2em, after: 0.2em, p: {indent: 0, after: 0.3em}}
  marker: {align: right, padding: 0 0.45em 0 0, colour: accent}
  dt: {bold: yes, before: 0.5em, keep: next}
  dd: {padding: 0 0 0 1em, after: 0.4em}
  table: {font: sans, align: left, hyphenate: no, leading: 1.2, before: 0.5em, after: 0.6em}
  tr: {border: under, line: 0.15mm, line_colour: rule, keep: whole}
  thead: {tr: {line: 0.25mm, line_colour: ink}}
  th: {bold: yes, padding: 0.22em 0.35em, valign: bottom}
  td: {padding: 0.22em 0.35em}
  figure: {before: 0.8em, after: 0.8em, align: centre, keep: whole}
  img: {align: centre}
  figcaption: {before: 0.4em, italic: yes, align: centre}
  footnote: {size: 0.68x, rise: 0.36, colour: accent}
  notes: {border: over, line: 0.15mm, line_colour: rule, padding: 4 0 0}
  note: {size: 0.85x, floor: 7, leading: 1.25, after: 2}
  columns: {gap: 16}
  flow: {columns: 2, gap: 16, narrowest: 150}
  spacer: {grow: yes}
  blank: {height: 6.2mm, valign: bottom, padding: 0 0 1.5, border: under, line: 0.15mm, line_colour: rule}
  strip: {font: sans, size: 9, leading: 1.5}
  cell: {line: 0.15mm}
  spinner: {font: display, size: 18, line: 0.3mm}
  ruler: {font: sans, size: 6, zoom: 1, floor: 6, colour: grey, line: 0.12mm}
  cut: {line: 0.1mm}

  # The frame, masthead and headings that all the aids share
  .framed: {margin: 8.5mm, padding: 17 20 9, border: double-stepped, line: 0.45mm, font: sans, size: 9,
    leading: 1.24}
  .kicker: {font: label, size: 7.5, caps: yes, tracking: 0.16, colour: grey, align: centre, after: 1,
    keep: next}
  .masthead: {size: 31, leading: 1.36, shrink: 0.55, ornament: waves, line_colour: accent, after: 2}
  .band:
    {font: label, bold: yes, size: 9.5, leading: 1.25, caps: yes, tracking: 0.11, colour: accent, align: left,
     ornament: rule, line: 0.26mm, before: 9, after: 3, keep: next}
  .label: {font: label, size: 6.5, bold: no, italic: no, caps: yes, tracking: 0.09, colour: grey}
  .tag: {font: label, size: 7, bold: yes, italic: no, caps: yes, tracking: 0.06}
  .aside: {italic: yes, bold: no, colour: grey}
  .quiet: {colour: grey, bold: no}
  .accent: {colour: accent, bold: yes}
  .centred: {align: centre}
  .panel: {background: tint, padding: 6 8, before: 3, after: 3, keep: whole}
  .formula: {font: label, bold: yes, size: 1.45x, tracking: 0.03, align: centre, after: 0}
  .marked: {bold: yes, background: shade}
  .with-next: {keep: next}
  .figures: {td: {align: centre, padding: 0.16em 0.1em}, th: {align: centre, padding: 0.22em 0.1em}}

  # The boxes that Markdown's directives make, such as `::: example`
  .callout: {background: tint, padding: 0.6em 0.8em, before: 0.7em, after: 0.7em}
  .callout-title: {font: label, bold: yes, caps: yes, tracking: 0.1, colour: accent, align: left, keep: next}
  .sidebar: {}
  .example: {}
  .story: {}
  .working: {font: sans, align: left}
  .page-note: {}
