"""Run the benchmarks: `make bench`, or some of them with `make bench ONLY="cards growth"`.

The inputs and the peers' pages stay in benchmarks/runs/.
"""

import shutil
import sys
import traceback
from pathlib import Path
from time import perf_counter

from benchmarks import growth, races, review, volume
from benchmarks.timing import head

# Each of these prints rows of one table, which sets our times against their targets.
RACES = {
    "serve": races.serve,
    "cards": races.cards,
    "book": races.book,
    "volume": volume.run,
    "guide": races.guide,
    "sheet": races.sheet,
    "review": review.run,
    "edit": races.edit,
    "help": races.help_,
}
# Each of these prints a table of its own.
GROWTH = {"growth": growth.run, "requests": growth.run_requests}
SCRATCH = Path(__file__).resolve().with_name("runs")


def main(names):
    """Run the named benchmarks. One that fails is reported, and does not stop the others."""
    known = RACES | GROWTH
    if not known.keys() >= set(names):
        sys.exit(f"Choose from: {', '.join(known)}")
    shutil.rmtree(SCRATCH, ignore_errors=True)
    if RACES.keys() & set(names) or not names:
        head("Work", "Yardstick", "hyootrd", "Yardstick’s", "Ratio", "Target", "")
    took, failed = [], []
    for name in (name for name in known if name in names or not names):
        start = perf_counter()
        try:
            known[name](SCRATCH)
        except Exception:
            traceback.print_exc()
            failed.append(name)
        took.append(f"{name} {perf_counter() - start:.0f} s")
    print(f"\nThe benchmarks took: {', '.join(took)}.")
    if failed:
        sys.exit(f"These failed: {', '.join(failed)}.")


main(sys.argv[1:])
