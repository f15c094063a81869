"""Finding which files of a campaign hold what."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from generator import limits
from generator.files import is_inside
from generator.problems import Place, Refusal
from generator.sources.report import Report, too_many
from generator.sources.source import MARKDOWN, YAML
from generator.text.names import squeeze
from generator.text.near_misses import did_you_mean, misspelt
from generator.text.plain import composed

FOLDERS = ("characters", "encounters", "foes", "sessions", "handouts", "guide", "tables")
FILES = {"campaign": ".yaml", "rules": ".yaml", "house-rules": ".md"}

_KNOWN = {squeeze(name): name for name in (*FOLDERS, *FILES)}
_DROPPING = re.compile(r"[.#~]|.*(~|\.(bak|orig|swp|tmp))$|(thumbs\.db|desktop\.ini|__macosx)$", re.I)
_ALMOST_READ = re.compile(r".*\.((ya?ml|md)\.\w+|ya?m|ya?l|ymal|yalm)$", re.IGNORECASE)
_WRITING = re.compile(r"[^.]*$|.*\.(txt|json|toml|csv|rtf|docx?|odt|html?)$", re.IGNORECASE)
_DIGITS = re.compile(r"(\d+)")


def natural(name: str) -> list[str | int]:
    """Return a sorting key that puts `2-x` before `10-x`."""
    parts = _DIGITS.split(composed(name).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


class ContentIndex:
    """The files and folders in content/, by what they hold. `characters.yaml` serves as well as `characters/`."""

    def __init__(self, root: Path, report: Report) -> None:
        self.root, self.report = root, report
        self._entries = defaultdict[str, list[tuple[str, bool]]](list)
        self._walked = set[str]()
        if os.path.lexists(root / "content"):
            for path, is_folder in self._listing("content"):
                self._add(path, is_folder)
        for folder in FOLDERS:
            if (root / folder).is_dir() and not self._entries[folder]:
                report.add(Place(folder).problem("is not read", "move it into content/", warning=True))

    def file(self, name: str) -> str | None:
        """Return the path of a single file such as "campaign" or "rules", or None if there is none."""
        paths = [path for path, _ in self._entries[name]]
        for other in paths[1:]:
            self.report.add(Place(other).problem(f"{paths[0]} is here as well", "keep one of them"))
        return paths[0] if paths else None

    def files(self, folder: str) -> list[str]:
        """Return the path of every YAML and Markdown file in a folder of items, in natural order."""
        found = [file for entry in self._entries[folder] for file in self._within(*entry)]
        if folder != "guide":
            found = [file for file in found if not file.endswith("/README.md")]
        if len(found) > limits.ITEMS:
            raise Refusal(too_many(Place(f"content/{folder}")))
        return found

    def _add(self, path: str, is_folder: bool) -> None:
        """Note what an entry of content/ holds, or report it if its name seems to be a slip."""
        name = path.removeprefix("content/")
        if name.startswith("_"):
            return
        stem = squeeze(name if is_folder else name.partition(".")[0])
        # Strict, as notes may have any name.
        meant = _KNOWN.get(stem) or misspelt(stem, _KNOWN.values(), likeness=0.8) or ""
        suffixes = {".yaml": YAML, ".md": MARKDOWN}.get(FILES.get(meant, ""), YAML + MARKDOWN)
        fits = meant in FOLDERS if is_folder else name.lower().endswith(suffixes) and name.count(".") == 1
        if stem in _KNOWN and fits:
            self._entries[meant].append((path, is_folder))
        elif meant and (self._holds_items(path) if is_folder else _is_writing(name)):
            proper = meant + FILES.get(meant, "/")
            message = "is not a name that a campaign uses, so it would be left out"
            self.report.add(Place(path).problem(message, did_you_mean(proper)))
        elif self._holds_items(path) if is_folder else name.lower().endswith(YAML):
            hint = f"items go in {', '.join(FOLDERS)}; start its name with _ if it is only notes"
            self.report.add(Place(path).problem("is not read", hint, warning=True))

    def _holds_items(self, folder: str) -> bool:
        return any(path.lower().endswith(YAML + MARKDOWN) for path, _ in self._listing(folder))

    def _within(self, path: str, is_folder: bool) -> Iterator[str]:
        """Yield every readable file at or below a path, and report those that look meant to be read but are not."""
        name = path.rpartition("/")[2]
        if is_folder:
            if (real := os.path.realpath(self.root / path)) not in self._walked:  # a link may run in a ring
                self._walked.add(real)
                for entry in self._listing(path):
                    yield from self._within(*entry)
        elif name.lower().endswith(YAML + MARKDOWN):
            yield path
        elif _is_writing(name):
            hint = "end its name in .yaml or .md"
            self.report.add(Place(path).problem("is not read", hint, warning=not _ALMOST_READ.match(name)))

    def _listing(self, folder: str) -> list[tuple[str, bool]]:
        """Return each entry of a folder, with whether it is a folder too. Hidden and backup files are left out."""
        if not self._stays_inside(folder):
            return []
        try:
            with os.scandir(self.root / folder) as scan:
                found = [
                    (natural(entry.name.rpartition(".")[0] or entry.name), entry.name, entry.is_dir())
                    for entry in scan
                    if not _DROPPING.match(entry.name) and self._is_usable(folder, entry)
                ]
        except OSError as error:
            hint = "check that it is a folder, and that you may open it"
            self.report.add(Place(folder).problem(f"cannot be read ({error.strerror})", hint))
            return []
        return [(f"{folder}/{name}", is_folder) for _, name, is_folder in sorted(found)]

    def _is_usable(self, folder: str, entry: os.DirEntry[str]) -> bool:
        """Return whether an entry is a real file or folder, and report a link that is broken or leads outside."""
        if entry.is_symlink():
            path = f"{folder}/{entry.name}"
            if not Path(entry).exists():
                self.report.add(Place(path).problem("is a link to nothing", "mend or delete it"))
                return False
            if path.lower().endswith(YAML + MARKDOWN) and not self._stays_inside(path):
                return False
        return entry.is_file() or entry.is_dir()

    def _stays_inside(self, path: str) -> bool:
        """Return whether a path stays inside the campaign, and report it if it does not."""
        inside = is_inside(self.root, self.root / path)
        if not inside:
            hint = "put a copy here in place of the link"
            self.report.add(Place(path).problem("is a link to something outside the campaign", hint))
        return inside


def _is_writing(name: str) -> bool:
    """Return whether a file's name suggests something written, and not a picture or a font."""
    return name.lower().endswith(YAML + MARKDOWN) or bool(_ALMOST_READ.match(name) or _WRITING.match(name))
