"""The places in a book that can be referred to, and finding them by the names that authors use."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import unquote

from generator.compose.prose.draft import Mistake
from generator.model.chapter import Chapter
from generator.problems import suggest

_REFERENCE = re.compile(r"(?:(?:\./)?([^:#/]*)\.md)?(?:#(.*))?", re.IGNORECASE)


class Target(NamedTuple):
    id: str
    title: str
    chapter: str
    rank: int = 0  # among namesakes the lowest wins: a chapter, a heading or figure, a glossary entry


def is_reference(href: str) -> bool:
    return bool(href and _REFERENCE.fullmatch(href))


def _name(words: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", normalize("NFC", words).casefold())))


class Targets:
    def __init__(self, chapters: Iterable[Chapter]) -> None:
        self._ids: Counter[str] = Counter()
        self._named: defaultdict[str, list[Target]] = defaultdict(list)
        self._local: dict[tuple[str, str], Target] = {}
        self._files: dict[str, Target] = {}
        self._chapters: dict[str, Target] = {}
        for chapter in chapters:
            self.of(chapter)

    def of(self, chapter: Chapter) -> Target:
        if chapter.id not in self._chapters:
            target = Target(self._new_id(f"chapter {chapter.id}"), chapter.title, chapter.id)
            self._chapters[chapter.id] = target
            stem = _name(chapter.place.file.rpartition("/")[2].rpartition(".")[0] or chapter.id)
            self._files[stem] = target
            for name in {stem, _name(chapter.id), re.sub(r"^\d+-", "", stem), _name(chapter.title)}:
                self._files.setdefault(name, target)
                self._named[name].append(target)
        return self._chapters[chapter.id]

    def add(self, chapter: Chapter, title: str, label: str, rank: int) -> str:
        """The id for a heading, figure or glossary entry."""
        name = _name(label or title)
        target = Target(self._new_id(f"{self.of(chapter).id} {name or 'part'}"), title, chapter.id, rank)
        self._named[name].append(target)
        self._local.setdefault((chapter.id, name), target)
        return target.id

    def find(self, href: str, chapter: Chapter) -> Target:
        file, name = (_name(part or "") for part in _REFERENCE.findall(unquote(href))[0])
        if file and file not in self._files:
            files = [f"{known}.md" for known in self._files]
            raise Mistake(f"there is no chapter “{href.partition('#')[0]}”", suggest(f"{file}.md", files))
        home = self._files[file] if file else self.of(chapter)
        local = self._local.get((home.chapter, name))
        if not name or (local and (file or local.rank == 1)):
            return local if name and local else home
        found = [target for target in self._named.get(name, ()) if not file or target == home]
        if not found:
            names = [known for id, known in self._local if id == home.chapter] if file else self._named
            raise Mistake(
                f"the cross-reference “{href}” leads nowhere", suggest(f"#{name}", (f"#{n}" for n in names))
            )
        best = min(found, key=lambda target: target.rank)
        if rival := next((t for t in found if t.rank == best.rank and t.chapter != best.chapter), None):
            message = f"“{href}” could be in {best.chapter} or in {rival.chapter}"
            raise Mistake(message, f"name the chapter, as in {best.chapter}.md#{name}")
        return best

    def _new_id(self, words: str) -> str:
        """Plain ASCII, since an id may end up in a URL or a file's name."""
        id = _name(normalize("NFKD", words).encode("ascii", "ignore").decode())[:80]
        self._ids[id] += 1
        return id if self._ids[id] == 1 else f"{id}_{self._ids[id]}"
