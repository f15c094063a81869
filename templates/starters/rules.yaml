# Your table's changes to the rules. Write only what you change: the rest stays as in the game,
# and every sheet, card and table follows. To use a line below, take the "# " from its start.

# Where the book can be read in more than one way. The first choice is the usual one.
# rulings:
#   natural_bonus: half       # ranked | half
#   hero_points: stacking     # one_per_roll | stacking
#   free_point: bonus         # dot | bonus
#   contest_tie: hero         # reroll | hero | opponent

# A table gains the names that you add. Write `remove` to take one out.
# challenges:
#   Fiendish: 6
#   Poor: remove

# A list replaces the usual one.
# skills:
#   default: [$default_skills, Swim]
#   level_names: {1: Dabbler, 5: Master}
