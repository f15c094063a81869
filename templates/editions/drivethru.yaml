# A print shop's rules. Shops change theirs: compare these with DriveThruRPG's own guide before you order.
# A copy in your campaign's templates/editions/ takes this file's place; a new name there is a new edition.
# Lengths are in inches.
name: DriveThruRPG
bleed: 0.125
inner_bleed: no         # the three outer edges only
margin: 0.5             # from the trim to any text
gutters: {1000: 0.5}    # up to this many pages: the inner margin
fewest_pages: 18
page_multiple: 4
last_page_blank: yes    # the printer marks it
dpi: 300
pdfx: yes               # CMYK, black text in black ink alone, and the structure of PDF/X-1a
most_ink: 240           # per cent
spine_per_page: 0.0025
spine_from_template: yes     # the figure above is only a guess, until you give `spine:` under `book:`
spine_text_from: 48     # pages
cards: {name: DriveThruCards, size: poker, margin: 0.125}
exceptions:             # for an interior or a trim
  6x9: {page_multiple: 6}
  a5: {page_multiple: 6}
