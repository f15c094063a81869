"""`make bench`, or `make bench ONLY="cards growth"`. Inputs and the peers' pages stay in benchmarks/runs/."""

import shutil
import sys
from pathlib import Path

from benchmarks import growth, races

GROWTH = {"growth": growth.run, "requests": growth.run_page}
KNOWN = [*races.RACES, *GROWTH]
SCRATCH = Path(__file__).resolve().with_name("runs")

names = sys.argv[1:] or KNOWN
if not set(names) <= set(KNOWN):
    sys.exit(f"Choose from: {', '.join(KNOWN)}")
shutil.rmtree(SCRATCH, ignore_errors=True)
if chosen := [name for name in names if name in races.RACES]:
    races.run(SCRATCH, chosen)
for name in filter(GROWTH.__contains__, names):
    GROWTH[name](SCRATCH)
