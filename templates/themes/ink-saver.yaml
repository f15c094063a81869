# Black line only. Whatever the default theme tints is outlined instead.
colours:
  accent: "#000000"
  grey: "#000000"
  rule: "#000000"
  tint: none
  shade: none

styles:
  .marked: {border: round}
  .panel: &outlined {border: box, line: 0.15mm}
  .callout: *outlined
  .power-phases: *outlined
  pre: *outlined
  # Black lines to write on must be fine, or they would look heavier than the words.
  blank: &fine {line: 0.08mm}
  tr: *fine
