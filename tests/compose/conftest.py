"""A fixture that sets Markdown with the real macros, for the tests of composing."""

import pytest
import yaml

from generator.compose.composer import Composer
from generator.document.tree import parse
from generator.model.item import Prose
from generator.problems import Place
from generator.sources.loader import load


class Press:
    """A helper that sets prose with the real macros, and checks that the result is in the vocabulary."""

    def __init__(self, root):
        self.campaign = load(root)
        self.setter = Composer(self.campaign).setter

    def blocks(self, text, **options):
        markup = self.setter.blocks(Prose.at(text, Place("content/x.md", 1)), **options)
        self.tree = parse(f"<document><section>{markup}</section></document>")
        return str(markup)

    def inline(self, text):
        markup = self.setter.inline(text)
        self.tree = parse(f"<document><section><p>{markup}</p></section></document>")
        return str(markup)

    def book(self):
        chapters = self.campaign.chapters.values()
        body = "".join(f'<h1 id="{self.setter.anchor(c)}">.</h1>{self.setter.chapter(c)}' for c in chapters)
        self.tree = parse(f"<document><section>{body}</section></document>")
        return body

    @property
    def words(self):
        return " ".join("".join(self.tree.itertext()).split())

    def read(self, text):
        self.blocks(text)
        assert self.problems == []
        return self.words

    @property
    def problems(self):
        return [str(problem) for problem in self.setter.problems]


@pytest.fixture
def press_with(folder):
    def make(**rules):
        if rules:
            folder.write("rules.yaml", yaml.safe_dump(rules))
        return Press(folder.root)

    return make


@pytest.fixture
def press(press_with):
    return press_with()


@pytest.fixture(scope="module")
def shared_press(tmp_path_factory):
    """Return one Press for a whole module. Its problems pile up, so use it only where they are not checked."""
    root = tmp_path_factory.mktemp("campaign")
    (root / "content").mkdir()
    return Press(root)
