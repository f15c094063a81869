title: Your Own Funeral
kind: social
text: The turnout is disappointing. In the back pew, a man from the Beacon is checking the eulogy against a carbon copy.
challenge: poor
skills: [Fast Talk, Persuade, Ghost Lore]
perception:
  minimal: His copy is dated the day before you fell.
  most: It is on Tomorrow Club notepaper.
  all: He believes in ghosts, and is sweating.
consequence: The organist recognises you, and screams.
secret: One good haunting and he gives up the club’s password, “Early bird”.
