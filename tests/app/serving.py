"""A real `hyootrd serve`, on a small campaign."""

import json
import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from time import monotonic, sleep
from typing import NamedTuple
from urllib.parse import quote, urlencode, urlsplit

from tests.conftest import Folder

HYOOTRD = [sys.executable, "-m", "generator"]
PATIENCE = 30  # seconds; only a failing test waits so long
VERA = "name: Vera Kestrel\narchetype: Stunt pilot\nstrength: 3\n"
SHEET = "sheets/vera.pdf"


def small_campaign(root):
    folder = Folder(root)
    folder.write("campaign.yaml", "title: The Long Signal\n")
    folder.write("characters/vera.yaml", VERA)
    folder.write("characters/gus.yaml", "name: Gus Delacroix\n")
    folder.write("encounters/alley.yaml", "title: The Alley\nsecret: The butler did it.\n")
    folder.write("guide/1.md", "# Tuning In\n\nRoll two dice.\n")
    return folder


def until(condition):
    deadline = monotonic() + PATIENCE
    while not (found := condition()):
        assert monotonic() < deadline, "it never happened"
        sleep(0.02)
    return found


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes


class Preview:
    def __init__(self, folder, process):
        self.folder, self.process = folder, process
        self.address = process.stdout.readline().split()[-1]
        self.port, self.key = urlsplit(self.address).port, urlsplit(self.address).path
        self.origin = f"http://127.0.0.1:{self.port}"

    @contextmanager
    def opened(self, path, method="GET", body=None, **headers):
        """Open a request under the app's key, or without the key if the path starts with a slash."""
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path if path.startswith("/") else self.key + path, body, headers)
            with connection.getresponse() as response:
                yield response

    def ask(self, *request, **headers):
        with self.opened(*request, **headers) as response:
            return Reply(response.status, dict(response.headers), response.read())

    def post(self, path, **fields):
        headers = {"Origin": self.origin, "Content-Type": "application/x-www-form-urlencoded"}
        return json.loads(self.ask(path, "POST", urlencode(fields), **headers).body)

    def revision(self, view):
        return re.search(r'data-revision="(\w*)"', self.ask(view).body.decode())[1]

    def type(self, view, fields, revision=None, keep=None, **others):
        """Send a screen's form with these fields changed, as the browser does after a key."""
        revision = self.revision(view) if revision is None else revision
        typed = {"revision": revision, "fields": fields, "changed": list(fields), "keep": keep, **others}
        return self.post(view, typed=json.dumps(typed))

    def pdf(self, path):
        reply = self.ask(f"files/{quote(path)}")
        return reply.body if reply.status == 200 else None

    def settled(self, *shown):
        with self.opened(f"news?{urlencode({'show': shown}, doseq=True)}") as response:
            news = (json.loads(line[5:]) for line in response if line.startswith(b"data:"))
            return next(each for each in news if not each["busy"])

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)


@contextmanager
def serving(folder, *options, env=None, named=True):
    """Run the app. The folder is `named` with -C, or else is where the command is typed."""
    command = [*HYOOTRD, *(["-C", folder.root] if named else []), "serve", *(options or ["--no-browser"])]
    own = {"HYOOTRD_HOME": str(folder.root.parent / "config")}
    with subprocess.Popen(
        command,
        cwd=None if named else folder.root,
        text=True,
        env=os.environ | own | (env or {}),
        stdout=subprocess.PIPE,
    ) as process:
        try:
            yield Preview(folder, process)
        finally:
            process.kill()
