"""Cards lie on the paper so that they can be cut apart, with their backs behind them."""

from itertools import combinations, product

import pypdf
import pytest
from pytest import approx

from tests.geometry import CARDS, MM, PAPERS, clearance, frames, pictures, shapes
from tests.pdfs import find, page_texts

LAYOUTS = list(product(CARDS, PAPERS))
COUNT = 11  # leaves the last sheet of every layout part-filled


def deck(folder, size="poker", paper="a4", backs="none", offset="{}", count=COUNT):
    folder.write(
        "campaign.yaml", f"paper: {paper}\ncards: {{size: {size}, backs: {backs}, offset: {offset}}}"
    )
    folder.write("encounters/all.yaml", "".join(f"- title: Scene {n}\n" for n in range(count)))
    folder.run("build", "cards")
    return folder.output / "cards.pdf"


def own_deck(folder, markup):
    folder.write("../templates/aids/own.xml.j2", markup)
    return folder.output / "own.pdf"


def flipped(shape, paper, edge):
    """Return where a thing on one side lies, and which way it points, when the sheet is turned over."""
    (width, height), (across, up) = PAPERS[paper], shape.up
    if edge == "long-edge":
        return width - shape.x, shape.y, -across, up
    return shape.x, height - shape.y, across, -up


@pytest.mark.parametrize(
    ("size", "paper", "most"),
    [("poker", "a4", 9), ("poker", "letter", 8), *product(["tarot", "index"], PAPERS, [4])],
)
def test_a_sheet_takes_as_many_cards_as_fit_and_they_do_not_overlap(folder, size, paper, most):
    pages = [frames(page, size) for page in shapes(deck(folder, size, paper))]
    assert [len(page) for page in pages] == [most] * (COUNT // most) + [COUNT % most]
    width, height = CARDS[size] if pages[0][0].up == (0, 1) else CARDS[size][::-1]
    for one, other in combinations(pages[0], 2):
        columns, rows = (one.x - other.x) / width, (one.y - other.y) / height
        assert (columns, rows) == approx((round(columns), round(rows)), abs=0.001)
        assert round(columns) or round(rows)


@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("size", "paper"), LAYOUTS)
def test_each_back_lands_behind_its_front_and_the_same_way_up(folder, size, paper, edge):
    pages = shapes(deck(folder, size, paper, edge))
    fronts = [frames(page, size) for page in pages[::2]]
    assert sum(map(len, fronts)) == COUNT
    assert len(fronts[-1]) < len(fronts[0])
    for faces, reverse in zip(fronts, pages[1::2], strict=True):
        assert reverse == frames(reverse, size, backs=True)  # and no cut marks
        for face, back in zip(faces, reverse, strict=True):
            assert (back.x, back.y, *back.up) == approx(flipped(face, paper, edge), abs=0.05)
            spare = (a - b for a, b in zip(CARDS[size], sorted(back[2:4]), strict=True))
            assert min(spare) / 2 > 4  # mm of drift


@pytest.mark.parametrize(("paper", "edge"), list(product(PAPERS, ["long-edge", "short-edge"])))
def test_the_offset_moves_the_backs_alone(folder, paper, edge):
    plain = shapes(deck(folder, paper=paper, backs=edge))
    moved = shapes(deck(folder, paper=paper, backs=edge, offset="{right: 2.5, down: -1}"))
    assert moved[::2] == plain[::2]
    pairs = list(zip([*plain[1], *plain[3]], [*moved[1], *moved[3]], strict=True))
    assert [(new.x - old.x, new.y - old.y) for old, new in pairs] == [approx((2.5, 1), abs=0.01)] * COUNT


@pytest.mark.parametrize(("size", "paper"), LAYOUTS)
def test_a_folded_back_lies_beside_its_front_whatever_the_offset(folder, size, paper):
    pages = shapes(deck(folder, size, paper, "fold", "{right: 3}", count=5))
    pairs = [p for page in pages for p in zip(frames(page, size), frames(page, size, True), strict=True)]
    assert len(pairs) == 5
    for face, back in pairs:
        (across, up), width = face.up, CARDS[size][0]
        assert (back.x + up * width, back.y - across * width) == approx((face.x, face.y), abs=0.05)
        assert back.up == face.up


