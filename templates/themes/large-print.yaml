# Type of 14 points or more on sheets and references. Columns that grow too narrow stack, and pages run on.
# Cards and table pieces are drawn to size, and keep their type.
styles:
  .framed: {zoom: 1.5, floor: 14, padding: 12 13 7}
  .masthead: {size: 24}
  .fine: {floor: 14}
  .sheet: {dot: 4.2mm, .abilities: {widths: 1fr 53mm 24 26 42}, .tracks: {dot: 4.6mm}}
