"""The time and peak memory of a whole command, its worker processes included."""

import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from typing import NamedTuple

import psutil

HYOOTRD = Path(sys.executable).with_name("hyootrd")


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def seconds(command):
    start = perf_counter()
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stderr}")
    return perf_counter() - start


def megabytes(command):
    """In a run of its own, since watching takes time. Pages that processes share count once."""
    peak = 0
    with tempfile.TemporaryFile() as log, psutil.Popen(command, stdout=log, stderr=log) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                sizes = [each.memory_full_info() for each in (process, *process.children(recursive=True))]
                peak = max(peak, sum(getattr(size, "pss", size.rss) for size in sizes))
            sleep(0.005)
    return peak / 1e6


def costs(*entrants, runs, memory=True):
    """Each entrant readies its files and returns its command. They take turns, so noise falls on all."""
    rounds = [[seconds(entrant()) for entrant in entrants] for _ in range(runs)]
    return [
        Cost(median(times), megabytes(entrant()) if memory else 0)
        for entrant, times in zip(entrants, zip(*rounds, strict=True), strict=True)
    ]


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def head(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))
