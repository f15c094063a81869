"""The places in a book that can be referred to, and finding them by the names that authors use."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from generator.compose.markdown.manuscript import ProseError
from generator.limits import PROBLEMS
from generator.model.chapter import Chapter
from generator.text.near_misses import did_you_mean, misspelt, near_miss

_REFERENCE = re.compile(r"(?:(?:\./)?([^:#/]*)\.md)?(?:#(.*))?", re.IGNORECASE)
_SITE_PAGE = re.compile(r"(?:\.{0,2}/|[^:/.]+/)*+([^:/.]*)(?:\.md|\.html?)?", re.IGNORECASE)


class Referent(NamedTuple):
    id: str
    title: str
    chapter: str
    rank: int = 0  # among namesakes the lowest wins: a chapter, a heading or figure, a glossary entry


def site_page(href: str) -> tuple[str, str] | None:
    """The page and heading of a link to elsewhere in the author's web site or notes."""
    if href.startswith("#heading=h."):  # Google Docs' own name for a heading, which its export leaves out
        return "", ""
    path, _, heading = unquote(href).partition("#")
    page = _SITE_PAGE.fullmatch(path.rstrip("/")) if "/" in path or path.endswith(".html") else None
    return (page[1], heading) if page and not is_reference(href) else None


def is_reference(href: str) -> bool:
    return bool(href and _REFERENCE.fullmatch(href))


def _name(words: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", normalize("NFC", words).casefold())))


class Targets:
    def __init__(self, chapters: Iterable[Chapter]) -> None:
        self._ids: Counter[str] = Counter()
        self._named: defaultdict[str, list[Referent]] = defaultdict(list)
        self._local: dict[tuple[str, str], Referent] = {}
        self._aliases: dict[tuple[str, str], Referent] = {}
        self._repeats: Counter[tuple[str, str]] = Counter()
        self._files: dict[str, Referent] = {}
        self._chapters: dict[str, Referent] = {}
        self._searches = 0
        for chapter in chapters:
            self.of(chapter)

    def of(self, chapter: Chapter) -> Referent:
        if chapter.id not in self._chapters:
            target = Referent(self._new_id(f"chapter {chapter.id}"), chapter.title, chapter.id)
            self._chapters[chapter.id] = target
            stem = _name(chapter.place.file.rpartition("/")[2].rpartition(".")[0] or chapter.id)
            self._files[stem] = target
            self._repeats[chapter.id, _name(chapter.title)] = 1
            for name in {stem, _name(chapter.id), re.sub(r"^\d+-", "", stem), _name(chapter.title)}:
                self._files.setdefault(name, target)
                self._named[name].append(target)
        return self._chapters[chapter.id]

    def add(self, chapter: Chapter, title: str, labels: list[str], rank: int) -> str:
        """The id for a heading, figure, glossary entry or anchor."""
        names = [_name(label) for label in labels or [title]]
        target = Referent(
            self._new_id(f"{self.of(chapter).id} {names[0] or 'part'}"), title, chapter.id, rank
        )
        for name in names:
            self._named[name].append(target)
            self._local.setdefault((chapter.id, name), target)
        # GitHub drops punctuation from a heading, and numbers those that repeat.
        words, github = _name(title), _name(re.sub(r"[^\w\s-]", "", title))
        count = self._repeats[chapter.id, words]
        self._repeats[chapter.id, words] += 1
        for name in (words, github):
            self._aliases.setdefault((chapter.id, f"{name}-{count}" if count else name), target)
        return target.id

    def page(self, page: str, heading: str, chapter: Chapter) -> Referent | None:
        """For a link that may well lead to a page outside the book."""
        if not (home := self._files.get(_name(page)) if page else self.of(chapter)):
            return None
        key = home.chapter, _name(heading)
        return (heading and (self._local.get(key) or self._aliases.get(key))) or (home if page else None)

    def find(self, href: str, chapter: Chapter) -> Referent:
        file, name = (_name(part or "") for part in _REFERENCE.findall(unquote(href))[0])
        if file and file not in self._files:
            raise self._absent(f"there is no chapter “{href.partition('#')[0]}”", "{}.md", file, self._files)
        home = self._files[file] if file else self.of(chapter)
        local = self._local.get((home.chapter, name))
        if not name or (local and (file or local.rank == 1)):
            return local if name and local else home
        found = [target for target in self._named.get(name, ()) if not file or target == home]
        if not found and (alias := self._aliases.get((home.chapter, name))):
            return alias
        if not found:
            names = (known for id, known in self._local if id == home.chapter) if file else self._named
            raise self._absent(f"the cross-reference “{href}” leads nowhere", "#{}", name, names)
        best = min(found, key=lambda target: target.rank)
        if rival := next((t for t in found if t.rank == best.rank and t.chapter != best.chapter), None):
            message = f"“{href}” could be in {best.chapter} or in {rival.chapter}"
            raise ProseError(message, f"name the chapter, as in {best.chapter}.md#{name}")
        return best

    def _absent(self, message: str, form: str, name: str, known: Iterable[str]) -> ProseError:
        """A misspelt name is an error. Any other link may be to a part of the author's notes that is not here."""
        self._searches += 1
        names = list(known) if self._searches <= PROBLEMS else []  # each is a search through every heading
        if meant := misspelt(name, names):
            return ProseError(message, did_you_mean(form.format(meant)))
        meant = near_miss(name, names)
        hint = did_you_mean(form.format(meant)) if meant else "mend the link, or take it out"
        return ProseError(f"{message}, so only its words are printed", hint, warning=True)

    def _new_id(self, words: str) -> str:
        """Plain ASCII, since an id may end up in a URL or a file's name."""
        id = _name(normalize("NFKD", words).encode("ascii", "ignore").decode())[:80]
        self._ids[id] += 1
        return id if self._ids[id] == 1 else f"{id}_{self._ids[id]}"
