"""Reading the heroes, foes or encounters that one file holds, as a table or as plain text."""

from generator import limits
from generator.changes.named_files import NamedFile
from generator.importing.items.hero_text import heroes_in
from generator.importing.plan import Kind, TypedItem, check_kind
from generator.importing.spreadsheets.headings import known_headings
from generator.importing.spreadsheets.separated import separated, separator_of
from generator.importing.spreadsheets.table_reader import TableReader
from generator.importing.spreadsheets.workbooks import worksheets
from generator.model.campaign import Campaign
from generator.sources.report import Report

WORKBOOKS = (".xlsx", ".xlsm", ".ods")
SEPARATED = (".csv", ".tsv")
TEXT = (".txt", ".text", ".eml", "")
_CAMPAIGNS_WORD = {"heroes": "characters", "foes": "foes", "encounters": "encounters"}
_HEADINGS_OF_A_TABLE = 3  # a text file with this many on one line is a table


def typed_items(
    file: NamedFile, campaign: Campaign, kind: Kind | None, report: Report, notes: list[str]
) -> list[TypedItem]:
    """Return the items in a file. `kind` is what it holds, if the user has said."""
    check_kind(file, kind, *_CAMPAIGNS_WORD)
    tables = TableReader(campaign, file.name, _CAMPAIGNS_WORD.get(kind or ""), report, notes)
    if file.suffix in WORKBOOKS:
        return tables.items(worksheets(file, notes))
    text = _text_of(file, campaign, notes)
    separator, headings = separator_of(text, known_headings)
    if file.suffix in SEPARATED or (file.suffix in TEXT and headings >= _HEADINGS_OF_A_TABLE):
        return tables.items([separated(file.name, text, separator)])
    check_kind(file, kind, "heroes")
    return heroes_in(file.name, text, notes)


def _text_of(file: NamedFile, campaign: Campaign, notes: list[str]) -> str:
    if file.suffix == ".docx":
        from generator.importing.word.conversion import read_word

        return read_word(file, notes).text
    if len(file.data) > limits.FILE_BYTES:
        message = f"is larger than the limit of {limits.FILE_BYTES // 1_000_000} MB for a text file"
        raise file.refusal(message, "check that it is the right file, or split it into several")
    return file.text(campaign.settings.language, notes)
