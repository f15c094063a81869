"""A macro file copied from an earlier release."""

from generator.invent.spare_names import spare_names
from generator.sources.loader import load
from tests.pdfs import text_of


def test_a_macro_that_a_copy_lacks_comes_from_the_bundled_file(folder, vera):
    folder.write("../templates/macros/sheet.xml.j2", "")
    folder.write("../templates/macros/page.xml.j2", "{% macro mine() %}{% endmacro %}")
    folder.run("build", "sheets", "line-up")
    assert "Fly Aeroplane" in text_of(folder.output / "sheets/vera.pdf")


def test_a_gms_pack_that_imports_without_context_has_its_spare_names(folder, vera):
    folder.write("sessions/one.yaml", "title: One")
    folder.write(
        "../templates/packs/gm.xml.j2",
        "{#\nabout: Mine\nfor: session\naudience: gm\n#}\n"
        '{% from "macros/running-order.xml.j2" import running_order %}'
        "<document>{{ running_order(campaign, session) }}</document>",
    )
    folder.run("pack", "one")
    campaign = load(folder.root)
    name = spare_names(campaign, campaign.sessions["one"])[0].name
    assert name in " ".join(text_of(folder.output / "sessions/one/gm.pdf").split())
