title: Inspector Pruitt Objects
kind: social
text: “Twelve burglars asleep,” says the Inspector, uncapping her pen, “and you lot awake. Guess whom I find suspicious.”
challenge: difficult
skills: [Persuade, Fast Talk, Streetwise]
perception:
  minimal: She has not slept for days.
  most: Her elbow hides a file on the Halcyon fire.
  all: There are muddy slippers under her desk.
consequence: A night in the cells, with the wireless on.
secret: She woke on Monday holding the Mayor’s silver. Be kind, and she lends the file.
