title: Hangar Nine
kind: fight
text: The airship has gone. Its ground crew are loading one last aeroplane, and they all have very large spanners.
challenge: standard
skills: [Brawl, Hide, Aunt Zofia’s Elbow]
foes:
  - {id: rigger, count: 3}
perception:
  minimal: The aeroplane is fuelled and has six seats.
  most: Those cylinders are marked NO SPARKS.
  all: A hook on its wing fits the airship’s keel.
consequence: A cylinder loses its valve and takes off.
secret: The pilot’s map shows where the airship will be at midnight.
