"""A cell is imported as the spreadsheet shows it."""

from datetime import date, datetime, time, timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from generator.changes.named_files import NamedFile
from generator.importing.spreadsheets.workbooks import worksheets
from tests.importing.spreadsheets.workbooks import ods, xlsx


def styled(rows, **looks):
    """Return a workbook in which each named cell has a number format, or a font."""
    book = load_workbook(BytesIO(xlsx(Heroes=rows)), rich_text=True)
    for cell, look in looks.items():
        setattr(book.active[cell], "font" if isinstance(look, Font) else "number_format", look)
    book.save(saved := BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (50, '"$"#,##0.00', "$50.00"),
        (1234.5, "[$£-809]#,##0.00", "£1,234.50"),
        (-5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$(5.00)"),
        (0.25, "0%", "25%"),
        (2.675, "0.00", "2.68"),
        (0.5, "#.##", ".5"),
        (7, "000", "007"),
        (3, "+0;-0", "+3"),
        (-3, "0.0", "-3.0"),
        (12_500, '0.0,"k"', "12.5k"),
        (6.5, "# ?/?", "6 1/2"),
        (30, 'General" feet"', "30 feet"),
        (5551234, "000-0000", "5551234"),
        (date(1938, 10, 30), "dddd, d mmmm yyyy", "Sunday, 30 October 1938"),
        (date(1938, 3, 4), "mm-dd-yy", "1938-03-04"),
        (date(1938, 3, 4), "dd/mm/yy", "04/03/38"),
        (datetime(1938, 3, 4, 20, 5), "d-mmm h:mm AM/PM", "4-Mar 8:05 PM"),
        (time(0, 2, 3), "mm:ss", "02:03"),
        (timedelta(hours=30, minutes=5), "[h]:mm", "30:05"),
        ("Sail", "0.00", "Sail"),
    ],
)
def test_a_number_has_its_format(value, code, shown):
    [sheet] = worksheets(NamedFile("a.xlsx", styled([[value]], A1=code)), [])
    assert sheet.rows[0].cells == [shown]


def test_text_keeps_its_format_and_a_number_is_still_a_number(gm):
    rows = [["Name", "Gear", "XP", "Str", "Brawl"], ["Al", 50, 1500, 3, 2]]
    gm.take("party.xlsx", styled(rows, B2='"$"0.00', C2='#,##0" xp"', D2="0.00", E2='0" dots"'))
    hero = gm.hero("al")
    assert (hero.equipment, hero.experience, hero.strength, gm.dots("al")) == (
        ("$50.00",),
        1500,
        3,
        {"Brawl": 2},
    )


def test_an_ods_cell_is_read_as_it_was_shown(gm):
    cell = (
        '<table:table-cell office:value-type="float" office:value="{}"><text:p>{}</text:p></table:table-cell>'
    )
    said = gm.take(
        "party.ods",
        ods(
            ["Name", "Gear", "XP", "Str"],
            ["Al", cell.format(0.25, "25%"), cell.format(1500, "1.500"), cell.format(3, "")],
        ),
    )
    assert (gm.hero("al").equipment, gm.hero("al").experience, gm.hero("al").strength) == (
        ("25%",),
        1500,
        None,
    )
    assert "left out: 1 cell" in said


def test_a_cell_whose_format_shows_nothing_is_hidden(gm):
    said = gm.take("party.xlsx", styled([["Name", "Notes", "Str"], ["Al", "a spy", 3]], B2=";;;", C2=";;;"))
    assert (gm.hero("al").notes, gm.hero("al").strength) == ("", None)
    assert "left out: 2 cells" in said and "a spy" not in said


def struck_xlsx():
    skills = CellRichText("Sail 3", TextBlock(InlineFont(strike=True), ", Brawl 2"))
    rows = [
        ["Name", "Str", "Skills"],
        ["Al", 2, skills],
        ["Bo", 3, "Hide 1"],
        [None, None, "Ride 1"],
        ["Cy", 4],
    ]
    return styled(rows, B2=Font(strike=True), A3=Font(strike=True))


def struck_ods():
    style = '<style:style style:name="s"><style:text-properties style:text-line-through-style="solid"/></style:style>'
    struck = '<table:table-cell table:style-name="s"><text:p>{}</text:p></table:table-cell>'.format
    skills = 'Sail 3<text:span text:style-name="s">, Brawl 2</text:span>'
    rows = ["Al", struck(2), skills], [struck("Bo"), 3, "Hide 1"], ["", "", "Ride 1"], ["Cy", 4]
    return ods(["Name", "Str", "Skills"], *rows, styles=style)


@pytest.mark.parametrize(("name", "content"), [("party.xlsx", struck_xlsx), ("party.ods", struck_ods)])
def test_what_is_struck_out_is_passed_over(gm, name, content):
    assert "Row 3 is struck out" in gm.take(name, content())
    assert {id: hero.strength for id, hero in gm.campaign.characters.items()} == {"al": None, "cy": 4}
    assert gm.dots("al") == {"Sail": 3}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("party.xlsx", xlsx(Party=[["Name", "Str"], ["Al", "=1+2"]])),
        ("party.ods", ods(["Name", "Str"], ["Al", '<table:table-cell table:formula="=1+2"/>'])),
    ],
    ids=["xlsx", "ods"],
)
def test_a_formula_with_no_saved_value_is_named_with_the_remedy(gm, name, content):
    said = gm.refused(name, content)
    assert (
        f"{name}:2: “Str” has the formula “=1+2”, but the file does not hold its result; open the file"
        in said
    )


def test_a_locked_ods_and_a_huge_csv_each_name_their_cause(gm):
    with ZipFile(locked := BytesIO(), "w") as archive:
        archive.writestr("META-INF/manifest.xml", "<manifest><encryption-data/></manifest>")
        archive.writestr("content.xml", b"\x8f\x01")
    assert "party.ods: is locked with a password" in gm.refused("party.ods", locked.getvalue())
    assert "limit of 16 MB for a text file" in gm.refused("party.csv", b"Name\n" + b"a" * 16_000_000)
