"""The marking of a chapter's first paragraph for a drop cap."""

from xml.etree.ElementTree import fromstring

import pytest

from generator.compose.markdown.openings import mark_opening

LONG = "and so on " * 15


@pytest.mark.parametrize(
    ("blocks", "kind", "words"),
    [
        (f"<p>It was a night {LONG}</p>", "opening", "It was a"),
        ("<h2>Head</h2><p>Good evening, all.</p>", "opening short-opening", "Good evening"),
        (f'<box class="story"><p class="callout-title">Tale</p><p>Élan! {LONG}</p></box>', "opening", "Élan"),
        (f'<box class="sidebar"><p>Aside</p></box><p>"Don\'t go," {LONG}</p>', "opening", "\"Don't go"),
        (f"<p>1938 was {LONG}</p>", "opening", None),
        ("<p>Roses<br/>are red</p>", None, None),
        ("<p><strong>All in bold</strong></p>", None, None),
    ],
)
def test_the_first_paragraph_is_marked_once_and_keeps_its_words(blocks, kind, words):
    chapter = fromstring(f"<div>{blocks}<p>Second.</p></div>")
    typed = "".join(chapter.itertext())
    mark_opening(chapter)
    mark_opening(chapter)
    marked = [each.get("class") for each in chapter.iter("p") if "opening" in each.get("class", "")]
    assert marked == ([kind] if kind else [])
    assert [span.text for span in chapter.iter("span")] == ([words] if words else [])
    assert "".join(chapter.itertext()) == typed
