"""PDFs that cannot be imported, and PDFs that a build must leave alone."""

import shutil

import pytest
from pypdf import PdfWriter
from pypdf.annotations import FreeText

from generator.sources.forms.returned_form import is_filled
from tests.importing.filled_sheets.conftest import ADA
from tests.importing.filled_sheets.viewer import fill, flatten


def rewritten(source, target, change):
    writer = PdfWriter(clone_from=source)
    change(writer)
    writer.write(target)
    return target


@pytest.mark.parametrize(
    ("kind", "message", "kept"),
    [
        ("flattened", "has been flattened", True),
        ("truncated", "is damaged or cut short", True),
        ("cut within the save", "is damaged or cut short", True),
        ("locked", "is locked with a password", True),
        ("later", "a later version", True),
        ("foreign", "is not one of our fillable sheets", False),
        ("words", "is not a PDF", False),
        ("empty", "is not a PDF", False),
        ("hollow", "is damaged or cut short", False),
        ("missing", "cannot be read", False),
    ],
)
def test_a_file_that_cannot_be_imported(table, kind, message, kept):
    filled, bad = table.returned(wounds=8, incremental=True), table.folder.root / "bad.pdf"
    data, empty = filled.read_bytes(), (table.forms / "ada.pdf").read_bytes()
    foreign = PdfWriter()
    foreign.add_blank_page(100, 100)
    {
        "flattened": lambda: flatten(filled, bad),
        "truncated": lambda: bad.write_bytes(data[: len(data) // 2]),
        "cut within the save": lambda: bad.write_bytes(data[: len(empty) + 100]),
        "locked": lambda: rewritten(filled, bad, lambda pdf: pdf.encrypt("sesame", algorithm="RC4-128")),
        "later": lambda: bad.write_bytes(empty.replace(b'"format":1', b'"format":9')),
        "foreign": lambda: foreign.write(bad),
        "words": lambda: bad.write_text("name: Ada"),
        "empty": bad.touch,
        "hollow": lambda: bad.write_text("%PDF-1.4\n%%EOF"),
        "missing": lambda: None,
    }[kind]()
    refusal = table.refuses(filled, bad)
    assert refusal.startswith(f"{bad}: ")
    assert message in refusal
    assert is_filled(bad) == kept


def test_any_mark_makes_a_form_filled(table):
    form, copy = table.forms / "ada.pdf", table.folder.root / "copy.pdf"
    note = FreeText(text="Mine", rect=(50, 50, 150, 90))
    assert not is_filled(form)
    assert not is_filled(table.returned())
    assert is_filled(table.returned("track_wounds_1"))
    assert is_filled(table.returned(form="blank", notes="x"))
    assert is_filled(rewritten(form, copy, lambda pdf: pdf.add_annotation(0, note)))


def test_a_form_filled_by_another_program(table):
    def answer(pdf):
        pdf.update_page_form_field_values(None, {"wounds": "9", "skill_2_dots_3": "/Yes"})

    table.take(rewritten(table.forms / "ada.pdf", table.folder.root / "copy.pdf", answer))
    assert (table.hero().wounds, table.hero().skills["Climb"].dots) == (9, 3)


@pytest.mark.parametrize("since", ["changed", "renamed", "deleted", "no record"])
def test_a_build_keeps_a_filled_form(table, since):
    table.run("build", "fillable")
    form = table.folder.output / "fillable" / "ada.pdf"
    shutil.copy(fill(form, table.folder.root / "filled.pdf", player="Sam"), form)
    filled = form.read_bytes()
    table.edit("wounds: 7", "wounds: 8")
    {
        "changed": lambda: None,
        "renamed": lambda: table.file.rename(table.file.with_name("quill.yaml")),
        "deleted": table.file.unlink,
        "no record": (table.folder.output / ".hyootrd.json").unlink,
    }[since]()
    output = table.run("build", "fillable").output
    assert "ada.pdf, which someone has filled in" in output
    assert "hyootrd import" in output
    table.run("build", "fillable")
    assert form.read_bytes() == filled


def test_a_form_that_was_only_opened_and_saved_is_replaced(table):
    form = table.folder.output / "fillable" / "ada.pdf"
    form.parent.mkdir(parents=True)
    shutil.copy(table.returned(), form)
    table.folder.write("characters/ada.yaml", ADA.replace("Rope", "Sextant"))
    assert "Kept" not in table.run("build", "fillable").output
    assert b"Sextant" in form.read_bytes()
