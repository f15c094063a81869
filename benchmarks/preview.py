"""This module times the app from a key or a click until the picture of the new page has arrived.

It makes the requests that the browser makes, and adds the pause that the browser waits before it saves.
"""

import json
import os
import re
import subprocess
from contextlib import contextmanager
from html.parser import HTMLParser
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from benchmarks.timing import HYOOTRD
from generator import app

fetch = build_opener(ProxyHandler({})).open

_TYPING_SCRIPT = (Path(app.__file__).with_name("static") / "scripts" / "typing.js").read_text("utf-8")
PAUSE = int(re.search(r"const PAUSE = (\d+)", _TYPING_SCRIPT)[1]) / 1000
BETWEEN_KEYS = 0.25  # The seconds between one picture and the next key.


@contextmanager
def serving(root, shown):
    """Run the app with one file shown. Yield its address, and the news that it sends about that file."""
    command = [HYOOTRD, "-C", root, "serve", "--no-browser"]
    env = os.environ | {"HYOOTRD_HOME": str(root.with_name(f"{root.name}-home"))}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
        try:
            address = server.stdout.readline().split()[-1]
            with fetch(f"{address}news?show={shown}", timeout=120) as stream:
                yield address, (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))
        finally:
            server.terminate()
            server.stdout.read()


def posted(address, path, /, **fields):
    """Return the request that posts these fields to the app."""
    return Request(address + path, urlencode(fields).encode(), {"Origin": address.rsplit("/", 2)[0]})


class Form(HTMLParser):
    """The form that edits a file, with the values that a browser would send."""

    def __init__(self, address, file):
        super().__init__()
        self.address, self.view, self.fields, self.data = address, f"edit?file={file}", {}, {}
        self._open = None  # The name of the <textarea> or <select> that is being read.
        with fetch(address + self.view) as screen:
            self.feed(screen.read().decode())

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        is_unticked = attributes.get("type") in ("radio", "checkbox") and "checked" not in attributes
        if attributes.get("id") == "typed":
            self.data = attributes
        elif tag in ("textarea", "select") and "name" in attributes:
            self._open = attributes["name"]
            self.fields[self._open] = ""
        elif tag == "option" and self._open and "selected" in attributes:
            self.fields[self._open] = attributes.get("value", "")
        elif tag == "input" and "name" in attributes and not is_unticked:
            self.fields[attributes["name"]] = attributes.get("value") or ""

    def handle_data(self, text):
        if self._open and self.lasttag == "textarea":
            self.fields[self._open] += text.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag in ("textarea", "select"):
            self._open = None

    def request(self, name, value):
        """Return the request that the browser sends when one field has been given this value."""
        self.fields[name] = value
        typed = {
            "revision": self.data["data-revision"],
            "original": self.data.get("data-original"),
            "writer": "benchmark",
            "fields": self.fields,
            "changed": [name],
        }
        return posted(self.address, self.view, typed=json.dumps(typed))

    def save(self, name, value):
        """Change one field, and return the edition of the campaign that the app says it has made."""
        with fetch(self.request(name, value)) as reply:
            answer = json.load(reply)
        assert answer["saved"], answer.get("problems")
        self.data |= {"data-revision": answer["revision"], "data-original": answer["original"]}
        return re.search(r'data-edition="([\w-]+)"', answer["view"])[1]


def typing_after(words):
    """Return an edit that types one more letter into the first paragraph that follows these words."""

    def edit(form):
        name = next(name for name in ("_body", "_whole") if name in form.fields)
        before, found, after = form.fields[name].partition(words)
        assert found, words
        return name, before + found + re.sub(r"(?m)(?<=\w)(?=\.$)", "s", after, count=1)

    return edit


def clicking_a_dot(form):
    """Give the hero's first trained skill one dot and two dots by turns."""
    name = next(
        name for name, dots in form.fields.items() if name.endswith(".dots") and dots not in ("", "0")
    )
    return name, "1" if form.fields[name] != "1" else "2"


def seconds_to_new_page(root, file, edit, shown, heading="", keys=15, between=BETWEEN_KEYS):
    """Return the median time from an edit until the picture of the changed page has arrived.

    The page in view is the one with this heading, or else the first. `edit` returns a field's name and its
    new value. The first two edits only warm the app up.
    """
    times = []
    with serving(root, shown) as (address, news):
        standing = next(each for each in news if not each["busy"])["files"][shown]
        page = 1 + next((at for title, at in standing["headings"] if heading and heading in title), 0)
        fetch(posted(address, "in-view", path=shown, first=page, last=page)).close()
        form, picture = Form(address, file), None
        for _ in range(2 + keys):
            sleep(between)
            name, value = edit(form)
            start = perf_counter()
            rev = _rev_with_page(news, form.save(name, value), shown, page)
            with fetch(f"{address}pictures/{shown}?rev={rev}&page={page}&width=1000") as reply:
                before, picture = picture, reply.read()
            times.append(PAUSE + perf_counter() - start)
            assert picture != before, "The edit did not change the page in view."
    return median(times[2:])


def _rev_with_page(news, edition, shown, page):
    """Wait until the page has been set for this edition of the campaign, and return its `rev`."""
    for each in news:
        standing = each["files"][shown]
        if each["edition"] == edition and (standing["state"] == "current" or page - 1 in standing["fresh"]):
            return standing["revs"][page - 1]
    raise ConnectionError("The app has stopped.")
