import pytest
from PIL import Image


@pytest.fixture
def book(folder, press_with):
    def make(**chapters):
        for number, (name, text) in enumerate(chapters.items(), 1):
            folder.write(f"guide/{number}-{name}.md", f"# {name.title()}\n\n{text}\n")
        press = press_with()
        press.markup = press.book()
        return press

    return make


def links(press):
    titles = {e.get("id"): "".join(e.itertext()) for e in press.tree.iter() if e.get("id")}
    return [(link.text, titles[link.get("href")[1:]]) for link in press.tree.iter("a")]


def test_a_cross_reference_carries_its_page(book):
    press = book(one="[later](two.md)", two="Text.")
    note = '<span class="page-note"> (page&#160;<pageref to="chapter-2-two"/>)</span>'
    assert f'<a href="#chapter-2-two">later{note}</a>' in press.markup


@pytest.mark.parametrize("figure", ['![Map](a.png "{}")', "![{}](a.png)"])
def test_a_caption_takes_emphasis_and_footnotes(book, folder, figure):
    Image.new("RGB", (9, 9)).save(folder.write("guide/a.png", b""))
    press = book(one=figure.format("The port[^c] of the *Dowager*") + "\n\n[^c]: Wet.")
    assert (
        "<figcaption>The port<footnote>Wet.</footnote> of the <em>Dowager</em></figcaption>" in press.markup
    )
    assert press.markup.count("Wet") == 1


def test_cross_references_find_headings_labels_and_entries(book):
    press = book(
        one="[a](#Наташа) [](#own) [c](2-two.md#ties) [d](#ties) [e](#mob)\n\n## Ties",
        two="## Наташа\n\n## Long title {#own}\n\n## TIES\n\nMob\n: A crowd.",
    )
    expected = [("a", "Наташа"), ("Long title", "Long title"), ("c", "TIES"), ("d", "Ties"), ("e", "Mob")]
    assert (links(press), press.problems) == (expected, [])


def test_ids_are_unique_and_ascii(book):
    press = book(one="## A\n## A\n## A 2\n## Я\n## Ж", two="## A")
    ids = [element.get("id") for element in press.tree.iter() if element.get("id")]
    assert len(set(ids)) == 8
    assert all(id.isascii() for id in ids)


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("[x](#tiez)", "leads nowhere; did you mean “#ties”?"),
        ("[x](twoo.md)", "there is no chapter “twoo.md”; did you mean “two.md”?"),
        ("[x](#ties)", "could be in 2-two or in 3-three"),
        ("![x](gone.png)", "there is no file “gone.png”"),
        ("![x](https://x.org/a.png)", "nothing is ever fetched"),
        ("x[^1]", "the footnote [^1] has no text"),
    ],
)
def test_a_fault_is_named_at_its_line(book, typed, complaint):
    (problem,) = book(one=f"First.\n\n- and\n  {typed}", two="## Ties", three="## Ties").problems
    assert problem.startswith("content/guide/1-one.md:6: ")
    assert complaint in problem


def test_pictures_become_figures(folder, book):
    Image.new("RGB", (4, 4)).save(folder.write("guide/map.png", b""))
    press = book(one='![A map](map.png "The docks"){#docks}\n\nSee ![Pin](map.png) [it](#docks).')
    first, second = press.tree.iter("figure")
    assert first[0].attrib == {"src": "content/guide/map.png", "alt": "A map"}
    assert (second[1].text, links(press)) == ("Pin", [("it", "The docks")])


def test_footnotes_and_index_marks_stand_at_their_words(book):
    press = book(one="A :term[mob] of :term[*foes* = Foe].[^a] On.\n\n[^a]: One *note*.\n\n    More.")
    assert press.markup.endswith(
        '<p>A <term entry="Mob">mob</term> of <term entry="Foe"><em>foes</em></term>.'
        "<footnote>One <em>note</em>.<br/>More.</footnote> On.</p>"
    )
