"""A large deck is set in batches, and comes out as it would whole."""

from generator.build import parallel_deck
from tests.build.test_endings import start
from tests.build.test_incremental import png

SHOW_PROGRESS = "import generator.cli.progress as it; it.PATIENCE = 0; del os.environ['HYOOTRD_NO_PROGRESS']"


def test_a_deck_with_pictures_is_shared_and_gives_the_same_bytes(folder, monkeypatch):
    for colour in ("red", "blue"):
        folder.write(f"{colour}.png", png(colour))
    texts = {3: "![](red.png)", 50: "![](blue.png)", 82: "![](red.png)", 40: "Long words. " * 200}
    scenes = (f"- title: Scene {n}\n  text: '{texts.get(n, 'Fog.')}'\n" for n in range(85))
    folder.write("encounters/many.yaml", "".join(scenes))
    with start(folder, "build", "cards", "--out", folder.root / "shared", before=SHOW_PROGRESS) as build:
        assert "cards.pdf (card 81 of 85)" in build.communicate(timeout=120)[1]
    monkeypatch.setattr(parallel_deck, "BATCH", 1000)
    folder.run("build", "cards")
    assert (folder.output / "cards.pdf").read_bytes() == (folder.root / "shared/cards.pdf").read_bytes()
