"""A campaign of two short adventures, for the tests of what is remembered between sessions."""

from generator.sources.loader import load

ONE = """\
# One

## Previously

> You fell.

## Cast

### Alderman Grice
Rating: elite
Wounds: 14

### Miss Pell
Voice: brisk.

## Scene 1: The Chair

With: Pell
Foe: Grice
Foe: 2 Thugs, novice

- [ ] A ticket (leads to Scene 2) <!-- mine -->
- [ ] Sand

## Scene 2: The Balloon (20 min)

> It is going up.

Sandbags.[^2]

With: Pell
Foe: Grice, 9 wounds
Foe: 4 Rats, 0 rating, mob, 6 wounds, Bite +1 (2 damage)
Tactics: Swarm.
Handout: B

- [ ] A rope (Handout A) (leads to Scene 1)

## Handout A: Ransom
> Pay.

## Handout B: Letter
To: Vera
> Dear Vera.

[^2]: Heavy.
"""
RECORD = """
## After the game
Present: Vera
Absent: Gus Delacroix

- [x] Scene: The Chair
- [ ] Scene: 2
- [x] Handout: Ransom
- [x] Handout: B

Fate: Grice: At large. He lost his hat.
Fate: Thugs - captured

It rained. <!-- hard -->
"""
TWO = "# Two\n\n## Person: Alderman Grice\nWounds: 9\n\n## Scene 1: The Jail\nFoe: Grice\n\n## Handout A: Bill\n> Due.\n"


def campaign_with(folder, one, two=TWO):
    """Write two heroes and these two sessions, and load the campaign."""
    folder.write("characters/vera.yaml", "name: Vera Kestrel")
    folder.write("characters/gus.yaml", "name: Gus Delacroix")
    folder.write("sessions/one.md", one)
    folder.write("sessions/two.md", two)
    return load(folder.root)


def after_the_first_game(folder):
    """Load the campaign with the first session marked as played."""
    return campaign_with(folder, ONE.replace("[ ] A ticket", "[x] A ticket") + RECORD)
