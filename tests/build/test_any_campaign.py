"""Any valid campaign builds, and every word of it is on the page."""

from itertools import count
from random import Random

import pytest
import yaml

from tests.pdfs import squeezed, text_of

ALPHABETS = ("bcdfghklmnprstvz", "łźńéüçšø", "бвгдклмнпрст", "βγδκλμνπρτ")
STYLES = ("letter", "telegram", "newspaper", "dossier", "script")


class Author:
    """A maker of words that are each like no other, which remembers the file that must show them."""

    def __init__(self, seed):
        self.dice, self.serial = Random(seed), count(1000)
        self.expected, self.file = {}, ""

    def word(self):
        letters = self.dice.choices(self.dice.choice(ALPHABETS), k=self.dice.choice((1, 3, 5, 9)))
        word = f"{''.join(letters)}{next(self.serial)}"
        self.expected.setdefault(self.file, []).append(word)
        return word

    def several(self, make, most):
        """Return a count that is usually small, and now and then is the most that is allowed."""
        return [make() for _ in range(self.dice.choice((0, 1, 2, 3, most)) if most > 3 else most)]

    def line(self, most=4):
        return " ".join([self.word(), *self.several(self.word, most - 1)])

    def prose(self, most=60):
        forms = (
            lambda: self.line(most),
            lambda: f"{self.line()} *{self.line()}* and **{self.word()}**",
            lambda: f"- {self.line()}\n  - {self.line(9)}\n- {self.line()}",
            lambda: f"> {self.line(most)}",
            lambda: f"| {self.word()} | {self.word()} |\n|---|---|\n| {self.line()} | {self.line()} |",
        )
        return "\n\n".join(self.dice.choice(forms)() for _ in range(self.dice.randint(1, 3)))

    def some(self, **makers):
        return {key: make() for key, make in makers.items() if self.dice.random() < 0.6}

    def number(self, most):
        return lambda: self.dice.randint(1, most)

    def abilities(self, most):
        def ability():
            reach = lambda: self.dice.choice(("ranged", "area"))  # noqa: E731
            more = self.some(reach=reach, damage=self.word, text=self.prose, limits=self.line)
            return self.line(2), {"dots": self.dice.randint(1, 10), **more}

        return lambda: dict(self.several(ability, most))

    def hero(self):
        return {"name": self.line(), "speciality": "mystic"} | self.some(
            **dict.fromkeys(("player", "archetype", "disability"), self.line),
            **dict.fromkeys(("strength", "willpower", "hero_points"), self.number(9)),
            **dict.fromkeys(("gadgets", "weird_science", "spells"), self.abilities(4)),
            skills=self.abilities(25),
            signature_moves=lambda: {self.line(): {"skill": "Hide"}},
            wounds=self.number(40),
            equipment=lambda: self.several(self.line, 20),
            ties=lambda: self.several(self.line, 6),
            background=lambda: self.prose(300),
            notes=self.prose,
        )

    def foe(self):
        return {"name": self.line()} | self.some(
            count=self.number(6),
            wounds=self.number(25),
            mob=lambda: True,
            skills=lambda: {self.line(2): 3},
            special=self.prose,
            text=self.line,
            secret=self.line,
        )

    def encounter(self):
        return {"title": self.line(8)} | self.some(
            text=lambda: self.prose(200),
            foes=lambda: self.several(self.foe, 5),
            perception=lambda: self.some(minimal=self.line, most=self.line, all=self.prose),
            consequence=self.prose,
            secret=self.prose,
        )

    def handout(self):
        return {"title": self.line(8), "style": self.dice.choice(STYLES)} | self.some(
            **dict.fromkeys(("source", "date", "addressee", "sender"), self.line),
            facts=lambda: {self.word(): self.line()},
            text=lambda: self.prose(300),
        )

    def write(self, folder):
        def item(file, make, output):
            self.file = output
            folder.write(f"{file}.yaml", yaml.safe_dump(make(), allow_unicode=True))

        for number in range(3):
            item(f"characters/c{number}", self.hero, f"sheets/c{number}.pdf")
            item(f"encounters/e{number}", self.encounter, "cards.pdf")
            item(f"handouts/h{number}", self.handout, f"extras/handouts/h{number}.pdf")
            self.file = "guide.pdf"
            folder.write(
                f"guide/{number}.md",
                f"# {self.line()}\n\n{self.prose(600)}\n\n## {self.line()}\n\n{self.prose()}",
            )
        self.file = "cheat-sheet.pdf"
        folder.write("house-rules.md", self.prose(200))


@pytest.mark.parametrize("seed", range(8))
def test_every_word_is_on_the_page(folder, seed):
    author = Author(seed)
    author.write(folder)
    paper, theme = author.dice.choice(("a4", "letter")), author.dice.choice(("default", "large-print"))
    aids = ("sheets", "cards", "handouts", "guide", "cheat-sheet")
    folder.run("build", *aids, "--paper", paper, "--theme", theme)
    for file, words in author.expected.items():
        printed = squeezed(text_of(folder.output / file))
        assert [word for word in words if squeezed(word) not in printed] == [], file
