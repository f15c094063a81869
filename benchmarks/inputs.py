"""This module writes seeded campaigns in which every item is different, and some words are not ASCII."""

import json
import re
import shutil
from itertools import accumulate
from pathlib import Path
from random import Random

from PIL import Image

from generator.bundled import BUNDLED
from generator.model.settings import FORMAT

WORDS = """a the of to in and at by on it her his one two no old red door alley shadow radio signal midnight
coat lantern whispers behind under every stolen brass key train harbour fog runs waits cellar telegram
inspector airship professor suddenly laboratory mysterious broadcast conspiracy warehouse lighthouse
never somebody across through window roof crate smoke engine ticket letter stranger glove clock""".split()
FOREIGN = "café naïve Woźniak Наташа Ωμέγα Müller señor déjà".split()
SYLLABLES = "ka ro ven til mar sto bel dun fi gor lan pe qui ser tho wick".split()


class Writer(Random):
    """A seeded source of words, sentences and names."""

    words_a_page = 505  # So many fill a page of the guide on A4, with its headings, tables and boxes.

    def word(self):
        luck = self.random()
        if luck < 0.03:
            return self.choice(FOREIGN)
        # Invented words keep any cache of widths or hyphens honest.
        return "".join(self.choices(SYLLABLES, k=self.randint(2, 3))) if luck < 0.12 else self.choice(WORDS)

    def words(self, least, most):
        return " ".join(self.word() for _ in range(self.randint(least, most)))

    def sentence(self, least, most):
        words = self.words(least, most)
        return f"{words[0].upper()}{words[1:]}."

    def name(self):
        return self.words(2, 2).title()


class Author(Writer):
    """A writer of English, who mixes runs of the sample's own prose with rarer words.

    The rare words are spliced from two real ones and follow Zipf's law, so 400 pages have a novel's
    vocabulary.
    """

    words_a_page = 640

    def __init__(self, seed):
        super().__init__(seed)
        texts = (path.read_text("utf-8") for path in sorted((BUNDLED / "content").rglob("*.md")))
        prose = " ".join(re.findall(r"^[A-Z][^|:{\n]{60,}$", "\n".join(texts), re.MULTILINE))
        self.prose = re.findall(r"(?<!\S)[A-Za-z]+,?(?=\.?\s)", prose)
        long = sorted({word for word in self.prose if len(word) > 4 and word.isalpha() and word.islower()})
        self.rare = [self.choice(long)[:4] + self.choice(long)[-self.randint(2, 5) :] for _ in range(20_000)]
        self.odds = list(accumulate(1 / (rank + 300) for rank in range(len(self.rare))))

    def word(self):
        return self.choices(self.rare, cum_weights=self.odds)[0]

    def words(self, least, most):
        run = self.prose[
            (start := self.randrange(len(self.prose) - most)) : start + self.randint(least, most)
        ]
        return " ".join(self.word() if self.random() < 0.12 else word for word in run).rstrip(",")


def encounters(count):
    say = Writer(count)
    return [
        {
            "id": f"scene-{number}",
            "title": say.name(),
            "kind": say.choice(["fight", "ambush", "hazard"]),
            "text": say.sentence(11, 17),
            "challenge": say.choice(["poor", "standard", "difficult", "extreme"]),
            "foes": [
                {
                    "name": say.word().title(),
                    "count": say.randint(1, 3),
                    "rating": say.choice(["novice", "skilled", "elite"]),
                    "wounds": say.randint(3, 5),
                }
            ],
            "perception": {level: say.sentence(3, 5) for level in ("minimal", "most", "all")},
            "consequence": say.sentence(4, 7),
            "secret": say.sentence(7, 11),
        }
        for number in range(count)
    ]


