"""This module measures the time and the peak memory of a whole command, with its worker processes."""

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
    """Run a command and return how long it took. Raise an error if it fails."""
    start = perf_counter()
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{command} failed:\n{done.stderr}")
    return perf_counter() - start


def held(processes):
    """Return the megabytes that these processes hold. Memory that they share counts once."""
    sizes = [each.memory_full_info() for each in processes]
    return sum(getattr(size, "pss", size.rss) for size in sizes) / 1e6


def watched(command):
    """Run a command and return its time and peak memory. Watching slows it a little, so races use `seconds`."""
    peak, start = 0, perf_counter()
    with tempfile.TemporaryFile("w+") as log, psutil.Popen(command, stdout=log, stderr=log) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, held([process, *process.children(recursive=True)]))
            sleep(0.01)
        if process.returncode:
            log.seek(0)
            raise RuntimeError(f"{command} failed:\n{log.read()}")
    return Cost(perf_counter() - start, peak)


def costs(*entrants, runs, memory=True):
    """Return the median time, and the peak memory if asked, of each entrant.

    An entrant is a function that readies its files and returns a command. They take turns, so noise falls on
    all alike.
    """
    rounds = [[seconds(entrant()) for entrant in entrants] for _ in range(runs)]
    return [
        Cost(median(times), watched(entrant()).megabytes if memory else 0)
        for entrant, times in zip(entrants, zip(*rounds, strict=True), strict=True)
    ]


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def head(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))
