"""A fixture that imports files into a campaign, and reads the result."""

import os

import pytest

from generator.sources.loader import load
from tests.folders import files_in


class Importing:
    """Imports files from outside the campaign, and reads the campaign back."""

    def __init__(self, folder, outside):
        self.folder, self.outside = folder, outside
        outside.mkdir()

    def file(self, name, content):
        path = self.outside / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def take(self, name, content, *options):
        return self.folder.run("import", self.file(name, content), "--yes", *options).output

    def refused(self, name, content, *options):
        """Run an import that must be refused and write nothing, and return its problems.

        Their files are named from the imported file's own folder.
        """
        before = self.contents()
        said = self.folder.run("import", self.file(name, content), "--yes", *options, status=1).output
        assert self.contents() == before
        return said.replace(f"{self.outside}{os.sep}", "")

    def contents(self):
        return files_in(self.folder.root)

    def text(self, name):
        return (self.folder.root / "content" / name).read_text(encoding="utf-8")

    @property
    def campaign(self):
        return load(self.folder.root)

    def hero(self, id):
        return self.campaign.characters[id]

    def dots(self, id):
        return {name: skill.dots for name, skill in self.hero(id).skills.items()}


@pytest.fixture
def gm(folder, tmp_path):
    return Importing(folder, tmp_path / "downloads")
