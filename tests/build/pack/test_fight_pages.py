import re
from itertools import islice

import pytest

from generator.rules.dice import Dice, rolls
from tests.pdfs import page_texts, squeezed, text_of


def pack(night, foes, more=""):
    night.folder.write("campaign.yaml", "seed: fog")
    night.folder.write("encounters/gate.yaml", f"title: The Gate\nchallenge: difficult\nfoes: {foes}\n{more}")
    night.run()
    pages = page_texts(night.pack / "gm.pdf")
    return [page for page in pages if squeezed(page).startswith(("FIGHTPAGE·", "FIGHT·"))]


def totals(text, label, count=12):
    rows = re.findall(rf"{re.escape(label)} ((?:−?\d+ ){{{count}}})", text + " ")
    return [int(total.replace("−", "-")) for row in rows for total in row.split()]


def sums(strip, bonus, count):
    return [a + b + bonus for a, b in islice(rolls(Dice(2, 10), "fog", "gate", 0, strip), count)]


@pytest.mark.parametrize(
    ("keys", "dice", "rows"), [("count: 6", 36, 6), ("count: 12, mob: yes", 72, 0), ("count: 200", 1200, 200)]
)
def test_every_foe_has_six_rounds_of_dice_with_each_skill_summed(night, keys, dice, rows):
    foe = f"{{name: Sailor, {keys}, rating: novice, wounds: 4, skills: {{Hook: 3, Swim: -4}}}}"
    pages = pack(night, f"[{foe}]")
    text = " ".join(pages)
    for label, bonus in (("Novice −2", -2), ("Hook +3", 3), ("Swim −4", -4)):
        assert totals(text, label) == sums("foe 1", bonus, dice)
    for page in pages:  # a strip is never parted from its skills
        assert len(totals(page, "Novice −2")) == len(totals(page, "Swim −4"))
    assert re.findall(r"Sailor (\d+)", text) == [str(number + 1) for number in range(rows)]
    assert totals(text, "hero must beat", 24) == sums("contest", 2, 24)
    assert totals(text_of(night.pack / "cards.pdf"), "bold: success", 8) == sums("foe 1", -2, 8)


def test_someone_without_rating_or_wounds_gets_no_dice_and_moves_nobody_elses(night):
    (page,) = pack(
        night, "[{name: Tug, armour: 15, damage: 3}, {name: Porter, voice: Hoarse.}, {name: Boss, rating: 5}]"
    )
    assert totals(page, "Elite +5") == sums("foe 3", 5, 12)
    assert "Tug damage 3" in page
    assert not totals(text_of(night.pack / "gm.pdf"), "Rating +0")
    assert text_of(night.pack / "cards.pdf").count("bold: success") == 1
    assert "Porter" not in night.folder.run("show", "gate").output


def test_it_has_the_heroes_the_rounds_and_the_tracks(night):
    night.edit("characters/bo.yaml", "Sail: 3", "Sail: 3, Knots: 2, Harpoon: {dots: 1, damage: 4}")
    (page,) = pack(night, "[thug]", "tracks: [{name: The tide, boxes: 3}]")
    for words in (
        "Round 6 1 2 3 4",
        "The tide 1 2 3",
        "Turn Heroes Wounds Hero points",
        "Harpoon +1 (damage 4)",
    ):
        assert squeezed(words) in squeezed(page)


def test_a_crowded_card_leaves_words_to_the_running_order_and_only_to_that(night):
    aloud = " ".join(f"word{number}" for number in range(150))
    pack(night, "[{id: thug, text: Wears a muffler.}]", f"text: {aloud}\nperception: {{all: A key.}}")
    cards, gm = (text_of(night.pack / name) for name in ("cards.pdf", "gm.pdf"))
    assert "Continues" not in cards
    assert "Read aloud from the running order" in cards
    assert "A key." in cards
    assert aloud in gm
    assert "Wears a muffler." in gm
    night.edit("sessions/one.md", "[roof, gate]", "[roof]")
    night.folder.run("build", "cards")
    assert re.findall(r"word\d+", text_of(night.folder.output / "cards.pdf")) == aloud.split()


def test_a_run_on_never_splits_the_reveals(folder):
    reveals = "perception: {minimal: Least., most: More., all: Utmost.}"
    scenes = (f"- {{id: e{n}, title: T, text: {'Rain falls. ' * n}, {reveals}}}\n" for n in range(50, 110, 3))
    folder.write("encounters/all.yaml", "".join(scenes))
    folder.run("build", "cards")
    text = text_of(folder.output / "cards.pdf")
    assert "Continues" in text
    assert text.count("PERCEPTION 1–2 Least. 3–4 More. 5–6 Utmost.") == 20
