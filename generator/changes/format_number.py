"""Raising the `format` in campaign.yaml to the current one."""

from pathlib import Path

from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text
from generator.model.settings import FORMAT, Settings
from generator.sources.adventure.format_gate import old_documents
from generator.sources.content_index import ContentIndex
from generator.sources.report import Report
from generator.sources.settings_files import read_settings


def current_format_file(root: Path) -> dict[str, str]:
    """Return campaign.yaml with the current format, if it has an older one and nothing else need change.

    Write this along with any new adventure, which would otherwise be taken for one of the older format.
    """
    settings = with_current_format(root)
    return {} if settings and old_documents(root) else settings


def with_current_format(root: Path) -> dict[str, str]:
    """Return the new text of campaign.yaml by its file's name, or nothing if its format is the current one."""
    report = Report(most=float("inf"))
    file = ContentIndex(root, report).file("campaign")
    if not file or read_settings(root, file, report).format >= FORMAT:
        return {}
    return {file: ItemKeys(file, open_text(root, file).text).with_value([(Settings, "format")], FORMAT)}
