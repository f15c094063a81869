title: Stage Door Toughs
kind: ambush
text: Two overcoats block the alley behind the Bijou. One is cleaning his nails with your missing latchkey.
challenge: difficult      # a name from the table, or a number
skills: [Brawl, Streetwise, Hide]
foes:
  - {id: tough, count: 2} # from content/foes/; any other key here overrides that file
perception:
  minimal: A cough, somewhere behind the bins.
  most: Two men, waiting, with wool in their ears.
  all: One has a cutting from Aunt Prudence.
consequence: The stage door locks behind the heroes.
secret: Their earplugs keep out the Lullaby. They would do as much for a hero.
