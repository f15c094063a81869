"""A campaign's copy of a template from an earlier release still works, or its message says what to do."""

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
        '{% from "macros/spare-rolls.xml.j2" import spare_rolls %}'
        "<document>{{ spare_rolls(session) }}</document>",
    )
    folder.run("pack", "one")
    campaign = load(folder.root)
    name = spare_names(campaign, campaign.sessions["one"])[0].name
    assert name in " ".join(text_of(folder.output / "sessions/one/gm.pdf").split())


def test_a_copy_whose_macro_takes_other_arguments_is_blamed_and_not_our_file(folder):
    folder.write("../templates/macros/unused.xml.j2", "")
    folder.write("../templates/macros/page.xml.j2", "{% macro document() %}{% endmacro %}")
    folder.write("../templates/macros/cheat-sheet.xml.j2", "")
    (said,) = folder.run("build", "cheat-sheet", status=1).stderr.splitlines()
    assert said.startswith("templates/macros/page.xml.j2: this copy of one of our templates does not fit")
    assert said.endswith("delete your copy, or copy ours again and repeat your changes")


def test_a_copy_that_fails_inside_names_its_line_and_the_step_to_take(folder):
    folder.write("../templates/aids/cheat-sheet.xml.j2", "<document>\n{{ campaign.gone }}</document>")
    said = folder.run("build", "cheat-sheet", status=1).stderr
    assert said.startswith("templates/aids/cheat-sheet.xml.j2:2: ") and "from an earlier release" in said


def test_a_copy_that_uses_a_class_which_has_gone_names_the_step_to_take(folder):
    aid = '<document><section>\n<p class="gone">Hello</p></section></document>'
    folder.write("../templates/aids/cheat-sheet.xml.j2", aid)
    said = folder.run("build", "cheat-sheet", status=1).stderr
    assert said.startswith("templates/aids/cheat-sheet.xml.j2:2: ") and "from an earlier release" in said


def test_a_copy_and_our_file_that_import_each_other_are_explained(folder):
    folder.write("../templates/macros/page.xml.j2", '{% import "macros/cheat-sheet.xml.j2" as sheet %}')
    said = folder.run("build", "cheat-sheet", status=1).stderr
    assert said.startswith("templates/macros/page.xml.j2") and "import each other" in said
