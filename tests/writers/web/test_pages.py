"""The pages that the web edition and the e-book share."""

import re
from itertools import pairwise
from xml.etree.ElementTree import fromstring

import pytest
from PIL import Image

from generator.document.vocabulary import HEADINGS, VOCABULARY
from tests.conftest import Folder
from tests.writers.web.books import EVERY_TAG, TYPED, epub_pages, web_pages, words, write_every_tag

editions = pytest.mark.parametrize("pages_of", [web_pages, epub_pages])


def visible_files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("[!.]*.*")}


def target(pages, href):
    file, _, id = href.partition("#")
    return pages[file].find(f".//*[@id='{id}']") if id else pages[file].find(".//h1")


@editions
def test_every_link_leads_somewhere_and_no_id_is_repeated(book, pages_of):
    pages = pages_of(book)
    ids = {file: [each.get("id") for each in page.iterfind(".//*[@id]")] for file, page in pages.items()}
    assert all(len(own) == len(set(own)) for own in ids.values())
    links = [(file, link) for file, page in pages.items() for link in page.iterfind(".//section//a")]
    assert len(links) > 150
    for here, link in links:
        assert words(link)
        assert link.find(".//a") is None
        if not re.match("https?:|mailto:", link.get("href")):
            file, _, id = link.get("href").partition("#")
            assert id in ["", *ids[file or here]]


@editions
def test_headings_come_in_order_and_tables_have_heads(book, pages_of):
    for file, page in pages_of(book).items():
        levels = [int(each.tag[1]) for each in page.iter() if each.tag in HEADINGS]
        assert levels.count(1) == 1 or "cover" in file
        assert all(after <= before + 1 for before, after in pairwise([0, *levels]))
        assert all(words(cell) and cell.get("scope") == "col" for cell in page.iter("th"))
        assert all("alt" in image.attrib for image in page.iter("img"))


@editions
def test_references_have_no_page_numbers_and_notes_lead_back(awkward, pages_of):
    pages = pages_of(awkward)
    page = next(page for file, page in pages.items() if file.startswith("chapter-episode-7-"))
    assert "See ref7x1." in words(page)
    assert re.fullmatch(r"Part \d+x1", words(target(pages, page.find(".//a[.='ref7x1']").get("href"))))
    marks = page.findall(".//a[@role='doc-noteref']")
    assert [mark.text for mark in marks] == ["1", "2", "3"]
    for mark in marks:
        note = target(pages, mark.get("href"))
        assert re.fullmatch(rf"{mark.text} Note7x{mark.text} .* End7x{mark.text}", words(note))
        assert target(pages, note.find(".//a").get("href")) is mark


@editions
def test_the_index_leads_to_each_mention_by_its_heading(awkward, pages_of):
    pages = pages_of(awkward)
    index = next(page for file, page in pages.items() if file.startswith("book-index"))
    entries = {
        line.findtext("strong"): line.findall("a") for line in index.iterfind(".//p[@class='index-entry']")
    }
    assert list(entries) == ["In a note", TYPED, *(f"Topic{count}" for count in range(1, 10))]
    assert sum(map(len, entries.values())) == 40 * 3 + 3
    for entry, links in entries.items():
        assert {words(target(pages, link.get("href"))).upper() for link in links} == {entry.upper()}
    mention = entries["Topic2"][0]
    assert target(pages, mention.get("href")).tail.startswith(mention.text.replace("Part ", " mark"))


@editions
def test_what_was_typed_stays_text(awkward, pages_of):
    pages = pages_of(awkward)
    page = next(page for file, page in pages.items() if file.startswith("chapter-r-d-boss"))
    assert page.findtext(".//h1") == page.findtext(".//code") == TYPED
    assert page.findtext(".//title").startswith(TYPED)
    assert page.find(".//aside[@role='note']").get("aria-label") == TYPED
    assert (
        page.find(".//a[.='an odd address']").get("href")
        == "https://example.org/%C5%BC/%5B1%5D?a=5%25&b#c%23d"
    )
    assert not any(page.findall(".//boss") for page in pages.values())


