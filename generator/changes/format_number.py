"""Raising the format number in campaign.yaml, once no adventure of the older format is left."""

from pathlib import Path

from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.versions import Cause
from generator.model.settings import FORMAT, Settings
from generator.problems import Place, Refusal
from generator.sources.adventure.format_gate import needs_review, old_documents
from generator.sources.folder.content_index import ContentIndex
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
    """Return campaign.yaml's path with its text in the current format, or nothing if it is in that format already."""
    report = Report(most=float("inf"))
    index = ContentIndex(root, report)
    file = index.file("campaign")
    if not file or read_settings(root, file, report).format >= FORMAT:
        return {}
    settings = ItemKeys(file, open_text(root, file).text).with_value([(Settings, "format")], FORMAT)
    return {file: settings}
