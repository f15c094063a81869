"""The fixtures and settings that all the tests share."""

import json
import os
import shutil

import pytest
from click.testing import CliRunner
from hypothesis import settings

from generator.build import workers
from generator.bundled import BUNDLED
from generator.cli import main

os.environ["HYOOTRD_TRACEBACK"] = os.environ["HYOOTRD_NO_PROGRESS"] = "1"
workers.MOST_WORKERS = 1  # builds stay in this process, where the fonts are loaded already
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=30)
settings.load_profile("seeded")


class Folder:
    """A campaign's folder, to write files in and run commands on."""

    def __init__(self, root):
        self.root = root
        self.output = root / "output"
        (root / "content").mkdir(parents=True, exist_ok=True)

    def write(self, name, content):
        """Write text or bytes to the file with this path from content/, and return its full path."""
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


@pytest.fixture
def sample(folder):
    """Return a folder that holds a copy of the sample campaign."""
    shutil.copytree(BUNDLED / "content", folder.root / "content", dirs_exist_ok=True)
    return folder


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


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skip((yield))


def _no_skip(report):
    """Turn a skipped test into a failed one in CI, which has Chromium and Java and so need skip nothing."""
    if report.skipped and os.environ.get("HYOOTRD_SKIP_NOTHING"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="module")
def browser():
    from tests.browser import chromium

    with chromium() as browser:
        yield browser