@editions
def test_every_tag_is_handled(folder, pages_of):
    source = fromstring(EVERY_TAG)
    assert {element.tag for element in source.iter()} == set(VOCABULARY)
    write_every_tag(folder)
    folder.run("publish", "web", "epub")
    first, cards = (page.find(".//section") for page in pages_of(folder).values())
    assert words(first) == (
        "foot h1 h2 h3 h4 h5 h6 em strong del u mark sup sub code span a lost term1 × h2 pre blockquote ul ol "
        "dt dd th tbody td "
        "fill fill fill fill figcaption box column flow turn blank strip text spinnercell 1 h1 h2 T T term: h6 1 footnote"
    )
    assert words(cards) == "card back"
    assert first.find(".//*[@role='img']").get("aria-label") == "Dots: 1 free, 2 filled, 4 empty"
    assert [cell.get("scope") for cell in first.iter("th")] == ["col", "row"]
    assert first.find(".//ol").get("start") == "3"
    assert first.find(".//span[.='lost']") is not None


def test_build_makes_what_publish_makes_and_only_once(guide, tmp_path):
    for format in ("html", "epub"):
        guide.run("build", "guide", "--format", format, "--out", tmp_path)
    assert visible_files(tmp_path / "guide") == visible_files(guide.output / "publish/web")
    assert (tmp_path / "guide.epub").read_bytes() == (guide.output / "publish/guide.epub").read_bytes()
    assert "Wrote 0 files" in guide.run("build", "--format", "html", "--out", tmp_path).output


def test_the_page_of_a_deleted_chapter_goes(folder):
    folder.write("guide/1.md", "# One")
    second = folder.write("guide/2.md", "# Two")
    folder.run("build", "--format", "html")
    second.unlink()
    folder.run("build", "--format", "html")
    assert [path.name for path in folder.output.glob("guide/chapter*")] == ["chapter-one.html"]


def test_the_site_grows_no_faster_than_the_book(tmp_path):
    def size(chapters):
        folder = Folder(tmp_path / str(chapters))
        for count in range(100, 100 + chapters):
            folder.write(f"guide/{count}.md", f"# Chapter {count}\n\n## Part\n\n:term[Word]")
        folder.run("build", "--format", "html")
        return sum(map(len, visible_files(folder.output).values()))

    few, more, most = size(10), size(20), size(120)
    assert most - more <= 11 * (more - few)


def test_the_index_files_a_letter_with_its_plain_kin(spread_out):
    index = web_pages(spread_out)["book-index.html"].find(".//div[@class='index-entries']")
    listed = " ".join(line.text or line.findtext("strong") for line in index)
    assert listed == "A Ærø E Ebeltoft H Ħamrun O Odds T Þórshöfn Z Zealand"


def test_the_cover_is_drawn_in_the_classes_that_the_template_gives(folder):
    def corner(theme):
        cover = '<section class="cover"><h1>Title</h1></section>'
        folder.write("../templates/aids/guide.xml.j2", f"<document>{cover}</document>")
        folder.write("../templates/themes/default.yaml", theme)
        folder.run("publish", "web")
        with Image.open(folder.output / "publish/web/pictures/cover.jpeg") as image:
            return image.convert("L").getpixel((0, 0))

    assert corner("") < 40 < 240 < corner("cover: book")


@editions
def test_a_note_cited_twice_stands_once_and_an_item_shows_its_own_mark(folder, pages_of):
    notes = '<p>a<footnote id="n">note</footnote> b<footnote>other</footnote> c<footnote repeats="n"/></p>'
    body = f'<h1>One</h1>{notes}<ul><li mark="☐">task</li></ul>'
    folder.write("../templates/aids/guide.xml.j2", f"<document><section>{body}</section></document>")
    folder.run("publish", "web", "epub")
    (page,) = pages_of(folder).values()
    assert words(page.find(".//section")) == "One a1 b2 c1 ☐ task 1 1.2 note 2 other"
    first, other, again = (mark.get("href") for mark in page.iterfind(".//a[@role='doc-noteref']"))
    assert first == again != other
    marks = [mark.get("id") for mark in page.iterfind(".//a[@role='doc-noteref']")]
    ways_back = [link.get("href").partition("#")[2] for link in page.iterfind(".//a[@role='doc-backlink']")]
    assert ways_back == [marks[0], marks[2], marks[1]]
    assert (folder.output / "publish/web/fonts/symbols-regular.ttf").exists()
