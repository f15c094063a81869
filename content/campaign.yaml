# The settings of this campaign. Every line is optional.

format: 2                     # the version of these files' format; leave it as it is
title: The Midnight Signal    # printed on every aid
paper: a4                     # a4 | letter
seed: 1938                    # any number or word; change it and every card gets fresh dice

# The players' guide, as a book.
book:
  title: Players’ Guide
  subtitle: How to be a hero on the wireless
  blurb: >-
    The valves are warm, the clock stands at a minute to midnight, and somebody has cut the brake cable.
    What do you do? This guide shows how to turn a bright idea into a roll of the dice, when to spend a
    hero point, and how to live long enough to see your face on a magazine cover. No experience is
    needed. Bring a pencil, and do your own sound effects.
