"""Nothing that `publish` writes holds a secret."""

from tests.conftest import Folder
from tests.pdfs import text_of

FILES = {
    "characters/hero.yaml": "name: Hero\n{secret}",
    "foes/spy.yaml": "name: Spy\nwounds: 3\n{secret}",
    "encounters/alley.yaml": "title: Alley\n{secret}\nfoes:\n  - spy\n  - name: Thug\n    {secret}",
    "handouts/note.yaml": "title: Note\n{secret}",
    "sessions/one.yaml": "title: One\n{secret}",
    "guide/1.md": "---\ntitle: First\n{secret}\n---\nHello, :term[listeners].",
}


def published(root, secret):
    folder = Folder(root)
    for name, text in FILES.items():
        folder.write(name, text.format(secret=secret))
    folder.run("publish")
    paths = (path for path in folder.output.rglob("*") if path.is_file())
    return folder, {path.relative_to(folder.output).as_posix(): path.read_bytes() for path in paths}


def test_every_file_is_the_same_with_secrets_as_without(tmp_path):
    """Equal bytes rule out a leak in pictures, archives, metadata and file names alike."""
    folder, secretive = published(tmp_path / "one", "secret: Rosebud")
    _, innocent = published(tmp_path / "two", "")
    assert {name.rpartition(".")[2] for name in secretive} >= {"pdf", "png", "epub", "html"}
    assert secretive.keys() == innocent.keys()
    assert [name for name in secretive if secretive[name] != innocent[name]] == []
    folder.run("build", "cards")
    assert text_of(folder.output / "cards.pdf").count("Rosebud") == 3


def test_a_template_cannot_ask_for_the_secrets(folder):
    folder.write("encounters/alley.yaml", "title: Alley\nsecret: Rosebud")
    folder.write(
        "../templates/editions/deck.xml.j2",
        "{# audience: gm #}<document><deck><card>"
        "<p>[{{ campaign.encounters.alley.secret }}]</p></card></deck></document>",
    )
    folder.run("publish", "cards")
    assert "[]" in text_of(folder.output / "publish/cards.pdf")
