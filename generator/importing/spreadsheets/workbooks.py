"""Reading the sheets of an .xlsx or .ods file."""

from generator.changes.named_files import NamedFile
from generator.importing.archives import reading, unpacked
from generator.importing.spreadsheets.cells import Worksheet, check_size
from generator.importing.spreadsheets.ods import ods_grids
from generator.importing.spreadsheets.xlsx import xlsx_grids


def worksheets(file: NamedFile, notes: list[str]) -> list[Worksheet]:
    """Return what can be seen of each sheet, and add a note for whatever is hidden."""
    parts, hidden_sheets = unpacked(file), list[str]()
    with reading(file):
        read = ods_grids if "content.xml" in parts else xlsx_grids
        grids = list(read(file.name, parts, hidden_sheets))
    notes += [f"The hidden sheet “{name}” is left out." for name in hidden_sheets]
    sheets = [grid.visible(notes) for grid in grids]
    check_size(file.name, sum(len(sheet.rows) for sheet in sheets), 0)
    return sheets
