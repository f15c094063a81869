import pytest
from click.testing import CliRunner
from hypothesis import settings

from generator.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=30)
settings.load_profile("seeded")


class Folder:
    """A campaign's folder, to write files in and run commands on."""

    def __init__(self, root):
        self.root = root
        self.output = root / "output"
        (root / "content").mkdir(parents=True, exist_ok=True)

    def write(self, name, content):
        """`name` runs from content/."""
        path = (self.root / "content" / name).resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run(self, *args, status=0, input=None):
        result = CliRunner().invoke(
            main, ["-C", str(self.root), *map(str, args)], input=input, catch_exceptions=False
        )
        assert result.exit_code == status, result.output
        return result


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "campaign")
