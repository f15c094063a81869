"""The web edition in Firefox, opened from the disk."""

import pytest

from tests.writers.web.firefox_driver import firefox
from tests.writers.web.in_browser import HIT_IS_IN_VIEW, PHONE, TABLE_AND_PLAN

IS_DARK = "getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 60"
TAB = "\ue004"


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("profile")) as tab:
        tab.command("setViewport", viewport=PHONE)
        yield tab


def address(folder, file):
    return f"{(folder.output / 'publish/web').as_uri()}/{file}"


def test_dark_mode_lasts_from_chapter_to_chapter(tab, guide):
    tab.goto(address(guide, "index.html"))
    at_first = tab.evaluate(IS_DARK)
    tab.click(".site-mode")
    tab.goto(address(guide, "contents.html"))
    assert tab.evaluate("localStorage.length") == 0  # each file has its own
    assert tab.evaluate(IS_DARK) != at_first
    tab.click(".site-mode")
    tab.evaluate("history.back()")
    tab.wait_for("location.pathname.endsWith('index.html')")
    assert tab.evaluate(IS_DARK) == at_first


def test_a_hit_opens_with_its_words_in_view(tab, spread_out):
    tab.goto(address(spread_out, "search.html?q=zeppelins"))
    tab.click(".site-found a")
    tab.wait_for(HIT_IS_IN_VIEW)
    assert "zeppelin" in tab.evaluate("document.querySelector(':target').textContent")


def test_a_phone_keeps_a_table_readable_and_a_plan_unwrapped(tab, spread_out):
    tab.goto(address(spread_out, "chapter-spread-out.html"))
    seen = tab.evaluate(TABLE_AND_PLAN)
    assert seen.pop("remarks_width") > 150
    assert seen == {"range_lines": 1, "blast_lines": 1, "damage_lines": 1, "plan_lines": 3}


def test_tabbing_through_the_top_bar_leaves_the_page_where_it_is(tab, spread_out):
    tab.goto(address(spread_out, "chapter-spread-out.html"))
    tab.evaluate("document.fonts.ready.then(() => scrollTo(0, 2000))")
    for _ in range(5):
        tab.press(TAB)
        assert tab.evaluate("[!!document.activeElement.closest('header'), scrollY]") == [True, 2000]
