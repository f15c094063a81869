"""Every command and aid at the usual size, and at ten times that."""

import shutil

from benchmarks.inputs import campaign
from benchmarks.timing import HYOOTRD, costs, head, row, seconds
from generator.bundled import BUNDLED
from generator.compose.templates.aids import find_aids

MOST = 11


def commands(times):
    heroes = [f"hero-{number}" for number in range(5 * times)]
    yield from ((f"build {aid}", ["build", aid]) for aid in find_aids([BUNDLED / "templates"]))
    yield from (
        (f"build guide --format {name}", ["build", "guide", "--format", name]) for name in ("html", "epub")
    )
    yield from ((name, [name]) for name in ("build", "check", "publish"))
    yield "pack", ["pack", "night"]
    yield "new character", ["new", "character", "Somebody Else"]
    yield "generate encounters", ["generate", "encounters", "--count", str(20 * times)]
    yield "generate heroes", ["generate", "heroes", "--count", str(5 * times)]
    yield "show", ["show", "hero-1"]
    yield from ((name, [name, "hero-1", "Hide"]) for name in ("odds", "roll", "advance"))
    yield "award", ["award", *heroes, "--adventure", "Another"]
    yield "undo", ["undo", "hero-0"]
    yield "import", ["import", "--yes", *(f"{{forms}}/fillable/{hero}.pdf" for hero in heroes)]


def run(scratch):
    def entrant(original, arguments):
        def ready():
            root = scratch / "trial"
            shutil.rmtree(root, ignore_errors=True)
            shutil.copytree(original / "content", root / "content")
            return [
                HYOOTRD,
                "-C",
                root,
                *(argument.format(forms=original / "output") for argument in arguments),
            ]

        return ready

    sizes = []
    for times in (1, 10):
        root = campaign(scratch / f"times-{times}", heroes=5 * times, scenes=20 * times, pages=30 * times)
        seconds([HYOOTRD, "-C", root, "award", "--session", "night"])
        seconds([HYOOTRD, "-C", root, "build", "fillable"])
        sizes.append({name: entrant(root, arguments) for name, arguments in commands(times)})
    head("Command", "Usual", "Memory", "Ten times: time", "Memory", "")
    for name in sizes[0]:
        usual, large = costs(*(size[name] for size in sizes), runs=1)
        growth = [big / small for big, small in zip(large, usual, strict=True)]
        figures = (
            f"{usual.seconds:.2f} s",
            f"{usual.megabytes:.0f} MB",
            *(f"× {ratio:.1f}" for ratio in growth),
        )
        row(f"`{name}`", *figures, "met" if max(growth) <= MOST else "**missed**")
