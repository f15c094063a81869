title: The Floor Gives Notice
kind: hazard
text: The boards groan. The whole studio tilts, and a charred grand piano begins to roll thoughtfully towards you.
challenge: difficult
skills: [Jump, Climb, Reluctance Ray]
perception:
  minimal: The boards by the wall are sound.
  most: A microphone cable would bear your weight.
  all: The joists were sawn through this week.
consequence: Down to the cellar, just ahead of the piano.
secret: The saw is in the cellar, stamped PROPERTY OF THE BIJOU THEATRE.
