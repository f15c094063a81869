"""Keeping the links to a chapter whole when it is renamed or deleted."""

import re
from pathlib import PurePosixPath

from generator.model.chapter import Chapter
from generator.text.slugs import slug

_LINK = re.compile(
    r"(?<!!)\[(?P<words>[^\[\]]*)\]\((?:(?:\./)?(?P<file>[^()#/\s]+)\.md)?(?:#(?P<heading>[^()\s]*))?\)"
)
_WIKI_LINK = re.compile(
    r"(?<!!)\[\[(?P<title>[^\[\]|#]+)(?P<heading>#[^\[\]|]*)?(?:\|(?P<words>[^\[\]]*))?\]\]"
)


def with_links_renamed(text: str, chapter: Chapter, title: str) -> str:
    """Return the text with each link that names the chapter by its old title made to name its file or new title."""
    stem, old = PurePosixPath(chapter.place.file).stem, slug(chapter.title)

    def link(found: re.Match[str]) -> str:
        if slug(found["file"] or found["heading"] or "") != old or old in _lasting_names(chapter):
            return found[0]
        heading = f"#{found['heading']}" if found["file"] and found["heading"] else ""
        return f"[{found['words']}]({slug(stem)}.md{heading})"

    def wiki_link(found: re.Match[str]) -> str:
        return found[0].replace(found["title"], title, 1) if slug(found["title"]) == old else found[0]

    return _WIKI_LINK.sub(wiki_link, _LINK.sub(link, text))


def without_links(text: str, chapter: Chapter) -> str:
    """Return the text with each link to the chapter replaced by the words that it showed."""
    names = {*_lasting_names(chapter), slug(chapter.title)}

    def words_of(found: re.Match[str], target: str) -> str:
        return (found["words"] or chapter.title) if slug(target) in names else found[0]

    text = _LINK.sub(lambda found: words_of(found, found["file"] or found["heading"] or ""), text)
    return _WIKI_LINK.sub(lambda found: words_of(found, found["title"]), text)


def _lasting_names(chapter: Chapter) -> set[str]:
    """Return the names by which a link finds the chapter, whatever its title is."""
    stem = slug(PurePosixPath(chapter.place.file).stem)
    return {stem, re.sub(r"^\d+-", "", stem), slug(chapter.id)}
