"""The Markdown that only books use, such as cross-references, captions and footnotes."""

from base64 import b64encode
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from generator.compose.composer import Composer
from generator.compose.markdown.setter import ProseSetter
from generator.model.item import Prose
from generator.problems import Place
from generator.sources.loader import load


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
    note = '<span class="page-note"> (page\xa0<pageref to="chapter-two"/>)</span>'
    assert f'<a href="#chapter-two">later{note}</a>' in press.markup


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
        ("x[^1]", "the footnote [^1] has no text"),
    ],
)
def test_a_fault_is_named_at_its_line(book, typed, complaint):
    (problem,) = book(one=f"First.\n\n- and\n  {typed}", two="## Ties", three="## Ties").problems
    assert problem.startswith("content/guide/1-one.md:6: ")
    assert complaint in problem


@pytest.mark.parametrize(
    "typed",
    ["![Words](https://x.org/a.png)", "[Words](LICENSE.md)", "[Words](#gone)", "[Words](two.md#gone)"],
)
def test_what_lies_outside_the_book_is_a_warning_and_prints_its_words(folder, typed):
    folder.write("guide/1-one.md", f"# One\n\n{typed}")
    folder.write("guide/2-two.md", "# Two")
    campaign = load(folder.root)
    setter = ProseSetter(campaign, macro=None)
    assert setter.chapter(campaign.chapters["1-one"]).striptags() == "Words"
    assert (setter.problems, [each.line for each in setter.warnings]) == ([], [3])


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


def test_wikilinks_lead_to_chapters_and_their_headings(book):
    press = book(
        one="[[Inn]] [[inn#Cellar|a]] [[#Here]] [[Inn#Gone|b]] [[Nowhere]]\n\n## Here", inn="## Cellar"
    )
    assert (links(press), press.problems) == (
        [("Inn", "."), ("a", "Cellar"), ("Here", "Here"), ("b", ".")],
        [],
    )
    assert " Nowhere</p>" in press.markup


def test_headings_go_by_githubs_names(book):
    press = book(
        one="[a](#remarks-1) [b](#dd) [c](#one-1) [d](/book/one/#remarks)\n## Remarks\n## REMARKS\n## D&D\n## One"
    )
    assert (links(press), press.problems) == (
        [("a", "REMARKS"), ("b", "D&D"), ("c", "One"), ("d", "Remarks")],
        [],
    )


def test_anchors_name_their_block_or_the_next(book):
    press = book(
        one='[a](#x) [b](#y) <a href="#z">c</a> [d](#far) [e](#w)\n\n<a id="x"></a>\n\n## Far\n\n'
        '<a name="y"></a>Near.\n\n<h3 id="z">Low</h3>\n\nLast.\n{: #w }'
    )
    expected = [("a", "Far"), ("b", "Near."), ("c", "Low"), ("d", "Far"), ("e", "Last.")]
    assert (links(press), press.problems) == (expected, [])


def test_a_google_docs_export(book):
    picture = BytesIO()
    Image.frombytes("L", (120, 120), Random(1).randbytes(14400)).save(picture, "PNG")
    address = f"data:image/png;base64,{b64encode(picture.getvalue()).decode()}"
    press = book(
        one="[Ropes](#1.-ropes) [old](#heading=h.x1)\n\n## **1\\. Ropes** {#1.-ropes}\n\n"
        f"![][image1]\n\n[image1]: <{address}>"
    )
    assert (links(press), press.problems) == ([("Ropes", "1. Ropes")], [])
    assert [image.get("src") for image in press.tree.iter("img")] == [address]
    assert press.words == ".Ropes (page ) old1. Ropes"


@pytest.mark.parametrize(
    ("typed", "caption"),
    [
        ("![[map.png|300]]", ""),
        ("![[map.png|The docks|300x200]]", "The docks"),
        ("![The docks|300](map.png)", "The docks"),
        ('![](map.png){width="2in"\nheight="1in"}', ""),
        ("[![](map.png)](https://x.org)", ""),
        ("[![The docks](map.png)](big/map.png)", "The docks"),
        ('<p align="center"><img src="map.png" alt="The docks" width=300></p>', "The docks"),
    ],
)
def test_a_picture_prints_with_its_caption_alone(book, folder, typed, caption):
    Image.new("RGB", (4, 4)).save(folder.write("guide/map.png", b""))
    press = book(one=typed)
    assert [image.get("src") for image in press.tree.iter("img")] == ["content/guide/map.png"]
    assert (press.words, press.problems) == (f".{caption}", [])


