"""Each target, as a ratio to its yardstick in the same run."""

import shutil
import sys
from itertools import count
from tempfile import mkdtemp

import pypdfium2

from benchmarks import peers, preview
from benchmarks.inputs import Author, campaign, deck
from benchmarks.timing import HYOOTRD, costs, head, row


def cold(root, *arguments):
    """A command that finds no earlier output."""

    def entrant():
        shutil.rmtree(root / "output", ignore_errors=True)
        return [HYOOTRD, "-C", root, *arguments]

    return entrant


def first_run(root, *arguments):
    """One that must also compile its templates, as it does once after it is installed."""
    return lambda: ["env", f"TMPDIR={mkdtemp(dir=root)}", *cold(root, *arguments)()]


def result(work, ours, theirs, yardstick, target, unit="s"):
    ratio = ours / theirs
    figures = (f"{value:.2f} s" if unit == "s" else f"{value:.0f} MB" for value in (ours, theirs))
    row(
        work, yardstick, *figures, f"{ratio:.2f}", f"{target:.2f}", "met" if ratio <= target else "**missed**"
    )


def pages(root, name):
    return "{} pages against {}".format(
        *(len(pypdfium2.PdfDocument(root / folder / name)) for folder in ("output", "peer"))
    )


def cards(scratch):
    for size, target, runs in ((900, 0.75, 5), (9000, 0.5, 3)):
        for kind in ("sparse", "full", "illustrated"):
            root, work = deck(scratch / f"cards-{size}-{kind}", size, kind), f"{size:,} {kind} cards"
            typst = peers.typst_cards(root)
            ours, theirs = costs(cold(root, "build", "cards"), typst.copy, runs=runs, memory=size > 900)
            result(f"{work} ({pages(root, 'cards.pdf')})", ours.seconds, theirs.seconds, "Typst", target)
            if size > 900:
                result(f"{work}, memory", ours.megabytes, theirs.megabytes, "Typst", 0.1, "MB")


def guide(scratch):
    root = campaign(scratch / "guide", pages=100)
    entrants = (
        cold(root, "build", "guide"),
        first_run(root, "build", "guide"),
        peers.typst_guide(root, 100).copy,
    )
    ours, first, theirs = (cost.seconds for cost in costs(*entrants, runs=7, memory=False))
    result(f"Guide ({pages(root, 'guide.pdf')})", ours, theirs, "Typst", 1)
    result("Guide, first run", first, theirs, "Typst", 1)


def book(scratch):
    root = campaign(scratch / "book", pages=400, writer=Author)
    entrants = cold(root, "build", "guide"), peers.typst_guide(root, 400, Author).copy
    ours, theirs = (cost.seconds for cost in costs(*entrants, runs=5, memory=False))
    result(f"A book of English prose ({pages(root, 'guide.pdf')})", ours, theirs, "Typst", 0.5)


def sheet(scratch):
    root, sample = campaign(scratch / "sheet", heroes=1), campaign(scratch / "sample", sample=True)
    works = ("One sheet", (root, "build", "sheets"), 0.5), ("The whole sample campaign", (sample, "build"), 3)
    entrants = [start(*command) for _, command, _ in works for start in (cold, first_run)]
    chromium, *ours = (
        cost.seconds for cost in costs(peers.chromium_sheet(root).copy, *entrants, runs=7, memory=False)
    )
    for (work, _, target), usual, first in zip(works, ours[::2], ours[1::2], strict=True):
        result(work, usual, chromium, "Chromium, one sheet", target)
        result(f"{work}, first run", first, chromium, "Chromium, one sheet", target)


def edit(scratch):
    root, edits = campaign(scratch / "edit", heroes=50, scenes=20), count(100)
    hero = root / "content/characters/hero-7.yaml"
    text = hero.read_text("utf-8")

    def after_an_edit():
        hero.write_text(text.replace("wounds: ", f"notes: Edit {next(edits)}.\nwounds: "), "utf-8")
        return [HYOOTRD, "-C", root, "build"]

    unchanged = [HYOOTRD, "-C", root, "build"].copy
    full, same, again = costs(cold(root, "build"), unchanged, after_an_edit, runs=5, memory=False)
    result("`build` with nothing changed, 50 heroes", same.seconds, full.seconds, "the full build", 0.1)
    result("`build` after editing one of 50 heroes", again.seconds, full.seconds, "the full build", 0.25)


def serve(scratch):
    alone = cold(campaign(scratch / "serve-one", heroes=1), "build", "sheets")
    sample = campaign(scratch / "serve-sample", sample=True)
    fifty, book = (
        campaign(scratch / "serve-fifty", heroes=50, scenes=20),
        campaign(scratch / "serve-book", pages=200),
    )
    for name, root, hero in (("the sample", sample, "vera-kestrel"), ("50 heroes", fifty, "hero-37")):
        edit = f"content/characters/{hero}.yaml", "player", "Player {}".format
        ours, theirs = preview.race(root, *edit, f"sheets/{hero}.pdf", 1, alone, runs=9)
        result(
            f"`serve`, from typing to a hero's new sheet, in {name}",
            ours,
            theirs,
            "a cold build of one sheet",
            1,
        )
    edit = preview.adding(sample, "content/sessions/episode-1.md", "\n## The truth\n")
    ours, theirs = preview.race(sample, *edit, "sessions/episode-1/gm.pdf", 1, alone, runs=9)
    result("`serve`, from typing to an adventure's new page", ours, theirs, "a cold build of one sheet", 1)
    edit = preview.adding(book, "content/guide/10.md", "\n")
    ours, theirs = preview.race(book, *edit, "guide.pdf", 100, cold(book, "build", "guide"), runs=5, pause=0)
    result("`serve`, from a save to the new page of a 200-page guide", ours, theirs, "its cold build", 1 / 3)


def help_(scratch):
    ours, click = costs(
        [HYOOTRD, "--help"].copy, [sys.executable, "-c", "import click"].copy, runs=21, memory=False
    )
    result("`--help`", ours.seconds, click.seconds, "`import click`", 2)


RACES = {
    "cards": cards,
    "guide": guide,
    "book": book,
    "sheet": sheet,
    "edit": edit,
    "serve": serve,
    "help": help_,
}


def run(scratch, names):
    head("Work", "Yardstick", "hyootrd", "Yardstick’s", "Ratio", "Target", "")
    for name in names:
        RACES[name](scratch)
