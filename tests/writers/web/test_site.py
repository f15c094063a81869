"""The web edition in Chromium, opened from the disk."""

from zipfile import ZipFile

import pytest

from tests.writers.web.books import epub_pages, web_pages
from tests.writers.web.in_browser import PHONE, TABLE_AND_PLAN, reading

ODD = "chapter-r-d-boss-x-script.html"
OVERHANG = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
IS_DARK = "getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 60"
LEAST_CONTRAST = """() => {
  const luminance = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((level) => level / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4))
    .reduce((sum, c, place) => sum + c * [0.2126, 0.7152, 0.0722][place], 0.05);
  const ground = (each) => {
    const colour = getComputedStyle(each).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? ground(each.parentElement) : colour;
  };
  return Math.min(...[...document.querySelectorAll("body *")].filter((each) => each.innerText?.trim()).map((each) => {
    const ratio = luminance(getComputedStyle(each).color) / luminance(ground(each));
    return Math.max(ratio, 1 / ratio);
  }));
}"""


def test_no_page_scrolls_sideways_on_a_phone(browser, guide):
    with reading(browser, guide, viewport=PHONE) as page:
        for file in [*web_pages(guide), "search.html?q=dice"]:
            page.goto(file)
            failed = page.evaluate(
                "document.fonts.ready.then(all => [...all].some(f => f.status == 'error'))"
            )
            assert (file, page.evaluate(OVERHANG), failed) == (file, 0, False)
            assert page.evaluate("[...document.images].every(image => image.naturalWidth)")


def test_none_of_the_guides_tables_is_cut_off_on_a_phone(browser, guide):
    cut_off = """document.fonts.ready.then(() => [...document.querySelectorAll(".table-box")]
      .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.innerText.slice(0, 40)))"""
    with reading(browser, guide, viewport=PHONE) as page:
        for file in web_pages(guide):
            page.goto(file)
            assert (file, page.evaluate(cut_off)) == (file, [])


def test_the_tag_on_our_reading_of_a_rule_stands_apart_from_the_sentence(browser, guide):
    with reading(browser, guide, "quick-reference.html") as page:
        tag = page.locator(".source").first
        assert tag.inner_text().split() == ["OUR", "READING"]
        assert tag.evaluate("(tag) => getComputedStyle(tag).borderTopStyle") == "solid"


def test_a_wide_table_scrolls_in_its_own_box(browser, awkward):
    with reading(browser, awkward, viewport=PHONE) as page:
        for file in ("index.html", "contents.html", "book-index.html", "search.html?q=www", ODD):
            page.goto(file)
            assert (file, page.evaluate(OVERHANG)) == (file, 0)
        page.get_by_label("Table, scrolls sideways").press("ArrowRight")
        page.wait_for_function("document.activeElement.scrollLeft > 0")


def test_the_ebooks_pages_fit_a_phone_without_scrolling(browser, awkward, tmp_path):
    with ZipFile(awkward.output / "publish/guide.epub") as archive:
        archive.extractall(tmp_path)
    files = list(epub_pages(awkward))
    with reading(browser, awkward, viewport=PHONE) as page:
        for file in files[:6] + files[-6:]:
            page.goto((tmp_path / "book" / file).as_uri())
            assert (file, page.evaluate(OVERHANG)) == (file, 0)


def test_a_reader_finds_the_way_about(browser, guide):
    with reading(browser, guide) as page:
        page.get_by_role("link", name="Start reading").click()
        page.get_by_role("link", name="Next How to Play").click()
        chapters = page.get_by_role("navigation", name="Chapters")
        assert chapters.locator("[aria-current]").text_content() == "1 How to Play"
        chapters.get_by_role("link", name="6 Contests").click()
        chapters.get_by_role("link", name="Ties").click()
        heading, band = page.locator(":target"), page.get_by_role("banner")
        assert heading.text_content() == "Ties"
        assert band.bounding_box()["height"] < heading.bounding_box()["y"] < 150
        page.get_by_role("link", name="Previous").click()
        page.wait_for_url("**/*consequences-and-clues.html")
        page.keyboard.press("Tab")
        assert page.locator(":focus").bounding_box()["y"] >= 0
        page.keyboard.press("Enter")
        assert page.evaluate("document.activeElement.tagName") == "MAIN"


def test_it_reads_without_scripts(browser, guide):
    with reading(browser, guide, java_script_enabled=False) as page:
        assert not page.get_by_role("link", name="Search").is_visible()
        page.get_by_role("link", name="Contents").click()
        page.get_by_role("link", name="Glossary").click()
        assert page.get_by_role("heading", level=1).text_content() == "Glossary"


@pytest.mark.parametrize("system", ["light", "dark"])
def test_dark_mode_follows_the_system_until_it_is_switched(browser, guide, system):
    with reading(browser, guide, color_scheme=system) as page:
        button, dark = page.get_by_role("button", name="Dark mode"), system == "dark"
        assert page.evaluate(IS_DARK) == dark
        button.click()
        page.goto("contents.html")
        assert page.evaluate(IS_DARK) != dark
        assert button.get_attribute("aria-pressed") == str(not dark).lower()
        button.click()
        page.emulate_media(color_scheme="light" if dark else "dark")
        assert page.evaluate(IS_DARK) != dark


@pytest.mark.parametrize(
    "colours", ["{}", '{accent: "#ffd0d0", grey: "#cccccc", gold: "#302010", tint: none}']
)
def test_all_words_stand_out_by_day_and_by_night_in_any_theme(browser, folder, colours):
    folder.write("../templates/themes/default.yaml", f"colours: {colours}")
    folder.run("publish", "web")
    with reading(browser, folder) as page:
        for file in ("index.html", "chapter-contests.html", "blank-sheet.html", "search.html?q=dice"):
            page.goto(file)
            for system in ("light", "dark"):
                page.emulate_media(color_scheme=system)
                assert page.evaluate(LEAST_CONTRAST) >= 4.5


def test_a_phone_keeps_a_table_readable_and_a_plan_unwrapped(browser, spread_out):
    with reading(browser, spread_out, "chapter-spread-out.html", viewport=PHONE) as page:
        seen = page.evaluate(TABLE_AND_PLAN)
        assert seen.pop("remarks_width") > 150
        assert seen == {"range_lines": 1, "blast_lines": 1, "damage_lines": 1, "plan_lines": 3}
        assert page.evaluate(OVERHANG) == 0
        page.get_by_label("Text, scrolls sideways").press("ArrowRight")
        page.wait_for_function("document.activeElement.scrollLeft > 0")


def test_tabbing_through_the_top_bar_leaves_the_page_where_it_is(browser, spread_out):
    with reading(browser, spread_out, "chapter-spread-out.html") as page:
        page.evaluate("document.fonts.ready.then(() => scrollTo(0, 2000))")
        stops = []
        for _ in range(5):
            page.keyboard.press("Tab")
            stops.append(page.evaluate("[!!document.activeElement.closest('header'), scrollY]"))
        assert stops == [[True, 2000]] * 5
