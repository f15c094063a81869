# The clue map. At this size, one unit of the drawing is one point.
styles:
  .clue-map:
    size: 10
    .clue-arrow: {line: 0.9, line_colour: accent}
