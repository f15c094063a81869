"""Starting, switching, downloading and opening campaigns in the app."""

from types import SimpleNamespace

import pytest

from tests.app.browsing import drop, lamp, visit
from tests.app.serving import VERA, serving


@pytest.fixture
def desktop(tmp_path):
    """Return a folder that is no campaign, in which the command is typed."""
    (root := tmp_path / "desktop").mkdir()
    (root / "taxes.txt").write_bytes(b"Mine")
    return SimpleNamespace(root=root)


def start(page, title):
    page.fill("#start [name=title]", title)
    page.get_by_role("button", name="Start empty").click()
    page.wait_for_selector(f"#masthead >> text={title}")
    lamp(page)


def go_to_campaigns(page):
    page.get_by_role("link", name="Campaigns").click()
    page.wait_for_selector("#this-campaign")


def test_the_same_command_in_any_folder_comes_back_to_the_last_campaign(page, desktop, tmp_path):
    with serving(desktop, named=False) as app:
        visit(page, app)
        start(page, "Low Tide")
        go_to_campaigns(page)
        start(page, "High Noon")
        go_to_campaigns(page)
        page.get_by_role("button", name="Open Low Tide").click()
        page.wait_for_selector("#masthead >> text=Low Tide")
        address = page.url
    with serving(desktop, named=False) as app:
        assert app.address == address
        assert b"Low Tide" in app.ask("").body
    assert sorted(path.name for path in (tmp_path / "config").glob("[!.]*")) == ["high-noon", "low-tide"]
    assert [path.name for path in desktop.root.iterdir()] == ["taxes.txt"]


def test_a_tab_of_one_campaign_cannot_write_in_another(small, tmp_path):
    with serving(small) as app:
        other = app.post("start", title="High Noon")["go"]
        assert b"High Noon" in app.ask(other).body
        form = {"Origin": app.origin, "Content-Type": "application/x-www-form-urlencoded"}
        assert app.ask("new", "POST", "noun=foe&name=Lou", **form).status == 409
        assert app.ask("", **{"Sec-Fetch-Mode": "cors"}).status == 409
        assert not list(tmp_path.rglob("lou.*"))
        assert b"The Long Signal" in app.ask("", **{"Sec-Fetch-Mode": "navigate"}).body
        assert not app.post("new", noun="foe", name="Lou")["problems"]
        assert app.pdf("sheets/vera.pdf")
    assert list(tmp_path.rglob("lou.yaml")) == [small.root / "content/foes/lou.yaml"]


def test_a_downloaded_zip_that_is_dropped_on_the_app_opens_as_a_new_copy(page, small, tmp_path):
    with serving(small) as app:
        visit(page, app, "campaigns")
        with page.expect_download() as started:
            page.get_by_role("link", name="Download to share").click()
        assert started.value.suggested_filename == "campaign.zip"
        drop(page, "Long Signal.zip", started.value.path().read_bytes())
        page.wait_for_selector("#notice >> text=This is a new copy")
        assert page.url != app.address
    assert (tmp_path / "config/long-signal/content/characters/vera.yaml").read_text("utf-8") == VERA


def test_a_folder_is_opened_by_its_path_or_refused_with_the_remedy(small, desktop):
    with serving(desktop) as app:
        [problem] = app.post("open-campaign", folder=str(desktop.root))["problems"]
        assert "there is no campaign in" in problem["message"]
        assert b"The Long Signal" in app.ask(app.post("open-campaign", folder=f'"{small.root}"')["go"]).body
