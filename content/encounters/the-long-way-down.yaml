title: The Long Way Down
kind: hazard
text: The last strand parts. Port Meridian spreads out beneath you, looking lovely, and getting larger.
challenge: difficult
skills: [Jump, Reluctance Ray, Grappling Umbrella]
perception:
  minimal: A soap banner hangs between two towers.
  most: Beyond it is a barge full of laundry.
  all: Odile has thrown a shoe after you.
consequence: Everyone lives. Something precious sinks.
secret: In the shoe is a note, “Stay dead. Ask who gets the news first.”
