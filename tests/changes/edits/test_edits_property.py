"""Any change to a hero in any layout reads back, and leaves the other heroes and every comment alone."""

import re

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from generator.changes.edits import edited_files
from generator.files import replace_files
from generator.model.heroes.character import Character
from generator.sources.loader import load

BLOCK = """\
# c1
Player: Bo   # c2
Name: A
Hero Points: "5"
wounds:      # c3
skills:      # c4
    Fly: 3   # c5
    # c6
    pick lock:
    Gun:
        dots: 2  # c7
        text: |  # c8
            Loud.
            Hot.

gadgets: {}
equipment:
- Hat  # c9
- >
  Old
  map
notes: Runs
  on   # c10
     # c11
history:
  - adventure: One  # c12
    experience: 10
"""
FLOW = """\
{name: A, wounds: , player: 'Bo', # c1
 skills: {
   Fly: {dots: 3, reach: area}, # c2
   Ski,
   Gun: 1, # c3
 },
 equipment: [Hat, # c4
   "Map",], gadgets: [Rope, Lamp: 2, {name: Saw, dots: 1}]}
"""
LISTS = """\
name: A
skills:
  - Fly  # c1
  - Ski: 2
    Row: 1  # c2
  - name: Gun
    dots: 1
  - Run:
      dots: 2
gadgets: Rope, Lamp
equipment: Hat, Map  # c3
history: []
"""
ANCHORED = """\
- name: Z
  x-shared: &shared {Row: 1, Ski: 2}
- &a
  name: A  # c1
  wounds: &w 5
  skills: &skills
    <<: *shared
    Fly: 3  # c2
    Ski: 1
  gadgets: *shared
  equipment: &kit
    - Hat
- &b
  <<: *a
  name: B
- <<: *b
  name: C
  strength: *w
  spells: *skills
  equipment: *kit
"""
LAYOUTS = {
    "block": ("a.yaml", BLOCK),
    "flow": ("a.yml", FLOW),
    "lists": ("a.yaml", LISTS),
    "anchors": ("party.yaml", ANCHORED),
    "list file": ("party.yaml", "- name: B\n- " + BLOCK.replace("\n", "\n  ")[7:] + "\n- name: C\n"),
    "documents": ("party.yaml", f"---\nname: B\n---\n{BLOCK}...\n---\nname: C\n"),
    "front matter": ("a.md", f"---\n{BLOCK}---\n\n# A\n\nA *long*\nstory.\n"),
    "heading only": ("a.md", "# A\n\nA story.\n"),
}

WORDS = ["Fly", "Ski", "Gun", "Hat", "No", "007", "3:10", "null", "a: b", "#1", "x #y", "- z", "[q]", "{r},"]
words = st.sampled_from(
    [*WORDS, "it's", '"so"', "*x", "&y", "|", "Żółć", "Наташа", "🎙", "---", "a\\n", "? !"]
)
prose = st.builds(
    lambda first, rest: first + "".join(gap + word for gap, word in rest),
    words,
    st.lists(st.tuples(st.sampled_from([" ", "\n", "\n\n", "  \n", "\n    ", "\n\t"]), words), max_size=4),
)
numbers = st.none() | st.integers(0, 9)
skill = st.fixed_dictionaries(
    {}, optional={"dots": numbers, "reach": st.just("area"), "text": prose, "sustained": st.booleans()}
)
change = st.fixed_dictionaries({"adventure": words, "experience": st.integers(-9, 9)})
SINGLE = {"name": words, "experience": st.integers(0, 99), "player": st.just("") | words}
SINGLE |= dict.fromkeys(["wounds", "hero_points", "strength"], numbers)
SINGLE |= dict.fromkeys(["notes", "background"], st.just("") | prose)
LISTED = {"equipment": words, "ties": prose, "history": change}


def changed(draw, data):
    for key in draw(
        st.lists(st.sampled_from([*SINGLE, *LISTED, *["skills", "gadgets"] * 3]), min_size=1, max_size=6)
    ):
        if key in SINGLE:
            data[key] = draw(SINGLE[key])
            continue
        items = list(data[key] if key in LISTED else data[key].items())
        start = draw(st.integers(0, len(items)))
        end = draw(st.integers(start, len(items)))
        names = words | st.sampled_from([name for name, _ in items]) if key not in LISTED and items else words
        items[start:end] = draw(st.lists(LISTED.get(key, st.tuples(names, skill)), max_size=2))
        data[key] = tuple(items) if key in LISTED else dict(items)
    return data


def contents(characters):
    return {id: character.model_dump(exclude={"place"}) for id, character in characters.items()}


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(
    max_examples=20, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(data=st.data(), newline=st.sampled_from(["\n", "\r\n"]), bom=st.booleans(), ended=st.booleans())
def test_any_change(folder, layout, data, newline, bom, ended):
    file, text = LAYOUTS[layout]
    saved = "\ufeff" * bom + (text if ended else text.rstrip()).replace("\n", newline)
    path = folder.write(f"characters/{file}", saved)
    campaign = load(folder.root, only=["characters"])
    for _ in range(2):
        id = data.draw(st.sampled_from(["a", "b"] if layout == "anchors" else ["a"]))
        wanted = Character(**changed(data.draw, campaign.characters[id].model_dump()))
        expected = contents({**campaign.characters, id: wanted})
        replace_files(edited_files(campaign, [wanted]))
        campaign = load(folder.root, only=["characters"])
        assert contents(campaign.characters) == expected
        after = path.read_bytes().decode()
        assert sorted(re.findall(r"# c\d+", after)) == sorted(re.findall(r"# c\d+", text))
        assert after.startswith("\ufeff") == bom
        assert set(re.findall(r"\r\n?|\n", after)) <= {newline} or "\n" not in saved
