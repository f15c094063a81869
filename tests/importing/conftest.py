import os

import pytest

from generator.sources.loader import load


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
        """The problems, named from the file's own folder. Nothing may have been written."""
        before = self.contents()
        said = self.folder.run("import", self.file(name, content), "--yes", *options, status=1).output
        assert self.contents() == before
        return said.replace(f"{self.outside}{os.sep}", "")

    def contents(self):
        return {path: path.read_bytes() for path in self.folder.root.rglob("*") if path.is_file()}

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
