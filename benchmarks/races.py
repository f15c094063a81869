"""This module times each job that has a target, as a ratio to its yardstick in the same run."""

import re
import shutil
import sys
from itertools import count
from statistics import median
from tempfile import mkdtemp

import pypdfium2

from benchmarks import documents, peers, preview
from benchmarks.inputs import Author, campaign, deck
from benchmarks.timing import HYOOTRD, costs, row, seconds


def cold(root, *arguments):
    """Return an entrant that runs this command in a campaign which has no earlier output."""

    def entrant():
        shutil.rmtree(root / "output", ignore_errors=True)
        return [HYOOTRD, "-C", root, *arguments]

    return entrant


def first_run(root, *arguments):
    """Return an entrant like `cold`, which must also compile its templates, as it does once after installing."""
    return lambda: ["env", f"TMPDIR={mkdtemp(dir=root)}", *cold(root, *arguments)()]


def result(work, ours, theirs, yardstick, target, unit="s"):
    """Print one row: both figures, their ratio, its target, and whether the target is met."""
    ratio = ours / theirs
    figures = (f"{value:.2f} s" if unit == "s" else f"{value:.0f} MB" for value in (ours, theirs))
    verdict = "met" if round(ratio, 2) <= target else "**missed**"
    row(work, yardstick, *figures, f"{ratio:.2f}", f"{target:.2f}", verdict)


def pages(root, name):
    """Return the words that say how many pages our file and the peer's have."""
    ours, theirs = (len(pypdfium2.PdfDocument(root / folder / name)) for folder in ("output", "peer"))
    return f"{ours} pages against {theirs}"


def cards(scratch):
    for size, target in ((900, 1.5), (9000, 1)):
        for kind in ("sparse", "full", "illustrated"):
            root, work = deck(scratch / f"cards-{size}-{kind}", size, kind), f"{size:,} {kind} cards"
            entrants = cold(root, "build", "cards"), peers.typst_cards(root).copy
            with_memory = (size, kind) == (9000, "full")
            long_runs = 2 if kind == "full" else 1  # A run of ten seconds varies little.
            ours, theirs = costs(*entrants, runs=5 if size == 900 else long_runs, memory=with_memory)
            result(f"{work} ({pages(root, 'cards.pdf')})", ours.seconds, theirs.seconds, "Typst", target)
            if with_memory:
                result(f"{work}, memory", ours.megabytes, theirs.megabytes, "Typst", 0.1, "MB")


def guide(scratch):
    root = campaign(scratch / "guide", pages=100)
    entrants = (
        cold(root, "build", "guide"),
        first_run(root, "build", "guide"),
        peers.typst_guide(root, 100).copy,
    )
    ours, first, theirs = (cost.seconds for cost in costs(*entrants, runs=5, memory=False))
    result(f"Guide ({pages(root, 'guide.pdf')})", ours, theirs, "Typst", 1)
    result("Guide, first run", first, theirs, "Typst", 1)


def book(scratch):
    root = campaign(scratch / "book", pages=400, writer=Author)
    entrants = cold(root, "build", "guide"), peers.typst_guide(root, 400, Author).copy
    ours, theirs = (cost.seconds for cost in costs(*entrants, runs=5, memory=False))
    result(f"A book of English prose ({pages(root, 'guide.pdf')})", ours, theirs, "Typst", 0.9)


def sheet(scratch):
    root, sample = campaign(scratch / "sheet", heroes=1), campaign(scratch / "sample", sample=True)
    works = ("One sheet", (root, "build", "sheets"), 0.5), ("The whole sample campaign", (sample, "build"), 3)
    entrants = [start(*command) for _, command, _ in works for start in (cold, first_run)]
    chromium, *ours = (
        cost.seconds for cost in costs(peers.chromium_sheet(root).copy, *entrants, runs=5, memory=False)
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
    full, same, again = costs(cold(root, "build"), unchanged, after_an_edit, runs=3, memory=False)
    result("`build` with nothing changed, 50 heroes", same.seconds, full.seconds, "the full build", 0.1)
    result("`build` after editing one of 50 heroes", again.seconds, full.seconds, "the full build", 0.25)


def serve(scratch):
    """Time typing in the app. The yardstick runs before and after, while the app does not."""
    one_sheet = cold(campaign(scratch / "serve-one", heroes=1), "build", "sheets")
    sample, long = (
        campaign(scratch / "serve-sample", sample=True),
        documents.long_campaign(scratch / "serve-long"),
    )
    fifty, book = (
        campaign(scratch / "serve-fifty", heroes=50, scenes=20),
        campaign(scratch / "serve-book", pages=200),
    )

    def key_in_scene(root, session, number, **options):
        file = f"content/sessions/{session}.md"
        title = re.search(rf"## Scene {number}: ([^(\n]+)", (root / file).read_text("utf-8"))[1].strip()
        edit = preview.typing_after(f"## Scene {number}:")
        return preview.seconds_to_new_page(root, file, edit, f"sessions/{session}/gm.pdf", title, **options)

    def click_on_hero(root, hero):
        file = f"content/characters/{hero}.yaml"
        return preview.seconds_to_new_page(root, file, preview.clicking_a_dot, f"sheets/{hero}.pdf")

    builds = [seconds(one_sheet()) for _ in range(5)]
    in_sample, in_long = key_in_scene(sample, "episode-1", 3), key_in_scene(long, "ice-house", 30)
    # After a second, the app has begun to set the whole file, and the key must interrupt that.
    after_a_pause = key_in_scene(long, "ice-house", 30, keys=5, between=1.4)
    clicks = {
        "the sample": click_on_hero(sample, "vera-kestrel"),
        "50 heroes": click_on_hero(fifty, "hero-37"),
    }
    chapter = (book / "content/guide/10.md").read_text("utf-8").partition("\n")[0].removeprefix("# ")
    in_guide = preview.seconds_to_new_page(
        book, "content/guide/10.md", preview.typing_after("## "), "guide.pdf", chapter, keys=7
    )
    sheet = median(builds + [seconds(one_sheet()) for _ in range(5)])
    whole_guide = median(seconds(cold(book, "build", "guide")()) for _ in range(3))

    result("From a keystroke to the adventure's new page", in_sample, sheet, "A cold build of one sheet", 0.4)
    long_work = "The same, in a 60-scene adventure of a 50-session campaign"
    result(long_work, in_long, in_sample, "The same in the sample", 1.5)
    result(f"{long_work}, after a pause", after_a_pause, in_sample, "The same in the sample", 1.5)
    for name, took in clicks.items():
        work = f"From a click on a dot to the hero's new sheet, in {name}"
        result(work, took, sheet, "A cold build of one sheet", 0.3)
    result(
        "From a keystroke to the new page of a 200-page guide", in_guide, whole_guide, "Its cold build", 0.33
    )


def help_(scratch):
    ours, click = costs(
        [HYOOTRD, "--help"].copy, [sys.executable, "-c", "import click"].copy, runs=21, memory=False
    )
    result("`--help`", ours.seconds, click.seconds, "`import click`", 2)
