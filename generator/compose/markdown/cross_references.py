"""The places in a book that can be referred to, and finding them by the names that authors use."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from generator.compose.markdown.manuscript import Manuscript, ProseError
from generator.compose.markdown.typography import unshield
from generator.document.tree import plain_text
from generator.document.vocabulary import HEADINGS
from generator.limits import PROBLEMS
from generator.model.chapter import Chapter
from generator.text.near_misses import did_you_mean, misspelt, near_miss

_REFERENCE = re.compile(r"(?:(?:\./)?([^:#/]*)\.md)?(?:#(.*))?", re.IGNORECASE)
_SITE_PAGE = re.compile(r"(?:\.{0,2}/|[^:/.]+/)*+([^:/.]*)(?:\.md|\.html?)?", re.IGNORECASE)

# Where several targets share a name, a link leads to the one of lowest rank.
_CHAPTER, _HEADING, _GLOSSARY_ENTRY = range(3)


class Referent(NamedTuple):
    """A chapter, heading, figure or glossary entry that a link can lead to."""

    id: str
    title: str
    chapter: str  # the id of the chapter that holds it
    rank: int = _CHAPTER


def site_page(href: str) -> tuple[str, str] | None:
    """Return the page and heading of a link to elsewhere in the author's web site or notes, or else None."""
    if href.startswith("#heading=h."):  # Google Docs' own name for a heading, which its export leaves out
        return "", ""
    path, _, heading = unquote(href).partition("#")
    page = _SITE_PAGE.fullmatch(path.rstrip("/")) if "/" in path or path.endswith(".html") else None
    return (page[1], heading) if page and not is_reference(href) else None


def is_reference(href: str) -> bool:
    """Tell whether a link's address has the form `chapter.md`, `#heading` or `chapter.md#heading`."""
    return bool(href and _REFERENCE.fullmatch(href))


