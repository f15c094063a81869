# A print shop's rules, in inches. Shops change theirs: compare these with Lulu's own guide before you order.
# A copy in your campaign's templates/editions/ takes this file's place; a new name there is a new edition.
name: Lulu
bleed: 0.125
inner_bleed: yes        # all four edges
margin: 0.5             # from the trim to any text
gutters: {800: 0.8}     # up to this many pages: the inner margin
fewest_pages: 32
dpi: 300
spine_per_page: 0.00225225   # 444 pages to the inch
spine_extra: 0.06
spine_text_from: 81     # pages
