"""Fixtures that write a campaign's files, and then load it or collect its refusal."""

import pytest

from generator.problems import Refusal
from generator.sources.loader import load


@pytest.fixture
def read(folder):
    """Return a function that writes files under content/, and loads the campaign."""

    def read(files):
        for name, content in files.items():
            folder.write(name, content)
        return load(folder.root)

    return read


@pytest.fixture
def refused(read):
    """Return a function that writes files, and returns the lines of the refusal that they get."""

    def refused(files):
        with pytest.raises(Refusal) as caught:
            read(files)
        return [str(problem).removeprefix("content/") for problem in caught.value.problems]

    return refused


@pytest.fixture
def hero(read):
    return lambda text: read({"characters/a.yaml": text}).characters["a"]