def characters(count):
    say = Writer(count)
    return [
        {
            "id": f"hero-{number}",
            "name": say.name(),
            "player": say.word().title(),
            "speciality": "adventurer",
            "archetype": say.name(),
            "strength": say.randint(3, 4),
            "willpower": say.randint(2, 4),
            "wounds": say.randint(6, 10),
            "hero_points": say.randint(4, 6),
            "experience": say.randint(20, 40),
            "skills": {f"{say.word().title()} {skill}": say.randint(2, 3) for skill in range(6)},
            "gadgets": {say.name(): {"dots": 2, "text": say.sentence(6, 9), "limits": say.sentence(3, 5)}},
            "equipment": [say.name() for _ in range(4)],
            "background": say.sentence(35, 45),
        }
        for number in range(count)
    ]


def manuscript(pages, writer=Writer):
    """Return a book's chapters of about ten pages. Each is a title and a list of (kind, content)."""
    say = writer(pages)

    def paragraph():
        sentences = [say.sentence(8, 20) for _ in range(say.randint(3, 6))]
        return [sentences[0], say.words(1, 3), say.words(1, 2), " ".join(sentences[1:])]

    def section():
        yield "heading", say.name()
        yield from (("paragraph", paragraph()) for _ in range(5))
        yield say.choice(
            [
                ("list", [say.sentence(6, 14) for _ in range(4)]),
                ("table", [[say.word() for _ in range(3)] for _ in range(6)]),
                ("sidebar", [say.name(), say.sentence(35, 50)]),
            ]
        )

    sections = round(10 * say.words_a_page / 370)
    return [(say.name(), [part for _ in range(sections) for part in section()]) for _ in range(pages // 10)]


def markdown(title, parts):
    def table(rows):
        return "\n".join(f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * 3, *rows[1:]])

    forms = {
        "heading": "## {}".format,
        "paragraph": lambda pieces: "{} *{}* and **{}**. {}".format(*pieces),
        "list": lambda items: "\n".join(f"- {item}" for item in items),
        "table": table,
        "sidebar": lambda pieces: "::: sidebar {}\n{}\n:::".format(*pieces),
    }
    return "\n\n".join([f"# {title}", *(forms[kind](content) for kind, content in parts)]) + "\n"


def write(path: Path, text: str):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def deck(root: Path, count, kind):
    """Write a campaign of `count` encounters, and return its folder.

    `kind` is full, sparse or illustrated. Only full cards have reveals and a secret. Illustrated ones share
    50 pictures.
    """
    from generator.changes.edits.yaml_text import item_yaml

    campaign(root)
    for number, item in enumerate(encounters(count)):
        if kind != "full":
            del item["perception"], item["secret"]
        if kind == "illustrated":
            item["text"] += f"\n\n![](picture-{number % 50}.jpg)"
        write(root / f"content/encounters/{item['id']}.yaml", item_yaml(item))
    for number in range(50 if kind == "illustrated" else 0):
        noise = Image.frombytes("RGB", (30, 9), Random(number).randbytes(810))
        noise.resize((600, 180), Image.Resampling.BICUBIC).save(root / f"content/picture-{number}.jpg")
    return root


def campaign(root: Path, heroes=0, scenes=0, pages=0, sample=False, writer=Writer):
    """Write a campaign with so many heroes, scenes and pages of guide, or a copy of the sample.

    Return `root`.
    """
    from generator.changes.edits.yaml_text import item_yaml

    content = root / "content"
    if sample:
        shutil.copytree(BUNDLED / "content", content)
        return root
    write(content / "campaign.yaml", f"format: {FORMAT}\ntitle: The Long Signal\n")
    for folder, items in (("characters", characters(heroes)), ("encounters", encounters(scenes))):
        for item in items:
            write(content / folder / f"{item['id']}.yaml", item_yaml(item))
    for number, chapter in enumerate(manuscript(pages, writer), 1):
        write(content / f"guide/{number}.md", markdown(*chapter))
    if heroes and scenes:
        say = Writer(heroes)
        for number in range(heroes):
            write(
                content / f"handouts/note-{number}.md",
                f"---\ntitle: {say.name()}\nto: [hero-{number}]\n---\n{say.sentence(40, 80)}\n",
            )
        session = {
            "title": say.name(),
            "encounters": [f"scene-{number}" for number in range(scenes)],
            "handouts": [f"note-{number}" for number in range(heroes)],
        }
        write(content / "sessions/night.yaml", json.dumps(session))
    return root
