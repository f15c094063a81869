# A print shop's rules. Shops change theirs: compare these with Lulu's own guide before you order.
# A copy in your campaign's templates/editions/ takes this file's place; a new name there is a new edition.
# Lengths are in inches.
name: Lulu
bleed: 0.125
inner_bleed: yes        # all four edges
margin: 0.5             # from the trim to any text
gutters: {60: 0.5, 150: 0.625, 400: 1, 600: 1.125, 800: 1.25}   # up to this many pages: the inner margin
fewest_pages: 32
dpi: 300
most_dpi: 600
spine_per_page: 0.00225225   # 444 pages to the inch
spine_extra: 0.06
spine_text_from: 81     # pages
adds_barcode: no        # so it is drawn from your `isbn:`
