"""The fights in a GM's pack: the foes' dice, tactics and rounds."""

import re
from itertools import islice

import pytest

from generator.rules.dice import Dice, rolls
from tests.pdfs import page_texts, squeezed, text_of


def pack(night, foes, more=""):
    """Return the pages of the running order, for a session whose gate has these foes."""
    night.folder.write("campaign.yaml", "seed: fog")
    night.folder.write("encounters/gate.yaml", f"title: The Gate\nchallenge: difficult\nfoes: {foes}\n{more}")
    night.run()
    return [page for page in page_texts(night.pack / "gm.pdf") if "running-order" in page]


def totals(text, label, count=24):
    rows = re.findall(rf"{re.escape(label)} ((?:−?\d+ ){{{count}}})", text + " ")
    return [int(total.replace("−", "-")) for row in rows for total in row.split()]


def sums(strip, bonus, count):
    return [a + b + bonus for a, b in islice(rolls(Dice(2, 10), "fog", "gate", 0, strip), count)]


@pytest.mark.parametrize(
    ("keys", "dice", "numbered"),
    [("count: 6", 48, 6), ("count: 12, mob: yes", 72, 0), ("count: 200", 1200, 200)],
)
def test_every_foe_has_six_rounds_of_dice_with_each_skill_summed(night, keys, dice, numbered):
    foe = f"{{name: Sailor, {keys}, rating: novice, wounds: 4, skills: {{Hook: 3, Swim: -4}}}}"
    pages = pack(night, f"[{foe}]")
    text = " ".join(pages)
    roster, _, text = text.partition("Sailor −2")
    text = f"Sailor −2{text}"
    for label, bonus in (("Sailor −2", -2), ("Hook +3", 3), ("Swim −4", -4)):
        assert totals(text, label) == sums("foe 1", bonus, dice)
    for page in pages:  # a strip is never parted from its skills
        assert len(totals(page, "Sailor −2")) == len(totals(page, "Hook +3"))
    wound_boxes = re.sub(r"First Night · page.*?POINTS", "", roster.partition("Hook +3, Swim −4")[2])
    assert re.match(r"[\d ]*", wound_boxes)[0].split() == [str(number + 1) for number in range(numbered)]
    assert totals(roster, "Difficult +2. To beat:") == sums("contest", 2, 24)
    assert totals(text_of(night.pack / "cards.pdf"), "bold: success", 8) == sums("foe 1", -2, 8)


def test_an_unrated_foe_gets_no_dice_and_moves_nobody_elses(night):
    foes = "[{name: Tug, armour: 15, damage: 3}, {name: Porter, voice: Hoarse.}, {name: Boss, rating: 5}]"
    text = " ".join(pack(night, foes))
    cards = text_of(night.pack / "cards.pdf")
    assert totals(text, "Boss +5") == sums("foe 3", 5, 24)
    assert "Tug damage 3" in text
    assert "rating +0" not in (text + cards).lower()
    assert not re.search(r"Porter \S+ (\d+ ){8}", text)
    assert cards.count("bold: success") == 1


def test_an_adventures_foe_with_wounds_but_no_rating_has_no_dice(night):
    night.folder.write("sessions/one.md", "# One\n\n## Scene: Yard\n\nFoe: Dog, 2 wounds\n")
    night.run()
    page, cards = page_texts(night.pack / "gm.pdf")[0], text_of(night.pack / "cards.pdf")
    assert "Dog · 2 wounds" in page
    assert not re.search(r"(rating|rolls at|Dog) \+0", page + cards, re.IGNORECASE)
    assert "bold: success" not in cards


def test_the_scene_has_the_tactics_the_rounds_the_tracks_and_the_heroes_attacks(night):
    night.edit("characters/bo.yaml", "Sail: 3", "Sail: 3, Knots: 2, Harpoon: {dots: 1, damage: 4}")
    pages = pack(night, "[{id: thug, tactics: Goes for the knees.}]", "tracks: [{name: The tide, boxes: 3}]")
    [page] = [page for page in pages if "ROUND6" in squeezed(page)]
    for words in (
        "Tactics Goes for the knees.",
        "Round 6 1 2 3 4",
        "The tide 1 2 3",
        "Turn Who Attacks Wounds Hero points",
        "Bo Lark Harpoon +1 (damage 4), Brawl +1",
    ):
        assert squeezed(words) in squeezed(page)
    assert "Goes for the knees." in text_of(night.pack / "cards.pdf")


def test_each_strip_stands_once_and_the_card_says_that_it_has_the_same_dice(night):
    text = " ".join(pack(night, "[{id: thug, rating: elite}]"))
    strips = re.findall(r"(?<![+−\d])((?:\d+ ){12})", text)
    assert len(strips) == len(set(strips)) == 2 + 4 + 2  # the roof, the gate and its foe
    assert text_of(night.pack / "cards.pdf").count("the same dice as in the running order") == 2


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
