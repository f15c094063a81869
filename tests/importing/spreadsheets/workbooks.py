"""Making spreadsheets for the tests."""

from io import BytesIO
from zipfile import ZipFile

from openpyxl import Workbook


def xlsx(**sheets):
    """Return a workbook with these rows in each sheet. A sheet called Hidden is hidden."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def ods(*rows, repeated=1, styles=""):
    """Return a spreadsheet of one sheet. A cell that starts with “<” is taken as its own XML."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    lines = [
        "".join(each if str(each).startswith("<") else cell.format(each) for each in row) for row in rows
    ]
    table = "".join(
        f'<table:table-row table:number-rows-repeated="{repeated}">{line}</table:table-row>' for line in lines
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "style")
    )
    with ZipFile(saved := BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:automatic-styles>{styles}</office:automatic-styles>"
            "<office:body><office:spreadsheet>"
            f'<table:table table:name="One">{table}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return saved.getvalue()
