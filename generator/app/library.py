"""Where the GM's campaigns are: the recent ones, and the folder in which new ones are made."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, islice
from math import inf
from pathlib import Path
from secrets import compare_digest
from typing import NamedTuple

from generator.app.bookmark import Bookmark, recent
from generator.problems import Refusal
from generator.sources.folder.content_index import ContentIndex
from generator.sources.folder.root import find_root
from generator.sources.report import Report
from generator.sources.settings_files import read_settings
from generator.text.slugs import file_name, slug

_MOST_RECENT = 12
_MOST_IN_FOLDER = 200


class KnownCampaign(NamedTuple):
    """A campaign that the GM can switch to."""

    root: Path
    title: str


@dataclass
class Library:
    """The campaigns that one run of the app can open. Each has an address of its own."""

    bookmarks: Path  # the folder that holds the bookmarks
    folder: Path  # where new campaigns go
    is_chosen: bool = False  # whether the GM chose that folder, so that it may itself become the campaign
    _given_out: dict[Path, Bookmark] = field(default_factory=dict)

    def bookmark(self, root: Path) -> Bookmark:
        """Return a campaign's bookmark, which stays the same for this run even if it cannot be saved."""
        return self._given_out.setdefault(root, Bookmark.read(self.bookmarks, root))

    def folder_with_key(self, key: str) -> Path | None:
        """Return the folder of the campaign whose address has this key, if there is one."""
        known = (*self._given_out.values(), *recent(self.bookmarks))
        return next((each.folder for each in known if compare_digest(each.key.encode(), key.encode())), None)

    def recent_roots(self) -> list[Path]:
        """List the folders of the campaigns that were opened lately, the last one first."""
        return [each.folder for each in recent(self.bookmarks) if is_campaign(each.folder)][:_MOST_RECENT]

    def campaigns(self) -> list[KnownCampaign]:
        """List the recent campaigns, and then any others in the folder for new ones."""
        in_folder = []
        with suppress(OSError):
            found = islice(self.folder.glob("[!.]*/content/campaign.yaml"), _MOST_IN_FOLDER)
            in_folder = sorted(Path(os.path.realpath(path.parents[1])) for path in found)
        return [
            KnownCampaign(root, _title(root)) for root in dict.fromkeys([*self.recent_roots(), *in_folder])
        ]

    def free_folder(self, title: str) -> Path:
        """Return a folder that is named after a new campaign, and is not there yet."""
        name = file_name(slug(title))
        paths = (self.folder / (name if number == 1 else f"{name}-{number}") for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))


def starting_point(start: Path, was_named: bool, bookmarks: Path, usual_folder: Path) -> tuple[Path, Library]:
    """Return the folder that the app opens on when it is run in `start`, and its library.

    In a campaign, that campaign opens. A folder that is empty or `was_named` is taken as the place for new
    campaigns. From anywhere else, the last campaign opens.
    """
    start, library = Path(os.path.realpath(start)), Library(bookmarks, Path(os.path.realpath(usual_folder)))
    with suppress(Refusal):
        return find_root(start), library
    if was_named or is_empty(start):
        return start, Library(bookmarks, start, is_chosen=True)
    return next(iter(library.recent_roots()), library.folder), library


def is_campaign(folder: Path) -> bool:
    return os.path.isdir(folder / "content")  # noqa: PTH112 - pathlib's raises where we may not look


def is_empty(folder: Path) -> bool:
    """Return whether a folder has nothing in it but hidden files."""
    return not any(folder.glob("[!.]*"))


def _title(root: Path) -> str:
    """Return a campaign's title, or its folder's name if its settings cannot be read."""
    with suppress(Refusal, OSError):
        report = Report(most=inf)
        settings = read_settings(root, ContentIndex(root, report).file("campaign"), report)
        if "title" in settings.model_fields_set:
            return settings.title
    return root.name
