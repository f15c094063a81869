# A hero. Only the name is needed: a number left empty is a blank on the sheet, to fill in by pencil.
# To use an example below, take the "# " from the start of its line.

$name
player:
speciality:       # $specialities
archetype:        # anything: cowboy, linguist, stunt pilot
strength:
willpower:
wounds:
hero_points:      # the final pool: signature moves and disabilities are already counted
experience:       # unspent points, covers included

# Dots bought. Everyone has these already, and their free point is never written:
# $listed_skills.
skills:
  # Fly Aeroplane: 3
  # Flare Pistol: {dots: 2, reach: ranged, damage: 2}   # reach: ranged | area

# gadgets: and weird_science: are written like spells.
spells:
  # Fog Bank:
  #   dots: 2
  #   reach: area
  #   sustained: yes
  #   text: A sea mist rolls in from nowhere.
  #   limits: Needs a cup of salt water.

signature_moves:
  # Barrel Roll: {skill: Fly Aeroplane}

equipment:
  # - Biplane

# portrait: pictures/my-hero.jpg

# The hero's story, in Markdown. Write it under the |, indented by two spaces.
background: |

secret:           # for the GM alone; it is never on the sheet
