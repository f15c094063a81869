title: The Rising Ladder
kind: hazard
text: The cloud above the roof starts its engines. It is an airship, and its rope ladder is sliding away over the slates.
challenge: very difficult
skills: [Climb, Jump, Grappling Umbrella]
perception:
  minimal: The ladder will snag on the Bijou’s sign.
  most: A woman is waving from a glass booth.
  all: She mouths, “He has written you in.”
consequence: You catch the ladder, but by one ankle.
secret: End the episode in mid-air, as Odile reads out the heroes’ obituaries.
