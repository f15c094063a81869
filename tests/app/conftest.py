"""Fixtures that serve a small campaign in the app, and open it in a browser."""

import pytest

from tests.app.serving import PATIENCE, serving, small_campaign


@pytest.fixture
def small(tmp_path):
    return small_campaign(tmp_path / "campaign")


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    """Serve a small campaign for all of a module's tests. None of them may count on what another has saved."""
    with serving(small_campaign(tmp_path_factory.mktemp("preview") / "a café")) as preview:
        preview.settled()
        yield preview


@pytest.fixture
def page(browser):
    """Open a tab, and fail the test if any script in it throws an error."""
    with browser.new_context(viewport={"width": 1300, "height": 800}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        errors = []
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert not errors