@pytest.mark.parametrize("source", ["../../../outside.png", "https://x.org/badge.svg"])
def test_an_html_picture_that_cannot_be_had_is_left_out_with_a_warning(book, source):
    press = book(one=f'Text.\n\n<img src="{source}" alt="Badge">')
    assert ("<img" in press.markup, press.words, press.problems) == (False, ".Text.Badge", [])
    assert [warning.line for warning in press.setter.warnings] == [5]


def test_a_picture_in_a_one_line_field_gets_a_warning(folder, press):
    Image.new("RGB", (4, 4)).save(folder.write("map.png", b""))
    assert press.inline(Prose.at("Look:\n![](map.png)", Place("content/x.yaml", 7))) == "Look:"
    (warning,) = press.setter.warnings
    assert str(warning).startswith("content/x.yaml:8: warning: there is room for only a line here")


def test_a_footnote_cited_twice_is_printed_once(book):
    press = book(one="A[^n] and B[^n].\n\n[^n]: Why.")
    first, second = press.tree.iter("footnote")
    assert (first.text, second.text, second.get("repeats")) == ("Why.", None, first.attrib["id"])


@pytest.mark.parametrize(
    "opening",
    [
        "# **1\\. Ropes & knots** {#1.-ropes}",
        '<h1 align="center">1. Ropes &amp; <i>knots</i></h1>',
        "#>1. Ropes & knots</h1>",
        "# 1. [Ropes](https://x.org) & [[Knot|knots]] {: .no_toc }",
    ],
)
def test_a_title_loses_its_markup(folder, press_with, opening):
    folder.write("guide/a.md", f"{opening}\n\nText.\n")
    (chapter,) = press_with().campaign.chapters.values()
    assert (chapter.title, chapter.text.strip()) == ("1. Ropes & knots", "Text.")


def test_a_comment_parts_two_lists_and_moves_no_line_number(book):
    press = book(one="- a\n\n<!-- One\n\ntwo -->\n\n- [b](#onne)")
    assert press.markup.endswith("<ul><li>a</li></ul><ul><li>b</li></ul>")
    assert [problem.partition(": ")[0] for problem in press.problems] == ["content/guide/1-one.md:9"]


def test_bold_lines_and_verse_are_marked_for_the_theme(book):
    press = book(one="**The ladder**\n\n**Bold** start.\n\nRoses  \nand thorns")
    assert [paragraph.get("class") for paragraph in press.tree.iter("p")] == ["lead-in", None, "lines"]


def test_one_aids_opening_does_not_reach_another(folder):
    folder.write("guide/1.md", "# One\n\nThe first words of it.\n")
    composer = Composer(load(folder.root))
    (chapter,) = composer.campaign.chapters.values()
    before = composer.setter.chapter(chapter)
    assert "first-words" in composer.setter.chapter(chapter, opening=True)
    assert composer.setter.chapter(chapter) == before


@pytest.mark.parametrize("mark", "~`")
@pytest.mark.parametrize("more", ["", "\n\n@@@\nb\n@@@"])
def test_a_longer_fence_closes_a_block(folder, mark, more):
    folder.write("guide/1.md", f"# One\n\n@@@\na\n@@@@\n\nProse{more}\n".replace("@", mark))
    composer = Composer(load(folder.root))
    markup = composer.setter.chapter(*composer.campaign.chapters.values())
    assert markup == "<pre>a</pre><p>Prose</p>" + ("<pre>b</pre>" if more else "")


def test_a_chapters_address_comes_from_its_title_and_not_from_its_file(folder):
    folder.write(
        "guide/3-the-mayor-is-the-killer.md",
        "# City Hall\n\n## Visitors\n\nWords.[^1] More.[^1]\n\n[^1]: Note.",
    )
    folder.run("publish", "web")
    site = folder.output / "publish/web"
    assert (site / "chapter-city-hall.html").exists()
    assert [
        file.name for file in site.glob("*.*") if b"killer" in file.name.encode() + file.read_bytes()
    ] == []
