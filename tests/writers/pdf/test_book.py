"""A publisher's manuscript can be read back from its PDF at every trim."""

import re
from collections import Counter
from types import SimpleNamespace

import pypdfium2 as pdfium
import pytest

from tests.conftest import Folder
from tests.manuscripts import write_manuscript

SIZES = {"a4": (595, 842), "letter": (612, 792), "a5": (420, 595), "6x9": (432, 648)}
CHAPTERS, PARTS = 16, 4
TAGS = [f"{chapter}x{part}" for chapter in range(1, CHAPTERS + 1) for part in range(1, PARTS + 1)]


@pytest.fixture(scope="module", params=["a4", "a5"])
def book(request, tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("book"))
    typed = write_manuscript(folder, CHAPTERS, PARTS)
    folder.run("publish", "screen", "--trim", request.param)
    with pdfium.PdfDocument(folder.output / "publish/screen.pdf") as pdf:
        texts = [re.sub("[\ufffe\x02]", "", page.get_textpage().get_text_range()) for page in pdf]
        labels = [pdf.get_page_label(index) for index in range(len(pdf))]
        first = labels.index("1")
        yield SimpleNamespace(
            pdf=pdf,
            typed=typed,
            source=re.sub(r"\(#part\S+|\(plate\S+|::: \w+|:term|\[\^\w+\]", " ", typed),
            texts=texts,
            labels=labels,
            first=first,
            folios=lambda word: [
                label
                for label, text in zip(labels[first:], texts[first:], strict=True)
                if re.search(word, text)
            ],
        )


def heading(tag):
    return rf"PART {tag.upper()}\b"


def test_no_word_is_lost(book):
    def words(text):
        return Counter(re.findall("[a-z]{3,}", text.lower()))

    assert not words(book.source) - words(" ".join(book.texts[book.first :]))


def test_every_figure_is_there_with_its_caption(book):
    for page, text in zip(book.pdf, book.texts, strict=True):
        pictures = list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
        assert len(pictures) == text.count("Figure")
    assert "".join(book.texts).count("Figure") == book.source.count("Figure") > 5


def test_contents_bookmarks_labels_and_folios_agree(book):
    listed = dict(re.findall(r"Part (\w+) (\d+)", " ".join(book.texts[: book.first])))
    marked = {mark.get_title(): book.labels[mark.get_dest().get_index()] for mark in book.pdf.get_toc()}
    assert sum("Part " in text for text in book.texts[: book.first]) >= 2
    for tag in TAGS:
        assert book.folios(heading(tag)) == [listed[tag]] == [marked[f"Part {tag}"]]
    assert [text.split()[-1] for text in book.texts[book.first :]] == book.labels[book.first :]
    assert book.labels[:3] == ["i", "ii", "iii"]
    assert book.first % 2 == 0


def test_cross_references_give_the_true_page(book):
    printed = dict(re.findall(r"ref(\w+)\s+\(page\s(\d+)\)", " ".join(book.texts)))
    targets = dict(re.findall(r"\[ref(\w+)\]\(#part-(\w+)\)", book.typed))
    assert len(printed) > len(TAGS) * 0.9  # a page's end may part the words from the number
    assert all([folio] == book.folios(heading(targets[tag])) for tag, folio in printed.items())


def test_each_note_begins_on_the_page_of_its_mark(book):
    for tag in TAGS:
        assert book.folios(rf"Note{tag}\b") == book.folios(f"mark{tag}") != []
    assert any(book.folios(rf"Note{tag}\b") != book.folios(rf"End{tag}\b") for tag in TAGS)


def test_a_long_table_repeats_its_head_and_leaves_no_row_alone(book):
    spans = [book.folios(rf"Row{tag}x") for tag in TAGS]
    assert spans == [book.folios(rf"Head{tag}\b") for tag in TAGS]
    assert max(map(len, spans)) > 1
    for text in book.texts:
        assert all(part.count("Row") > 1 for part in text.split("Head")[1:])


def test_no_heading_is_stranded(book):
    for page, text in zip(book.pdf, book.texts, strict=True):
        letters = page.get_textpage()
        for title in re.findall(r"PART \d+X\d", text):
            left, bottom, _, _ = letters.get_charbox(letters.search(title, match_case=True).get_next()[0])
            assert len(letters.get_text_bounded(left - 2, bottom - 24, left + 200, bottom - 3).split()) > 2


def test_the_index_lists_every_mention_and_joins_runs_of_pages(book):
    start = next(index for index, text in enumerate(book.texts) if index > book.first and "Topic1, " in text)
    entries = re.findall(r"(Topic\d), ((?:\d+(?:–\s*\d+)?,\s+)*\d+(?:–\d+)?)", book.texts[start])
    assert len(entries) == 9
    for term, places in entries:
        runs = [[int(end) for end in run.split("–")] for run in places.split(",")]
        pages = [str(page) for run in runs for page in range(run[0], run[-1] + 1)]
        assert pages == book.folios(term)[:-1]
        assert all(runs[count][0] > runs[count - 1][-1] + 1 for count in range(1, len(runs)))


def test_margins_are_mirrored_and_running_heads_alternate(book):
    lefts = [set(), set()]
    for index in range(book.first, len(book.pdf) - 6):
        if "Chapter" not in book.texts[index]:
            assert book.texts[index].startswith("PLAYERS’ GUIDE" if index % 2 else "EPISODE")
            letters = book.pdf[index].get_textpage()
            lefts[index % 2].add(min(letters.get_rect(each)[0] for each in range(letters.count_rects())))
    assert min(lefts[0]) > min(lefts[1]) + 10


@pytest.mark.parametrize("trim", SIZES)
def test_the_play_aids_fit_every_trim(folder, trim):
    folder.write("guide/1.md", "# One\n\nHello.")
    folder.run("publish", "screen", "--trim", trim)
    with pdfium.PdfDocument(folder.output / "publish/screen.pdf") as pdf:
        starts = {mark.get_title(): mark.get_dest().get_index() for mark in pdf.get_toc()}
        pages = 1 if trim in ("a4", "letter") else 2
        assert tuple(map(round, pdf[0].get_size())) == SIZES[trim]
        assert starts["B Character sheet"] - starts["A Quick reference"] == pages
        assert len(pdf) - starts["B Character sheet"] == pages
