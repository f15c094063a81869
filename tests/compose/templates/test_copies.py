"""A macro file copied from an earlier release."""

from tests.pdfs import text_of


def test_a_macro_that_a_copy_lacks_comes_from_the_bundled_file(folder, vera):
    folder.write("../templates/macros/sheet.xml.j2", "")
    folder.write("../templates/macros/page.xml.j2", "{% macro mine() %}{% endmacro %}")
    folder.run("build", "sheets", "line-up")
    assert "Fly Aeroplane" in text_of(folder.output / "sheets/vera.pdf")
