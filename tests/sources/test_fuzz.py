"""Whatever is typed is read or refused, and whatever we write is read back."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from hypothesis import given
from hypothesis import strategies as st

from generator.changes.edits.yaml_text import item_yaml
from generator.problems import Refusal
from generator.sources.kinds import KINDS
from generator.sources.loader import load
from generator.text.plain import UNPRINTABLE

KEYS = """name title id skills signature_moves skill dots foes rating equipment perception facts to
    portrait text exploits history challenges dot_table specialities test dice
    cards offset fonts format << x-a"""
PIECES = [
    *(f"{key}: " for key in KEYS.split()),
    *"[]{},'\"#|>?!\t\r\0\x85\xa0é2A",
    "\n",
    "\n  ",
    "- ",
    "---\n",
]
PIECES += ["&a ", "*a", "remove", "none", "~", '"\\x01"', "!!str ", "# "]
WORDS = st.sampled_from([*KEYS.split(), "A", "a", "2", "-1", "", "remove", "none", "A 2", "\x01", None])
TREES = st.recursive(WORDS, lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=12)
TEXTS = st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | TREES.map(yaml.safe_dump)
FILES = ["campaign.yaml", "rules.yaml", "guide/a.md", *(f"{kind}.yaml" for kind in list(KINDS)[:-1])]


def loaded(files):
    with TemporaryDirectory() as root:
        for name, text in files.items():
            path = Path(root, "content", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        return load(Path(root))


@given(TEXTS)
def test_any_text_is_read_or_refused(text):
    for file in FILES:
        with suppress(Refusal):
            campaign = loaded({"guide/b.md": "B", file: text})
            names = [hero.name for hero in campaign.characters.values()]
            assert not UNPRINTABLE.search("".join([*names, campaign.settings.title]))


@given(st.lists(st.sampled_from([p for p in PIECES if p.isprintable()] + ["null", "No"]), min_size=1))
def test_dumped_text_comes_back(pieces):
    name = " ".join("".join(pieces).split())
    data = {"name": name, "equipment": [name], "skills": {name: 1}, "notes": f"{name}\n\n{name}"}
    hero = loaded({"characters/a.yaml": item_yaml(data)}).characters["a"]
    assert (hero.name, hero.equipment, list(hero.skills), hero.notes) == (
        name,
        (name,),
        [name],
        data["notes"],
    )
