# A print shop's rules. Shops change theirs: compare these with KDP's own guide before you order.
# A copy in your campaign's templates/editions/ takes this file's place; a new name there is a new edition.
# Lengths are in inches, unless they say otherwise.
name: KDP
bleed: 0.125
inner_bleed: no         # the three outer edges only
margin: 0.375           # from the trim to any text
gutters: {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}   # up to this many pages: the inner margin
fewest_pages: 24
dpi: 300
smallest_type: 7        # points
thinnest_line: 0.75     # points
lightest_tint: 10       # per cent
spine_per_page: 0.002252     # white paper
spine_text_from: 80     # pages
bare: yes               # no bookmarks, links or metadata
exceptions:             # for an interior, a trim, or both
  colour: {fewest_pages: 72, most_pages: 600}
  premium-colour: {spine_per_page: 0.002347}
  letter: {most_pages: 590}
  a4 black-and-white: {most_pages: 780}
  a4 premium-colour: {most_pages: 590}
