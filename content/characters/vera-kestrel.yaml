name: Vera Kestrel
speciality: adventurer
archetype: Stunt pilot
strength: 3
willpower: 2
wounds: 10
hero_points: 5            # the final pool: signature moves and disabilities are already counted
experience: 12            # unspent points, covers included
skills:                   # dots bought; the free point is never written
  Fly Aeroplane: 3
  Perception: 1
  Flare Pistol: {dots: 2, reach: ranged, damage: 2}
  Mechanics: 1
  Climb: 2
  Fast Talk: 1
signature_moves:
  Barrel Roll: {skill: Fly Aeroplane, dots: 1}
equipment: [Biplane, Flare pistol, Goggles, Somebody else’s parachute]
background: >-
  Barnstormed every county fair from Tulsa to Tacoma, and one barn. Vera now writes soap advertisements
  in smoke over Port Meridian, and is bored enough to be dangerous. Three years ago, lost in fog, she was
  talked down by the announcer Odile Marsh. She never got to say thank you.
ties:
  - Gus Delacroix caught me when I fell off a wing.
  - June Nakamura mends whatever I land.
portrait: ../pictures/vera-kestrel.png
secret: Her licence was revoked in 1936. Inspector Pruitt has the letter, and is saving it.
