"""A fixture that reads a text as an adventure."""

import pytest


@pytest.fixture
def adventure(read):
    """Return a function that loads a campaign with one hero, and with a text as the session “ep”."""
    return lambda text, **files: read(
        {"sessions/ep.md": text, "characters/vera.yaml": "name: Vera Kestrel", **files}
    )
