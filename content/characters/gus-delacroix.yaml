name: Gus Delacroix
speciality: adventurer
archetype: Boxer turned agony aunt
strength: 4
willpower: 3
wounds: 10
hero_points: 5
experience: 15
skills:
  Brawl: 3
  Persuade: 3
  Streetwise: 2
  Research: 1
  Jump: 1
  Climb: 1
  Drive: 1
signature_moves:
  The Gentle Hint: {skill: Brawl, dots: 1, text: "One short punch, and he catches them as they fall."}
equipment: [Press card, Portable typewriter, Smelling salts, Clean handkerchiefs]
background: >-
  Retired unbeaten as harbour heavyweight champion, because he kept worrying about the other fellow. Gus
  now writes *Ask Aunt Prudence* for the Evening Beacon, and half the city’s crooks have cried on his
  pages. Lately his postbag is full of readers who wake up with muddy feet.
ties:
  - Casimir Woźniak still signs himself “Haunted, of Canal Street”.
  - Vera Kestrel landed on me. We stayed friends.
secret: One reader, “Unheard, of Studio B”, was told to make the world listen. Gus wrote that reply.
history:                  # written by `hyootrd award` and `hyootrd advance`
  - {date: "1938-09-16", adventure: The Clockwork Canary, experience: 15}
  - {date: "1938-09-23", skill: Drive, dots: 1, experience: -10}
  - {date: "1938-09-30", adventure: Murder at the Matinée, experience: 10}
  - {date: "1938-10-07", skill: The Gentle Hint, family: signature_moves, dots: 1, hero_points: -1}
