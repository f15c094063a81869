import pytest


@pytest.fixture
def adventure(read):
    """Loads a campaign that has one hero, and this text as the session “ep”."""
    return lambda text, **files: read(
        {"sessions/ep.md": text, "characters/vera.yaml": "name: Vera Kestrel", **files}
    )
