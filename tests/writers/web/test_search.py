"""The site's search, in Chromium."""

import pytest

from tests.writers.web.books import TYPED
from tests.writers.web.in_browser import HIT_IS_IN_VIEW, PHONE, reading


def search(page, words):
    page.get_by_label("Words to find").fill(words)
    return page.locator(".site-found a").all_text_contents()


def test_the_search_leads_to_the_passage_and_back(browser, guide):
    with reading(browser, guide) as page:
        page.get_by_role("link", name="Search").click()
        assert search(page, "xylophone quartet") == []
        assert page.get_by_role("status").text_content() == "No passages have “xylophone quartet”."
        assert search(page, "NATURAL ski")[0] == "Natural skills"
        page.locator(".site-found a").first.click()
        assert page.locator(":target").text_content() == "Natural skills"
        page.wait_for_function("CSS.highlights.get('found')?.size > 1")
        page.go_back()
        assert page.locator(".site-found a").first.text_content() == "Natural skills"


def test_a_search_for_a_chapters_subject_opens_at_the_rule_below_its_story(browser, guide):
    with reading(browser, guide, "search.html", viewport=PHONE) as page:
        assert search(page, "hero point")[0] == "Hero Points"
        page.locator(".site-found a").first.click()
        assert "we call it hero points" in page.locator(":target").text_content()


def test_the_search_takes_any_words_as_words(browser, awkward):
    with reading(browser, awkward, "search.html") as page:
        assert search(page, "wozniak") == [TYPED]
        assert page.locator("mark").all_text_contents() == ["Woźniak"]
        assert TYPED in search(page, TYPED)
        assert TYPED in page.get_by_role("status").text_content()
        assert page.locator("boss").count() == 0
        assert search(page, "наташа") == [f"{TYPED} Guide", "Credits"]
        assert search(page, "End33x2") == ["Footnote"]
        assert search(page, "(.*[\\") == []
        assert len(search(page, "the")) == 100
        assert page.title() == f"Search · {TYPED} Guide"


def test_a_word_is_found_in_its_other_forms_and_nothing_else_is(browser, spread_out):
    expected = {
        "reroll": {"Harbour": "re-roll"},
        "re-rolled": {"Harbour": "re-roll"},
        "mobs": {"Harbour": "mob"},
        "strasse": {"Harbour": "Straße"},
        "aero": {"Range": "Ærø"},
        "landing": {"Spread Out": "lands"},
        "zepp": {"Spread Out": "zeppelin"},
        "reef’s": {"Harbour": "reef"},
        "+2": {"Bonus": "+2"},
        "-2": {"Penalty": "−2 -2"},
        "odds": {"Harbour": ""},  # by its entry in the index
    }
    with reading(browser, spread_out, "search.html") as page:
        for typed, hits in expected.items():
            search(page, typed)
            # Leave out the hits in the quick reference.
            own = page.locator("main li:has(a[href*='chapter-spread-out'])")
            titles = own.locator("a").all_text_contents()
            marks = [" ".join(hit.locator("mark").all_text_contents()) for hit in own.all()]
            assert (typed, dict(zip(titles, marks, strict=True))) == (typed, hits)


def test_a_players_question_finds_its_chapter_first(browser, guide):
    expected = {
        "what does a hero point do": "Hero Points",
        "How do I heal?": "Wounds and healing",
        "odds": "What are my chances?",
        "contest ties": "Ties",
    }
    with reading(browser, guide, "search.html") as page:
        assert {typed: search(page, typed)[0] for typed in expected} == expected


def test_passages_with_some_of_the_words_are_offered_as_such(browser, spread_out):
    with reading(browser, spread_out, "search.html") as page:
        assert search(page, "zeppelin xylophone") == ["Spread Out"]
        said = page.get_by_role("status").text_content()
        assert said == "No passage has all of “zeppelin xylophone”, but 1 passage has some."


@pytest.mark.parametrize("word", ["zeppelin", "jams"])
@pytest.mark.parametrize("viewport", [PHONE, {"width": 1280, "height": 720}])
def test_a_hit_opens_with_its_words_in_view(browser, spread_out, viewport, word):
    with reading(browser, spread_out, f"search.html?q={word}", viewport=viewport) as page:
        page.locator(".site-found a").click()
        page.wait_for_function(HIT_IS_IN_VIEW)
        assert word in page.locator(":target").text_content()


def test_each_library_comes_with_its_licence(guide):
    scripts = list(guide.output.glob("publish/web/libraries/*.js"))
    assert len(scripts) == 2
    for script in scripts:
        assert "Permission is hereby granted" in script.with_name(f"{script.stem}-licence.txt").read_text(
            "utf-8"
        )
