"""A collected volume of about 100 pages, timed beside Chromium printing the same text and pictures."""

import re
import subprocess
from pathlib import Path

import pypdfium2

from benchmarks import peers
from benchmarks.inputs import Author, campaign, write
from benchmarks.races import cold, result
from benchmarks.timing import HYOOTRD, costs
from generator.bundled import BUNDLED

_SESSIONS, _SCENES = 7, 9
_TARGET = 0.5
# The web edition's stylesheet is for a screen. This gives it the book's page and type.
_PRINT_STYLE = """
@page { size: 6in 9in; margin: 0.8in 0.6in 0.8in 0.84in; }
body { margin: 0; font-size: 10pt; line-height: 1.4; }
section { break-before: page; }
.book-text p { text-align: justify; hyphens: auto; }
"""


def run(scratch: Path):
    """Time `publish screen` for the volume, with no earlier output, and print its row of results."""
    root = campaign(scratch / "volume", heroes=5)
    options = []
    for number in range(1, _SESSIONS + 1):
        write(root / f"content/sessions/episode-{number}.md", _adventure(number))
        options += ["--session", f"episode-{number}"]
    (root / "content/sessions/map.png").write_bytes(
        (BUNDLED / "content/pictures/bijou-keyed.png").read_bytes()
    )
    chromium = peers.chromium_command(_one_web_page(root, options))
    entrants = cold(root, "publish", "screen", *options), chromium.copy
    ours, theirs = (cost.seconds for cost in costs(*entrants, runs=5, memory=False))
    books = root / "output/publish/episode-1/screen.pdf", root / "peer/volume.pdf"
    pages = "{} pages against {}".format(*(len(pypdfium2.PdfDocument(book)) for book in books))
    result(f"A collected volume ({pages})", ours, theirs, "Chromium", _TARGET)


def _adventure(number: int) -> str:
    """Write one seeded adventure, with a cast, scenes, clues, a map and handouts."""
    say = Author(number)
    people = [f"{say.word().title()} {say.word().title()}{number}" for _ in range(4)]
    scenes = [f"{say.name()} {number}{place}".replace(",", "") for place in range(_SCENES)]
    lines = [f"# {say.name()}", say.sentence(60, 80), "## Cast"]
    for person in people:
        keys = (f"{key}: {say.sentence(5, 12)}" for key in ("Voice", "Wants", "Knows", "Secret"))
        lines += [f"### {person}", "\n".join(keys)]
    for place, title in enumerate(scenes):
        keys = (
            f"With: {people[place % len(people)]}",
            f"Foe: 3 {say.word().title()}s, skilled, 4 wounds",
            "Challenge: difficult",
            "Skills: Search, Persuade",
            *(f"Notice {span}: {say.sentence(5, 9)}" for span in ("1-2", "3-4", "5-6")),
            f"Consequence: {say.sentence(5, 9)}",
        )
        lines += [f"## Scene {place + 1}: {title} (20 min)", f"> {say.sentence(25, 45)}"]
        lines += [say.sentence(60, 90), say.sentence(50, 80)]
        lines += ["![The plan](map.png)"] if place == _SCENES // 2 else []
        lines += ["\n".join(keys), f"- [ ] {say.words(5, 9)} (leads to {scenes[(place + 1) % _SCENES]})"]
    for label in "AB":
        lines += [f"## Handout {label}: {say.name()}", f"> {say.sentence(80, 120)}"]
    return "\n\n".join(lines)


def _one_web_page(root: Path, options: list[str]) -> Path:
    """Join the pages of the volume's web edition into one, so that Chromium is handed it all ready-made."""
    command = [HYOOTRD, "-C", root, "publish", "web", *options, "--out", root / "site"]
    subprocess.run(command, check=True, capture_output=True)
    site = (root / "site/publish/episode-1/web").rename(root / "peer")
    sections, name = [], "index.html"
    while name:
        page = (site / name).read_text("utf-8")
        sections.append(page[page.index("<section") : page.rindex("</section>") + len("</section>")])
        following = re.search(r'<a rel="next" href="([^"]+)"', page)
        name = following[1] if following else ""
    head = f'<meta charset="utf-8"><link rel="stylesheet" href="book.css"><style>{_PRINT_STYLE}</style>'
    write(site / "volume.html", f'<!DOCTYPE html><html lang="en">{head}<body>{"".join(sections)}')
    return site / "volume.html"
