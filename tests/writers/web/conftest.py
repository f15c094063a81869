"""Two books, each published once: our guide, and a publisher's long and awkward one."""

import shutil

import pytest

from generator.bundled import BUNDLED
from tests.conftest import Folder
from tests.writers.web.books import write_awkward_book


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


@pytest.fixture(params=["guide", "awkward"])
def book(request):
    return request.getfixturevalue(request.param)