def _name(words: str) -> str:
    """Reduce words to the form in which names are compared: lower case, and joined by hyphens."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", normalize("NFC", words).casefold())))


class Targets:
    """All that the links of one book can lead to."""

    def __init__(self, chapters: Iterable[Chapter]) -> None:
        self._ids: Counter[str] = Counter()
        self._chapters: dict[str, Referent] = {}  # by id
        self._files: dict[str, Referent] = {}  # the chapters, by every name that a link may give their files
        self._named: defaultdict[str, list[Referent]] = defaultdict(list)
        # These three are keyed by a chapter's id and a name within that chapter.
        self._local: dict[tuple[str, str], Referent] = {}
        self._github_names: dict[tuple[str, str], Referent] = {}
        self._repeats: Counter[tuple[str, str]] = Counter()
        self._failed_searches = 0
        for chapter in chapters:
            self.of(chapter)

    def of(self, chapter: Chapter) -> Referent:
        """Return the target that is the chapter itself, and add it if it is new.

        Its id becomes a web address, so it comes from the present title. The file's name may be an old one.
        """
        if chapter.id not in self._chapters:
            target = Referent(self._new_id(f"chapter {chapter.title}"), chapter.title, chapter.id)
            self._chapters[chapter.id] = target
            stem = _name(chapter.place.file.rpartition("/")[2].rpartition(".")[0] or chapter.id)
            self._files[stem] = target
            self._repeats[chapter.id, _name(chapter.title)] = 1
            for name in {stem, _name(chapter.id), re.sub(r"^\d+-", "", stem), _name(chapter.title)}:
                self._files.setdefault(name, target)
                self._named[name].append(target)
        return self._chapters[chapter.id]

    def add_all(self, chapter: Chapter, manuscript: Manuscript) -> None:
        """Add the headings, figures, glossary entries and anchors of a manuscript, and give each its id."""
        for element, labels in manuscript.labels.items():
            title = unshield(element.get("title") or element.get("alt") or plain_text(element))
            if element.tag in HEADINGS and not title:
                continue
            if element.tag not in (*HEADINGS, "img", "dt"):
                title = labels[0]
            rank = _GLOSSARY_ENTRY if element.tag == "dt" else _HEADING
            element.set("id", self.add(chapter, title, labels, rank))

    def add(self, chapter: Chapter, title: str, labels: Sequence[str], rank: int = _HEADING) -> str:
        """Add one target, known by its labels or else by its title, and return its id."""
        names = list(dict.fromkeys(map(_name, labels or [title])))
        id = self._new_id(f"{self.of(chapter).id} {names[0] or 'part'}")
        target = Referent(id, title, chapter.id, rank)
        for name in names:
            self._named[name].append(target)
            self._local.setdefault((chapter.id, name), target)
        # GitHub drops punctuation from a heading, and numbers those that repeat.
        words, github = _name(title), _name(re.sub(r"[^\w\s-]", "", title))
        count = self._repeats[chapter.id, words]
        self._repeats[chapter.id, words] += 1
        for name in (words, github):
            self._github_names.setdefault((chapter.id, f"{name}-{count}" if count else name), target)
        return id

    def find_page(self, page: str, heading: str, chapter: Chapter) -> Referent | None:
        """Find where a link to a page of the author's notes leads, or None if that is outside the book."""
        if not (home := self._files.get(_name(page)) if page else self.of(chapter)):
            return None
        key = home.chapter, _name(heading)
        if heading and (found := self._local.get(key) or self._github_names.get(key)):
            return found
        return home if page else None

    def find(self, href: str, chapter: Chapter) -> Referent:
        """Find where a link in this chapter leads. Raise ProseError if that is nowhere, or is in doubt."""
        file, name = (_name(part or "") for part in _REFERENCE.findall(unquote(href))[0])
        if file and file not in self._files:
            raise self._absent(f"there is no chapter “{href.partition('#')[0]}”", "{}.md", file, self._files)
        home = self._files[file] if file else self.of(chapter)
        if not name:
            return home
        local = self._local.get((home.chapter, name))
        if local and (file or local.rank == _HEADING):
            return local
        found = [target for target in self._named.get(name, ()) if not file or target == home]
        if not found and (by_github_name := self._github_names.get((home.chapter, name))):
            return by_github_name
        if not found:
            names = (known for id, known in self._local if id == home.chapter) if file else self._named
            raise self._absent(f"the cross-reference “{href}” leads nowhere", "#{}", name, names)
        best = min(found, key=lambda target: target.rank)
        rivals = [other for other in found if other.rank == best.rank and other.chapter != best.chapter]
        if rivals:
            message = f"“{href}” could be in {best.chapter} or in {rivals[0].chapter}"
            raise ProseError(message, f"name the chapter, as in {best.chapter}.md#{name}")
        return best

    def _absent(self, message: str, form: str, name: str, known: Iterable[str]) -> ProseError:
        """Make the error for a link that leads nowhere. `form` shows how to write a name as an address.

        A misspelt name is a mistake. Any other link only gets a warning, since it may lead to a part of
        the author's notes that is not in the book.
        """
        self._failed_searches += 1
        names = list(known) if self._failed_searches <= PROBLEMS else []  # each search reads every heading
        if meant := misspelt(name, names):
            return ProseError(message, did_you_mean(form.format(meant)))
        meant = near_miss(name, names)
        hint = did_you_mean(form.format(meant)) if meant else "mend the link, or take it out"
        return ProseError(f"{message}, so only its words are printed", hint, warning=True)

    def _new_id(self, words: str) -> str:
        """Make an unused id from words. It is plain ASCII, since it may end up in a URL or a file's name."""
        id = _name(normalize("NFKD", words).encode("ascii", "ignore").decode())[:80]
        self._ids[id] += 1
        return id if self._ids[id] == 1 else f"{id}_{self._ids[id]}"


@dataclass
class ChapterLinks:
    """Follows the links of one manuscript in a chapter, and reports those that lead nowhere."""

    targets: Callable[[], Targets]  # it is called only for a link, since it may have to read the whole book
    chapter: Chapter
    manuscript: Manuscript
    notes: str  # how the ids of the manuscript's footnotes start
    is_whole: bool = True  # whether all of the book could be read, so that its links can be judged
    only_warn: bool = False

    def find(self, href: str) -> Referent | None:
        """Find where an address leads. If it is nowhere, report that and return None."""
        if page := site_page(href):
            return self.find_page(*page)
        if not self.is_whole:
            return None
        try:
            return self.targets().find(href, self.chapter)
        except ProseError as error:
            warning = error.warning or self.only_warn
            for place in self.manuscript.places_of(href):
                self.manuscript.report(place, error.message, error.hint, warning=warning)
            return None

    def find_page(self, page: str, heading: str) -> Referent | None:
        """Find a page of the author's notes and a heading on it, or return None if it is not in the book."""
        return self.targets().find_page(page, heading, self.chapter)
