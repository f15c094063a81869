"""From saving a hero's file until the new picture of their sheet has arrived, asked for as the page does."""

import json
import subprocess
from contextlib import contextmanager
from statistics import median
from time import perf_counter
from urllib.request import ProxyHandler, build_opener

from benchmarks.timing import HYOOTRD, seconds

fetch = build_opener(ProxyHandler({})).open


@contextmanager
def serving(root):
    command = [HYOOTRD, "-C", root, "serve", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            with fetch(f"{address}news", timeout=120) as stream:
                yield address, (json.loads(line.removeprefix(b"data:")) for line in stream if line.strip())
        finally:
            server.terminate()
            server.stdout.read()


def settle(news):
    next(notices for notices in news if notices.get("busy") is False)


def save_to_picture(address, news, file, text):
    sheet = f"sheets/{file.stem}.pdf"
    start = perf_counter()
    file.write_text(text, "utf-8")
    notices = next(notices for notices in news if f"proof:{sheet}" in notices)
    with fetch(f"{address}pictures/{sheet}?rev={notices[f'proof:{sheet}']['rev']}&page=1&width=1200") as png:
        png.read()
    took = perf_counter() - start
    if notices.get("busy") is not False:
        settle(news)
    return took


def race(root, hero, yardstick, runs):
    """They take turns, and the preview is idle while the yardstick runs."""
    file = root / f"content/characters/{hero}.yaml"
    text = file.read_text("utf-8")
    edits = (text.replace("\narchetype: ", f"\narchetype: Take {run} ") for run in range(runs))
    with serving(root) as (address, news):
        settle(news)
        rounds = [(save_to_picture(address, news, file, edit), seconds(yardstick())) for edit in edits]
    return map(median, zip(*rounds, strict=True))
