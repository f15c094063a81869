"""Books that are published once: our guide, a publisher's long and awkward one, and one to search."""

import shutil

import pytest

from generator.bundled import BUNDLED
from tests.conftest import Folder
from tests.writers.web.books import SPREAD_OUT, write_awkward_book


@pytest.fixture(scope="session")
def guide(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("guide"))
    shutil.copy(BUNDLED / "content/campaign.yaml", folder.root / "content")
    folder.run("publish", "web", "epub")
    return folder


@pytest.fixture(scope="session")
def awkward(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("awkward") / "Zażółć #1 (50%)")
    write_awkward_book(folder)
    folder.run("publish", "web", "epub")
    return folder


@pytest.fixture(scope="session")
def spread_out(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("spread"))
    folder.write("guide/1.md", SPREAD_OUT)
    folder.run("publish", "web")
    return folder


@pytest.fixture(params=["guide", "awkward"])
def book(request):
    return request.getfixturevalue(request.param)
