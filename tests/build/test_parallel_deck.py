"""A large deck is set in batches, and comes out as it would whole."""

import pytest

from generator.build.rendering import batches
from tests.build.processes import start
from tests.pictures import png

SHOW_PROGRESS = "import generator.cli.progress as it; it.PATIENCE = 0; del os.environ['HYOOTRD_NO_PROGRESS']"


def test_a_deck_with_pictures_is_shared_and_gives_the_same_bytes(folder, monkeypatch):
    for colour in ("red", "blue"):
        folder.write(f"{colour}.png", png(colour))
    texts = {3: "![](red.png)", 50: "![](blue.png)", 82: "![](red.png)", 40: "Long words. " * 200}
    scenes = (f"- title: Scene {n}\n  text: '{texts.get(n, 'Fog.')}'\n" for n in range(85))
    folder.write("encounters/many.yaml", "".join(scenes))
    with start(folder, "build", "cards", "--out", folder.root / "shared", before=SHOW_PROGRESS) as build:
        assert "cards.pdf (card 46 of 85)" in build.communicate(timeout=120)[1]
    monkeypatch.setattr(batches, "SHORTEST", 10**9)
    folder.run("build", "cards")
    assert (folder.output / "cards.pdf").read_bytes() == (folder.root / "shared/cards.pdf").read_bytes()


@pytest.mark.parametrize("cards", [44, 45, 46, 90, 91])
@pytest.mark.parametrize(
    "after", ["", "<section><p>The end</p></section>", "<deck><card><p>Last</p></card></deck>"]
)
def test_any_template_s_deck_gives_the_same_bytes(folder, monkeypatch, cards, after):
    card = "<card><p>Card {{ n }}, é</p>{{ ' ' * 900 }}</card>"
    deck = f'<deck backs="fold">{{% for n in range({cards}) %}}{card}{{% endfor %}}<card/><back><p>Back</p></back></deck>'
    folder.write("../templates/aids/mine.xml.j2", f"\n<document>{deck}{after}</document>")
    folder.run("build", "mine", "--out", folder.root / "shared")
    monkeypatch.setattr(batches, "SHORTEST", 10**9)
    folder.run("build", "mine")
    assert (folder.output / "mine.pdf").read_bytes() == (folder.root / "shared/mine.pdf").read_bytes()


@pytest.mark.parametrize("fault", ["<p>a & b</p>", "<td/>", '<p class="none-such"/>', "<card/>"])
def test_a_fault_deep_in_a_deck_has_its_line(folder, fault):
    card = f"<card><p>{{{{ 'a ' * 400 }}}}</p>\n{{% if n == 70 %}}{fault}{{% endif %}}</card>"
    deck = f"<deck>{{% for n in range(100) %}}\n{card}{{% endfor %}}</deck>"
    folder.write("../templates/aids/mine.xml.j2", f"<document>{deck}</document>")
    assert folder.run("build", "mine", status=1).stderr.startswith("templates/aids/mine.xml.j2:3: ")
