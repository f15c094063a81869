"""This module lists the tags that a template may write, with what each may hold and its attributes."""

from typing import NamedTuple


class TagRule(NamedTuple):
    holds: frozenset[str]
    attributes: frozenset[str]


TEXT = "#text"
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_INLINE = f"{TEXT} em strong del u mark sup sub code span a br dots pageref folio footnote term"
_BLOCKS = (
    f"{' '.join(HEADINGS)} p pre blockquote hr ul ol dl table figure img svg box columns flow blank fill "
    "spacer pagebreak strip turn spinner ruler target contents index"
)
_ANY = f"{_INLINE} {_BLOCKS}"
INLINE = frozenset(_INLINE.split())


def _tag(holds: str = "", attributes: str = "") -> TagRule:
    return TagRule(frozenset(holds.split()), frozenset(f"class id {attributes}".split()))


VOCABULARY: dict[str, TagRule] = {
    # Paper
    "document": _tag("section deck", "title lang author publisher isbn duplex"),
    "section": _tag(f"header footer {_BLOCKS}", "turned fit start folios share"),
    "deck": _tag("card back", "size backs right down start"),
    "card": _tag(f"header footer {_BLOCKS}"),
    "back": _tag(_BLOCKS),
    "header": _tag(_ANY, "on"),
    "footer": _tag(_ANY, "on"),
    # XHTML
    **dict.fromkeys(HEADINGS, _tag(_INLINE, "label field value")),
    "p": _tag(_INLINE, "field value"),
    "pre": _tag(_INLINE),
    "blockquote": _tag(_ANY),
    "hr": _tag(),
    "ul": _tag("li"),
    "ol": _tag("li", "start"),
    "li": _tag(_ANY, "mark"),
    "dl": _tag("dt dd"),
    "dt": _tag(_INLINE),
    "dd": _tag(_ANY),
    "table": _tag("thead tbody tr fill"),
    "thead": _tag("tr"),
    "tbody": _tag("tr fill"),
    "tr": _tag("th td"),
    "th": _tag(_ANY, "align colspan"),
    "td": _tag(_ANY, "align colspan field value"),
    "figure": _tag("p img svg figcaption"),
    "figcaption": _tag(_INLINE),
    "img": _tag("", "src alt"),
    **dict.fromkeys(("em", "strong", "del", "u", "mark", "sup", "sub"), _tag(_INLINE)),
    "code": _tag(TEXT),
    "span": _tag(_INLINE),
    "a": _tag(_INLINE, "href"),
    "br": _tag(),
    # SVG
    "svg": _tag("path text", "width height alt"),
    "path": _tag("", "d"),
    "text": _tag(TEXT, "x y"),
    # Layout
    "box": _tag(_ANY, "field value drop instead"),
    "columns": _tag("column"),
    "column": _tag(_ANY),
    "flow": _tag(_BLOCKS),
    "fill": _tag(f"tr {_BLOCKS}", "least most"),
    "spacer": _tag(),
    "pagebreak": _tag(),
    "turn": _tag(_BLOCKS),
    # For the pencil and the scissors
    "blank": _tag(_INLINE, "field value"),
    "dots": _tag("", "count filled free field"),
    "strip": _tag("cell"),
    "cell": _tag(TEXT),
    "spinner": _tag("cell"),
    "ruler": _tag("", "length unit"),
    "target": _tag("", "reach right down"),
    # Books
    "contents": _tag("", "depth"),
    "index": _tag(),
    "pageref": _tag("", "to"),
    "folio": _tag(),
    "footnote": _tag(_INLINE, "repeats"),
    "term": _tag(_INLINE, "entry"),
}

# A writer adds these parts by itself, and a theme may style them: words that stand outside any paragraph,
# a list's bullet, a drop cap, one footnote, the box of footnotes, and cut marks.
PARTS = ("words", "marker", "initial", "note", "notes", "cut")
