title: The Pyjama Bank Job
kind: fight
text: Twelve citizens in nightclothes are passing gold out of the Mariners’ Bank, hand to hand. All of them are snoring.
challenge: poor
skills: [Brawl, Medicine, Dead Air]
foes: [sleepwalkers]
perception:
  minimal: They all hum the same low note.
  most: A laundry van is playing the hum.
  all: Its driver wears Halcyon headphones.
consequence: The van gets away. The police arrive instead.
secret: Silence the van’s loudspeaker and they all wake, mortified.
