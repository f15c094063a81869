"""The encounter cards: their words, their dice and their sheets."""

import json
import re

from tests.pdfs import find, page_texts, squeezed, text_of

TOUGHS = """\
title: Stage Door Toughs
text: Two overcoats block the alley.
challenge: difficult
foes:
  - {name: Tough, count: 2, rating: skilled, wounds: 5}
  - {name: Boss, rating: 5, wounds: 22, skills: {Sneer: 3}, special: Never blinks.}
perception: {minimal: A cough., most: "Two men, waiting.", all: One has your key.}
consequence: The door locks.
secret: They are paid in stamps.
"""


def cards(folder, *options):
    folder.run("build", "cards", *options)
    return text_of(folder.output / "cards.pdf")


def strips(text):
    return re.findall(r"(?:success|beat|trouble) ((?:−?\d+ ){8})", text + " ")


def test_a_card_shows_everything_and_the_very_dice_that_show_gives(folder):
    folder.write("encounters/toughs.yaml", TOUGHS)
    text = cards(folder)
    for words in [
        "Two overcoats block the alley.",
        "Difficult +2",
        "Tough ×2 skilled +2",
        "Boss elite +5",
        "Sneer +3",
        "Never blinks.",
        "On a 6 The door locks.",
        "1–2 A cough. 3–4 Two men, waiting. 5–6 One has your key.",
        "Secret They are paid in stamps.",
    ]:
        assert squeezed(words) in squeezed(text)
    shown = json.loads(folder.run("show", "toughs", "--json").stdout)
    totals = [
        [roll["total"] for roll in rolls]
        for rolls in (*(foe["tests"] for foe in shown["foes"]), shown["contest"])
    ]
    assert [list(map(int, strip.split())) for strip in strips(text)] == [*totals, shown["consequences"]]


def test_reroll_changes_one_card_and_the_seed_changes_all(folder):
    folder.write("encounters/a.yaml", "title: A\n")
    folder.write("encounters/b.yaml", "title: B\n")
    before = strips(cards(folder))
    folder.write("encounters/a.yaml", "title: A\nreroll: 1\n")
    assert [old == new for old, new in zip(before, strips(cards(folder)), strict=True)] == [
        False,
        False,
        True,
        True,
    ]
    assert not set(before) & set(strips(cards(folder, "--seed", "other")))


def test_long_text_runs_on_and_loses_nothing(folder):
    words = [f"word{n}" for n in range(400)]
    foes = f"foes: [{{name: {'N' * 60}, mob: true, count: 40, wounds: 200}}]"
    folder.write("encounters/a.yaml", f"title: Long\ntext: {' '.join(words)}\n{foes}\nsecret: {'z' * 300}\n")
    text = cards(folder)
    assert re.findall(r"word\d+", text) == words
    assert text.count("z") == 300
    assert "N" * 60 in squeezed(text)
    assert text.count("Continues on the next card") == squeezed(text).count("CONTINUED") > 0


def test_poker_cards_go_nine_to_a4_and_eight_to_letter_at_true_size(folder):
    folder.write("encounters/a.yaml", "".join(f"- {{id: e{n}, title: Scene}}\n" for n in range(10)))
    pdf = folder.output / "cards.pdf"
    cards(folder, "--paper", "letter")
    assert [page.count("Scene") for page in page_texts(pdf)] == [8, 2]
    cards(folder, "--paper", "a4")
    assert [page.count("Scene") for page in page_texts(pdf)] == [9, 1]
    first, second, _, below, *_ = find(pdf, "Scene")
    assert round(second.left - first.left, 1) == 2.5 * 72
    assert round(first.top - below.top, 1) == 3.5 * 72
