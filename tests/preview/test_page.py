import pytest

from tests.browser import chromium
from tests.pdfs import text_of
from tests.preview.serving import PATIENCE, SHEET, VERA, serving

PICTURES = """() => Object.fromEntries([...document.querySelectorAll('.page img[src]')]
    .map(img => [img.alt, img.src]))"""
CURRENT = """([path, old]) => {
    const page = document.querySelector(`.page[data-path="${path}"]`), img = page?.firstElementChild
    return img?.naturalWidth > 0 && img.src.includes(page.dataset.rev) && img.src !== old && img.src
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1300, "height": 800}) as context:
        context.set_default_timeout(PATIENCE * 1000)
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors


def on_air(page):
    page.wait_for_selector("#status[data-state=live]")


def visit(page, preview):
    page.goto(preview.address)
    on_air(page)


def picture(page, path=SHEET, unlike=None):
    """Playwright's own waiting for a function needs `eval`, which the page forbids."""
    for _ in range(PATIENCE * 20):
        if address := page.evaluate(CURRENT, [path, unlike]):
            return address
        page.wait_for_timeout(50)
    pytest.fail(f"no new picture of {path}")


def article(page, path=SHEET):
    return page.locator(f'article[data-path="{path}"]')


def download(page, path=SHEET):
    with page.expect_download() as started:
        article(page, path).get_by_text("Download").click()
    return started.value


def test_edit_break_and_mend(page, preview):
    visit(page, preview)
    page.evaluate("scrollTo(0, 220)")
    first, gus = picture(page), picture(page, "sheets/gus.pdf")
    before, looked = page.evaluate(PICTURES), article(page).locator(".page").screenshot()
    scrolled = page.evaluate("scrollY")
    assert scrolled > 100
    preview.folder.write("characters/vera.yaml", VERA.replace("strength: 3", "strength: 4"))
    edited = picture(page, unlike=first)
    on_air(page)
    after = page.evaluate(PICTURES)
    assert [name for name in before if before[name] != after[name]] == [f"Page 1 of {SHEET}"]
    assert article(page).locator(".page").screenshot(animations="disabled") != looked

    preview.folder.write("characters/vera.yaml", VERA.replace("strength", "strenght"))
    page.wait_for_selector("#status[data-state=faulty]")
    assert page.inner_text("#problems code") == "content/characters/vera.yaml, line 3"
    assert page.inner_text("#problems .hint") == "did you mean “strength”?"
    assert picture(page) == edited

    preview.folder.write("characters/vera.yaml", VERA.replace("Stunt pilot", "Mended"))
    picture(page, unlike=edited)
    on_air(page)
    assert page.is_hidden("#problems")
    assert (page.evaluate("scrollY"), picture(page, "sheets/gus.pdf")) == (scrolled, gus)
    assert "Mended" in text_of(download(page).path())


def test_the_place_is_kept_when_pages_come_and_go_above_it(page, preview):
    visit(page, preview)
    page.click("nav >> text=Guide")
    picture(page, "guide.pdf")
    top, scrolled = article(page, "guide.pdf").bounding_box()["y"], page.evaluate("scrollY")
    crowd = preview.folder.write("characters/crowd.yaml", "- name: Ann\n- name: Bo\n- name: Cy\n")
    article(page, "sheets/cy.pdf").wait_for()
    on_air(page)
    assert page.evaluate("scrollY") > scrolled + 300
    assert article(page, "guide.pdf").bounding_box()["y"] == pytest.approx(top, abs=2)
    crowd.unlink()
    article(page, "sheets/cy.pdf").wait_for(state="detached")
    assert article(page, "guide.pdf").bounding_box()["y"] == pytest.approx(top, abs=2)


def test_switching_paper_and_theme_and_downloading(page, preview, tmp_path):
    visit(page, preview)
    usual = picture(page)
    page.select_option("#paper", "letter")
    letter = picture(page, unlike=usual)
    page.select_option("#theme", "ink-saver")
    picture(page, unlike=letter)
    box = article(page).locator(".page").bounding_box()
    assert box["width"] / box["height"] == pytest.approx(8.5 / 11, abs=0.005)
    assert page.is_visible("#trial")
    preview.folder.run("build", "sheets", "--paper", "letter", "--theme", "ink-saver", "--out", tmp_path)
    got = download(page)
    assert (got.suggested_filename, got.path().read_bytes()) == (
        "sheets-vera.pdf",
        (tmp_path / SHEET).read_bytes(),
    )
    page.select_option("#paper", "a4")
    page.wait_for_selector("#paper:not(.trial)")
    page.select_option("#theme", "default")
    page.wait_for_selector("#trial", state="hidden")


def test_print_sends_the_pdf_itself_to_the_printer(page, preview):
    visit(page, preview)
    # A print dialogue cannot be driven, so its opening is noted instead.
    page.evaluate("""() => document.addEventListener('load', ({target: frame}) => {
        if (frame.contentWindow) frame.contentWindow.print = () => frame.dataset.printed = frame.contentDocument.contentType
    }, true)""")
    article(page, "cards.pdf").get_by_text("Print").click()
    frame = page.wait_for_selector("iframe[data-printed='application/pdf']")
    assert frame.get_attribute("src") == f"{preview.address}files/cards.pdf"


def test_every_aid_is_listed_and_the_secret_ones_are_marked(page, preview):
    visit(page, preview)
    listed = [line.split()[0] for line in preview.folder.run("build", "--list").output.splitlines()]
    assert sorted(page.eval_on_selector_all("section", "all => all.map(s => s.id.slice(4))")) == sorted(
        listed
    )
    assert page.locator("section:has(.gm:visible) .name").all_text_contents() == ["cards"]
    assert page.is_visible("#aid-handouts .nothing")


def test_only_pages_near_the_screen_are_drawn(page, preview):
    deck = preview.folder.write("encounters/deck.yaml", "".join(f"- title: Scene {n}\n" for n in range(270)))
    visit(page, preview)
    cards = article(page, "cards.pdf")
    cards.get_by_text("Show all").click()
    last = cards.locator(".page").last
    last.click()  # which enlarges it
    last.locator("img[src*='width=1200']").wait_for()
    assert cards.locator(".page").count() > 30
    assert cards.locator("img[src]").count() < 20
    deck.unlink()


def test_a_campaign_that_is_broken_at_the_start_with_markup_in_its_words_on_a_phone(page, small):
    words = "<img src=x>R&D<b>" + "o" * 60
    small.write("campaign.yaml", f"title: {words}\n")
    small.write("characters/vera.yaml", f"name: Vera\n{words}: 1\n")
    small.write("notes.yaml", "a: 1\n")
    page.set_viewport_size({"width": 360, "height": 700})
    with serving(small) as preview:
        page.goto(preview.address)
        page.wait_for_selector("#status[data-state=faulty]")
        assert "<img src=x>R&D<b>" in page.inner_text("#problems li:not(.warning) .message")
        assert page.locator("#problems img, #problems b").count() == 0
        small.write("characters/vera.yaml", f"name: {words}\n")
        on_air(page)
        assert page.inner_text("h1") == article(page).locator("h3").inner_text() == words
        assert page.inner_text("#problems.mild code") == "content/notes.yaml"
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        preview.process.terminate()
        page.wait_for_selector("#status[data-state=away]")
        assert "has stopped" in page.inner_text("#problems")
