"""A small session for the tests of packs, with the commands that make and edit it."""

import pytest

FILES = {
    "characters/ada.yaml": "name: Ada Finch\nskills: {Charm: 2, Perception: 2, Bluff: 1}\nsecret: hush-ada\n",
    "characters/bo.yaml": "name: Bo Lark\nskills: {Sail: 3}\nsecret: hush-bo\n",
    "characters/cy.yaml": "name: Cy Absent\nsecret: hush-cy\n",
    "foes/thug.yaml": "name: Thug\nwounds: 4\nsecret: hush-foe\n",
    "encounters/gate.yaml": (
        "title: The Gate\ntext: A porter yawns.\nchallenge: difficult\nskills: [bluff, CHARM]\n"
        "foes: [thug]\nsecret: hush-gate\n"
    ),
    "encounters/roof.yaml": "title: The Roof\ntext: Slates slide.\n",
    "encounters/cellar.yaml": "title: The Cellar\n",
    "handouts/wire.md": "---\ntitle: Night Wire\nstyle: telegram\nsecret: hush-wire\n---\nCOME AT ONCE\n",
    "handouts/forged-will.md": "---\ntitle: Testament\nto: [bo]\n---\nAll to the parrot.\n",
    "handouts/map.md": "---\ntitle: Directions\nto: [cy]\n---\nTurn left at the gasworks.\n",
    "sessions/one.md": (
        "---\ntitle: First Night\ncharacters: [ada, bo]\nencounters: [roof, gate]\n"
        "handouts: [wire, forged-will, map]\nsecret: hush-session\n---\n## Opening\n\nhush-notes\n"
    ),
}


class Night:
    def __init__(self, folder):
        self.folder = folder
        self.pack = folder.output / "sessions" / "one"
        self.reprint = self.pack / "reprint"

    def run(self, *args, status=0):
        return self.folder.run("pack", "one", *args, status=status).output

    def edit(self, name, old, new):
        text = (self.folder.root / "content" / name).read_text("utf-8")
        assert old in text
        self.folder.write(name, text.replace(old, new))

    def reprinted(self):
        return sorted(path.stem for path in self.reprint.glob("*"))


@pytest.fixture
def night(folder):
    for name, text in FILES.items():
        folder.write(name, text)
    return Night(folder)
