"""The places in a book that a link can lead to."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote
from xml.etree.ElementTree import Element

_WEB = re.compile(r"((?:https?|ftps?)://[^/?#]*|mailto:)(.*)", re.IGNORECASE)
_STRAY_PERCENT = re.compile(r"%(?![0-9a-fA-F]{2})")


class UniqueNames:
    """A source of names that are safe in a URL and on any disk, which gives each name only once."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._given = Counter(taken)

    def new(self, wish: str) -> str:
        """Return `wish` in plain lower-case ASCII, with a number added if that name has been given out before."""
        name = re.sub(r"[^a-z0-9_]+", "-", wish.lower()).strip("-")[:90] or "part"
        self._given[name] += 1
        return name if self._given[name] == 1 else f"{name}--{self._given[name]}"


class LinkTarget(NamedTuple):
    """The address of a place in the book, and the title of what is there."""

    href: str
    title: str


class Mention(NamedTuple):
    """One place where an entry of the index is mentioned. The anchor's title is the heading that it stands under."""

    entry: str
    anchor: LinkTarget


class Anchors:
    """The targets and the links of a book. A link may lead forwards, so they are matched after the last page."""

    def __init__(self) -> None:
        self.ids = UniqueNames()
        self.known: dict[str, LinkTarget] = {}  # by the document's own ids
        self.links: list[tuple[Element, str]] = []

    def resolve_links(self) -> None:
        """Give each link its address. A link that leads nowhere is left as words, as it is on paper."""
        for link, href in self.links:
            anchor = self.known.get(href[1:]) if href.startswith("#") else _on_the_web(href)
            if not anchor:
                link.tag = "span"
                continue
            if link.tag == "a":
                link.set("href", anchor.href)
            if not link.text and not len(link):
                link.text = anchor.title


def _on_the_web(href: str) -> LinkTarget | None:
    """Return a web or mail address with its odd characters encoded, or None for any other address."""
    if not (address := _WEB.fullmatch(href)):
        return None
    parts = _STRAY_PERCENT.sub("%25", address[2]).split("#", 1)
    return LinkTarget(address[1] + "#".join(quote(part, "%/?:@!$&'()*+,;=") for part in parts), href)
