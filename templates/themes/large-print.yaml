# Type of 14 points or more on sheets and references. Columns stack, and pages run on.
# Cards and table pieces are drawn to size, and keep their type.
colours:
  grey: "#333333"
  rule: "#808080"

styles:
  .framed:
    zoom: 1.5
    floor: 14
    padding: 12 13 7
    header: &plain {font: sans, caps: no, tracking: 0}  # spaced capitals are wide, and slow to read
    footer: *plain
    note: {floor: 14}
    blank: {height: 9mm}
    .kicker: {font: sans, caps: no, tracking: 0, after: 4}
    .label: *plain
    .fine: {floor: 14}
    .party: {widths: auto, dot: 2.8mm, th: *plain, td: {padding: 2}}
    .source: {floor: 14, font: sans, caps: no, tracking: 0}
    .line-up-hero: {narrowest: 200mm}
    .line-up-initials: {width: 62, height: 40}
    .worksheet-specialities: {widths: auto 1fr 1.1fr 2.5fr, th: *plain}
    .worksheet-points: {narrowest: 200mm}
    .worksheet-extras: {narrowest: 200mm, p: {height: 0}}
    .cheat-sheet: {svg: {size: 11.5}}
    .record: {th: *plain}
    .screen-panel: {.fine: {floor: 6}, .source: {floor: 6}}
    .running-order:
      dot: 3.8mm
      .order-title: {size: 13}
      .order-cue: *plain
      .order-label: &plain-lead {font: sans, caps: no, tracking: 0, colour: accent}
      .order-lead: *plain-lead
      .order-rating: *plain
      .order-map: {img: {height: 190mm}}
      .scene-head: {widths: auto 1fr auto}
      .track-boxes: {widths: 11mm 11mm 11mm 11mm 11mm 11mm 11mm 11mm 11mm 11mm 1fr}
      .fight: {dot: 3.8mm}
      .fight-rounds: {widths: 30mm 1fr}
      .fight-round: *plain
      .fight-table: {widths: 12mm 40mm 1fr 28mm 28mm, th: *plain}
      .dice: {widths: 42mm 1fr}
      .dice-row: {padding: 2 0}
      .dice-dozens: {narrowest: 200mm, gap: 0}
      .clue-map: {size: 11}
    .spare-rolls: {.spare-names: {dot: 3.8mm}}
    .story-so-far: {.order-cue: *plain, .story-covers: {narrowest: 200mm}}
    .sheet:
      dot: 4.4mm
      .identity: {narrowest: 0, gap: 8, widths: 1fr 1fr 1.7fr}
      .pictured: {narrowest: 0, .tracks: {dot: 5mm}}
      .vitals: {narrowest: 200mm}
      .halves: {narrowest: 200mm}
      .entry: {font: sans}
      .score-name: {tracking: 0}
      .look-up: {gap: 24}
      .score-note: {height: 1.3em}
      .tracks: {dot: 5mm, tr: {height: 8mm}}
      .abilities: {widths: 1fr 56mm 3em 3em 3.6em}
      .typed: {widths: 1fr 56mm 3.8em 3em 4em}
      .tick: {dot: 4mm}
      .spare: {height: 9mm}

  # The guide's text. Its covers and its copies of the play aids keep their size.
  .book-text: &book {zoom: 1.4}
  .book: {notes: *book, note: {zoom: 1.4, floor: 14}}
  .contents-page: {contents: *book}
  .index-page: {index: *book}

  # A handout's words are enlarged, but its letterhead and other stationery keep their size.
  .handout:
    floor: 14
    header: &small {floor: 6}
    footer: *small
    .handout-label: {floor: 10}
    .wire-head: *small
    .wire-terms: *small
