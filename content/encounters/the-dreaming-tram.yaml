title: The Dreaming Tram
kind: hazard
text: The airfield tram tops Signal Hill at full power. The driver is asleep. At the bottom, the swing bridge is opening.
challenge: difficult
skills: [Drive, Mechanics, Reluctance Ray]
perception:
  minimal: The hum comes from under his cap.
  most: The roof pole can be pulled off its wire.
  all: A siding leads into a mattress works.
consequence: The brake handle comes off in your hand.
secret: This is a rehearsal. Tonight every driver in the city will be listening.
