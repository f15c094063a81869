"""This module times every command and request of the app at the usual size, and at ten times that."""

import shutil

from benchmarks import app_requests, documents
from benchmarks.inputs import campaign
from benchmarks.timing import HYOOTRD, Cost, head, row, seconds, watched
from generator.bundled import BUNDLED
from generator.compose.templates.aids import find_aids

MOST = 11  # Ten times the input may take at most so many times the time, or the memory.


def usual_campaign(root, times):
    campaign(root, heroes=5 * times, scenes=20 * times, pages=30 * times)
    seconds([HYOOTRD, "-C", root, "award", "hero-0", "hero-1", "--adventure", "The First"])
    return root


def commands(times):
    yield from ((f"build {aid}", ["build", aid]) for aid in find_aids([BUNDLED / "templates"]))
    for command in (
        *("build guide --format html", "build guide --format epub", "build", "build --list", "check", "publish"),
        *("pack night", "pack night --send", "pack night --list", "new character Somebody", "new session Another"),
        *("show hero-1", "odds hero-1 Hide", "roll hero-1 Hide", "advance hero-1 Hide", "undo hero-0"),
    ):  # fmt: skip
        yield command, command.split()
    yield "generate encounters", ["generate", "encounters", "--count", str(20 * times)]
    yield "generate heroes", ["generate", "heroes", "--count", str(5 * times)]
    yield "award", ["award", *(f"hero-{number}" for number in range(5 * times)), "--adventure", "Another"]


def trials(folder, times):
    """Yield each trial as its name, the campaign to work in, and the command's arguments."""
    root, files = usual_campaign(folder / "campaign", times), documents.write_all(folder / "brought", times)
    yield from ((f"`{name}`", root, arguments) for name, arguments in commands(times))

    seconds([HYOOTRD, "-C", root, "build", "fillable"])
    yield "`import` of filled-in sheets", root, ["import", "--yes", *root.glob("output/fillable/hero-*.pdf")]
    yield from ((f"`import {file.name}`", root, ["import", "--yes", file]) for file in files)
    seconds([HYOOTRD, "-C", root, "import", "--yes", *files[:2]])
    yield "`import` of two spreadsheets again", root, ["import", "--yes", *files[:2]]

    written = campaign(folder / "adventure", heroes=5)
    documents.markdown(written / "content/sessions/ice-house.md", documents.adventure(6 * times))
    for command in (
        "build cards",
        "pack ice-house",
        "review ice-house --yes",
        "publish screen --session ice-house",
    ):
        yield f"`{command}`, of an adventure in one document", written, command.split()


def cost(root, arguments):
    """Return the time and memory of a command, run in a fresh copy of the campaign."""
    copy = root.with_name("trial")
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(root / "content", copy / "content")
    return watched([HYOOTRD, "-C", copy, *arguments])


def compare(name, usual: Cost, large: Cost):
    """Print one row: the usual cost, and how many times greater the cost is at ten times the size."""
    growth = [big / small for big, small in zip(large, usual, strict=True)]
    figures = f"{usual.seconds:.3f} s", f"{usual.megabytes:.0f} MB", *(f"× {ratio:.1f}" for ratio in growth)
    row(name, *figures, "met" if max(growth) <= MOST else "**missed**")


def run(scratch):
    head("Command", "Usual", "Memory", "Ten times: time", "Memory", "")
    usual_trials, large_trials = trials(scratch / "times-1", 1), trials(scratch / "times-10", 10)
    for (name, *usual), (_, *large) in zip(usual_trials, large_trials, strict=True):
        compare(name, cost(*usual), cost(*large))


def run_requests(scratch):
    head("Request", "Usual", "Memory", "Ten times: time", "Memory", "")
    usual, large = (app_requests.costs(usual_campaign(scratch / f"page-{n}", n), n) for n in (1, 10))
    for name in usual:
        compare(name, usual[name], large[name])
