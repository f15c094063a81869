styles:
  .book: {margin: 18mm, size: 10, leading: 1.4, align: justify, hyphenate: yes, p: {indent: 1.2em, after: 0}}
  contents: {table: {widths: 2em 1fr 2.5em}, tr: {border: none}}
  .contents-h1: {bold: yes}
  .contents-h2: {}
  .contents-label: {colour: accent}
  .contents-title: {ornament: leader, line: 0.7}
  .contents-page: {align: right}
  .index-initial: {bold: yes, keep: next}
  .index-entry: {}
