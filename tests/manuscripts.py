"""A publisher's own manuscript, seeded, with all that a book can hold."""

from io import BytesIO
from random import Random

from PIL import Image

WORDS = """the a of and to in that it with for on was her his they every under before across nobody
announcer microphone transmitter lighthouse mysterious extraordinary detective midnight harbour signal
orchestra telegram overcoat villain listened whispered remembered disappeared investigation fog tram
rooftop aeroplane bulletin frequency interrupted rehearsal studio valve door key night voice city""".split()


def picture(width, height, mode="RGB"):
    file = BytesIO()
    shades = Image.linear_gradient("L").resize((width, height))
    Image.merge(mode, [shades] * len(mode)).save(file, "png", compress_level=1)
    return file.getvalue()


def write_manuscript(folder, chapters, parts=3, seed=1):
    """Write so many chapters into a campaign's guide, and return all their text.

    Headings are `Part 2x3`. Their notes begin `Note2x3` and end `End2x3`, and each note's mark follows `mark2x3`.
    """
    chance = Random(seed)

    def words(least, most):
        return " ".join(chance.choices(WORDS, k=chance.randint(least, most)))

    def paragraph():
        return " ".join(f"{words(5, 16).capitalize()}." for _ in range(chance.randint(1, 7)))

    def extra(tag):
        rows = "\n".join(f"| Row{tag}x{row} | {words(1, 9)} |" for row in range(chance.choice([4, 50])))
        boxed = "\n\n".join(paragraph() for _ in range(chance.choice([1, 9])))
        return chance.choice(
            [
                f"| Head{tag} | Result |\n|---|---|\n{rows}",
                f"![Figure{tag} {words(3, 12)}](plate.png)",
                f"::: {chance.choice(['sidebar', 'example', 'story'])} Box{tag}\n{boxed}\n:::",
                f"- {words(4, 20)}\n  - {words(4, 20)}\n    1. {words(4, 20)}\n- {words(4, 20)}",
            ]
        )

    folder.write("guide/plate.png", picture(1500, 1000, "L"))
    texts = []
    for chapter in range(1, chapters + 1):
        blocks = [f"# Episode {chapter} {words(1, 3)}", paragraph()]
        for tag in (f"{chapter}x{part}" for part in range(1, parts + 1)):
            blocks += [
                f"## Part {tag}",
                f"{paragraph()} See [ref{tag}](#part-{chance.randint(1, chapters)}x1). {paragraph()}",
                extra(tag),
                f"{paragraph()} :term[Topic{chance.randint(1, 9)}] mark{tag}[^{tag}] {paragraph()}",
                f"[^{tag}]: Note{tag} {words(*chance.choice([(3, 30), (3, 30), (200, 500)]))} End{tag}",
                paragraph(),
            ]
        texts.append("\n\n".join(blocks))
        folder.write(f"guide/{chapter}-episode.md", texts[-1])
    return "\n".join(texts)
