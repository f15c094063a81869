# Every number of the game stands here, once. A campaign's own content/rules.yaml
# overrides this file key by key: write only what you change.

rulings:
  natural_bonus: ranked       # ranked | half
  hero_points: one_per_roll   # one_per_roll | stacking
  free_point: dot             # dot | bonus
  contest_tie: reroll         # reroll | hero | opponent

test:
  dice: 2d10
  target: 12

skills:
  max_dots: 10
  free_point: 1
  difficult: -2
  natural: {higher: 2, lower: 1, equal: 1, divisor: 2}   # the divisor serves the `half` ruling
  default: [Hide, Perception, Pick Lock, Search]
  untrained: [Brawl, Jump, Melee Weapon, Ranged Weapon, Ride]
  reach: {Ranged Weapon: ranged}
  level_names: {}             # such as {1: Dabbler, 5: Master}

consequence:
  dice: 1d6
  trouble_from: 6

perception:
  skill: Perception
  dice: 1d6
  most_from: 3
  all_from: 5

challenges:
  Poor: -2
  Standard: 0
  Difficult: 2
  Very difficult: 4
  Extreme: 8

# A level with no row uses the row before it.
dot_table:
  1: {sight: clear view, range: a table top, area: 2 m²}
  2: {sight: partial view, range: a room, area: 4 m²}
  3: {sight: "an accurate guess, within 50 m", range: 50 m, area: 8 m²}
  4: {sight: "a fair guess, within 100 m", range: 100 m, area: 16 m²}
  5: {sight: "none needed, within 200 m", range: 200 m, area: 32 m²}
  8: {sight: "none needed, within 5 km", range: 5 km, area: 5 km²}

sustained:
  test_phases: [1, 3]
  effect_phases: [2, 4]

signature_move:
  hero_points: 1
  starting_dots: 1

hero_points:
  bonus: 1

advancement:
  points_per_cover: 10
  covers_per_adventure: 1
  new_skill_covers: 1
  covers_per_dot: 1

# The rest comes from chapters that we know only in part. It never stops a build.

creation:
  skill_points: 7
  main_skill_dots: 3
  fewest_skills: 6
  disability_hero_points: 2

specialities:
  Adventurer: {skill_points_from: [strength], resistance: strength}
  Mystic: {skill_points_from: [willpower], essence: willpower, invents: true}
  Academic: {skill_points_from: [strength, willpower]}

healing:
  standard_days: 1
  piercing_days: 7

foe_ratings:
  Novice: -2
  Skilled: 2
  Elite: 5

vehicles:
  armour: {cycle: 5, sled: 5, car: 10, van: 10, motorboat: 10, lorry: 15, barge: 15,
           heavy truck: 20, tank: 20, patrol boat: 20}
  ram_damage: 3
  ram_cost: 1
