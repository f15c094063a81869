# The players' one-page summary of the rules.
styles:
  .quick-reference:
    size: 9.4
    flow: {narrowest: 220}
    table: {size: 8.8, before: 2, after: 3}
    .masthead: {size: 26, after: 4}
    .band: {size: 9.2, tracking: 0.07}
    .question: {before: 8}
