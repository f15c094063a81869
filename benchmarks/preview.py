"""From a save until the picture of the new page has arrived, asked for as the page asks."""

import json
import os
import re
import subprocess
from contextlib import contextmanager
from statistics import median
from time import perf_counter, sleep
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.timing import HYOOTRD, seconds

fetch = build_opener(ProxyHandler({})).open
PAUSE = 0.04  # seconds that the page waits after the last key, as in static/typing.js


@contextmanager
def serving(root, shown):
    command = [HYOOTRD, "-C", root, "serve", "--no-browser"]
    env = os.environ | {"XDG_CONFIG_HOME": str(root / ".config")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
        try:
            address = server.stdout.readline().split()[-1]
            with fetch(f"{address}news?show={shown}", timeout=120) as stream:
                yield address, (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))
        finally:
            server.terminate()
            server.stdout.read()


def typing(address, file, field, edit):
    """The request that the page would send after this edit of a field."""
    view = f"{address}edit?file={file}"
    with fetch(view) as page:
        revision = re.search(r'data-revision="(\w+)"', page.read().decode())[1]
    fields = {field: edit} | ({"hero": "yes"} if "characters/" in file else {})
    body = urlencode({"typed": json.dumps({"revision": revision, "fields": fields, "changed": [field]})})
    return Request(view, body.encode(), {"Origin": address.rsplit("/", 2)[0]})


def adding(root, file, below):
    """The file, its field and the edits that put a new sentence below these words."""
    text = (root / file).read_text("utf-8")
    return file, "_whole", lambda run: text.replace(below, f"{below}\nThis is take {run}.\n", 1)


def race(root, file, field, edit, shown, page, yardstick, runs, pause=PAUSE):
    """They take turns. `edit` gives the field's words for each run."""
    rounds = []
    with serving(root, shown) as (address, news):
        latest = next(each for each in news if not each["busy"])
        for run in range(runs):
            request, old = typing(address, file, field, edit(run)), latest["files"][shown]["rev"]
            start = perf_counter()
            with fetch(request) as reply:
                assert json.load(reply)["saved"]
            latest = next(each for each in news if each["files"][shown]["rev"] != old)
            with fetch(
                f"{address}pictures/{shown}?rev={latest['files'][shown]['rev']}&page={page}&width=1000"
            ) as png:
                png.read()
            took = pause + perf_counter() - start
            latest = next(each for each in news if not each["busy"]) if latest["busy"] else latest
            sleep(4)  # the rest of the campaign is checked meanwhile, which would slow the yardstick
            rounds.append((took, seconds(yardstick())))
    return map(median, zip(*rounds, strict=True))
