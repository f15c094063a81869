"""Nothing that `publish` writes holds a secret."""

from tests.pdfs import text_of


def test_a_template_cannot_ask_for_the_secrets(folder):
    folder.write("encounters/alley.yaml", "title: Alley\nsecret: Rosebud")
    folder.write(
        "../templates/editions/deck.xml.j2",
        "{# audience: gm #}<document><deck><card>"
        "<p>[{{ campaign.encounters.alley.secret }}]</p></card></deck></document>",
    )
    folder.run("publish", "cards")
    assert "[]" in text_of(folder.output / "publish/cards.pdf")
