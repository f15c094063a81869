import pytest

from tests.preview.serving import serving, small_campaign


@pytest.fixture
def small(tmp_path):
    return small_campaign(tmp_path / "campaign")


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    """Shared by a module's tests, so none may count on what another has saved."""
    with serving(small_campaign(tmp_path_factory.mktemp("a café"))) as preview:
        preview.settled()
        yield preview