@pytest.mark.parametrize("backs", ["short-edge", "fold"])
@pytest.mark.parametrize(("size", "paper"), LAYOUTS)
def test_no_ink_lies_where_a_home_printer_cannot_reach(folder, size, paper, backs):
    for picture in pictures(deck(folder, size, paper, backs, count=9 if size == "poker" else 4), 2)[:2]:
        assert clearance(picture, 2) >= 7


@pytest.mark.parametrize("paper", PAPERS)
def test_every_corner_has_marks_on_both_sides_of_each_cut(folder, paper):
    path, scale = deck(folder, paper=paper, count=5), 3
    (picture,), cards = pictures(path, scale), frames(shapes(path)[0], "poker")
    width, height = CARDS["poker"] if cards[0].up == (0, 1) else CARDS["poker"][::-1]
    arms = [(-2, 0), (2, 0), (0, -2), (0, 2)]
    assert len(cards) == 5
    for card, across, up, (right, rise) in product(cards, (-0.5, 0.5), (-0.5, 0.5), arms):
        x = (card.x + across * width + right) * MM * scale
        y = picture.height - (card.y + up * height + rise) * MM * scale
        assert picture.convert("L").crop((x - 2, y - 2, x + 2, y + 2)).getextrema()[0] < 200


def test_the_rulers_are_true(folder):
    path = deck(folder, count=1)
    foot = [word for word in find(path, "1") + find(path, "2") if word.top < 12 * MM]
    middles = sorted((word.left + word.right) / 2 / MM for word in foot)
    assert middles[1] - middles[0] == approx(10, abs=0.2)


@pytest.mark.parametrize(
    ("backs", "preference"),
    [
        ("none", "/Simplex"),
        ("fold", "/Simplex"),
        ("long-edge", "/DuplexFlipLongEdge"),
        ("short-edge", "/DuplexFlipShortEdge"),
    ],
)
def test_the_file_tells_the_printer_how_to_flip(folder, backs, preference):
    pdf = pypdf.PdfReader(deck(folder, backs=backs, count=1))
    assert pdf.root_object["/ViewerPreferences"]["/Duplex"] == preference


def test_a_card_that_runs_on_gets_a_back_for_each_part(folder):
    folder.write("encounters/long.yaml", f"title: Long\ntext: {'word ' * 400}")
    fronts, backs = shapes(deck(folder, backs="long-edge", count=1))
    assert len(backs) == len(frames(fronts, "poker")) > 2


@pytest.mark.parametrize("size", CARDS)
def test_single_cards_come_back_then_face_with_bleed_and_a_safe_zone(folder, size):
    folder.write("campaign.yaml", f"cards: {{size: {size}, offset: {{right: 5}}}}")
    path = own_deck(
        folder,
        '{% from "macros/deck.xml.j2" import deck %}{% call deck("Own", "Clue", backs="single") %}'
        "<card><p>First</p></card><card><p>Second</p></card>{% endcall %}",
    )
    folder.run("build", "own")
    texts = page_texts(path)
    assert texts[1::2] == ["First", "Second"]
    assert texts[0] == texts[2] and "CLUE" in texts[0].replace(" ", "")
    width, height = (side * MM for side in CARDS[size])
    for page, picture in zip(pypdf.PdfReader(path).pages, pictures(path, 3), strict=True):
        assert list(page.mediabox) == approx([0, 0, width + 18, height + 18])
        assert list(page.trimbox) == approx([9, 9, width + 9, height + 9])
        assert clearance(picture, 3) >= 25.4 / 4 - 0.01


def test_two_decks_in_a_file_keep_their_own_backs(folder):
    decks = (
        f'<deck backs="long-edge"><back><p>{name}</p></back><card><p>Face</p></card></deck>'
        for name in ("Clue", "Peril")
    )
    path = own_deck(folder, f"<document>{''.join(decks)}</document>")
    folder.run("build", "own")
    assert page_texts(path)[1::2] == ["Clue", "Peril"]


def test_an_overfull_back_is_refused(folder):
    own_deck(
        folder, f'<document><deck backs="fold"><back><p>{"word " * 900}</p></back><card/></deck></document>'
    )
    assert "more than fits on a card" in folder.run("build", "own", status=1).output
