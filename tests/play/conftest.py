import json

import pytest

VERA = """\
# Our pilot
name: Vera Kestrel
speciality: adventurer
strength: 3
willpower: 2
hero_points: 5
experience: 30   # unspent
skills:
  Fly Aeroplane: 3
  perception: 1
  Flare Pistol: {dots: 2, reach: ranged, damage: 2}
spells: {}
gadgets:
  Smoke Pot:
    dots: 1
    reach: area
secret: She cannot swim.
"""


@pytest.fixture
def vera(folder):
    return folder.write("characters/vera.yaml", VERA)


@pytest.fixture
def ask(folder):
    return lambda *args: json.loads(folder.run(*args, "--json").stdout)
