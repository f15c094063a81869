title: Say It with Flowers
kind: ambush
text: Three enormous wreaths are coming up the cemetery path. Each has a pair of brown boots.
challenge: standard
skills: [Brawl, Hide, Thunder Flask]
foes:
  - {id: tough, name: Florist, count: 3, rating: novice, wounds: 3}
perception:
  minimal: The lilies smell of gun oil.
  most: They can hardly see where they are going.
  all: The middle one has hay fever.
consequence: A hero steps back into an open grave.
secret: Sent to check the coffins. They came in a van from the Snowdrop Laundry.
