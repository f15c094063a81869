"""Bringing all of a campaign but its adventures to the current format."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from generator.bundled import BUNDLED
from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.versions import Cause
from generator.model.settings import FORMAT, Settings
from generator.problems import Place, Refusal
from generator.sources.adventure.format_gate import needs_review, old_documents
from generator.sources.content_index import ContentIndex
from generator.sources.guard import meant_for_players
from generator.sources.report import Report
from generator.sources.settings_files import read_settings


def current_format_file(root: Path) -> dict[str, str]:
    """Return the files that bring a campaign to the current format, if it has no adventure to review first.

    Write these along with any new adventure, which would otherwise be taken for one of the older format.
    """
    settings = with_current_format(root)
    return {} if settings and old_documents(root) else settings


def require_current_format(root: Path) -> None:
    """Bring a campaign to the current format, or refuse if its adventures must be reviewed first."""
    if old := old_documents(root):
        raise Refusal(*(needs_review(Place(file)) for file in old))
    for file, text in with_current_format(root).items():
        save_text(root, file, text, Cause.UPGRADE)


def with_current_format(root: Path) -> dict[str, str]:
    """Return the new text of campaign.yaml and of any standard chapter that must change, by file. Write nothing."""
    report = Report(most=float("inf"))
    index = ContentIndex(root, report)
    file = index.file("campaign")
    if not file or read_settings(root, file, report).format >= FORMAT:
        return {}
    settings = ItemKeys(file, open_text(root, file).text).with_value([(Settings, "format")], FORMAT)
    return {file: settings, **dict(_standard_chapters(root, index.files("guide")))}


def _standard_chapters(root: Path, files: list[str]) -> Iterator[tuple[str, str]]:
    """Yield each chapter that has the standard guide's own “GM:” lines, with those escaped as the guide now has them.

    Any other label is left for the guard to ask about, since it may really be private.
    """
    guide = (BUNDLED / "content" / "guide").glob("*.md")
    standard = {line for path in guide for line in path.read_text(encoding="utf-8").split("\n")}
    for file in files:
        with suppress(Refusal):  # it is reported when the campaign is read
            text = open_text(root, file).text
            lines = [
                new if (new := meant_for_players(line)) in standard else line for line in text.split("\n")
            ]
            if "\n".join(lines) != text:
                yield file, "\n".join(lines)
