"""A real `hyootrd serve`, on a small campaign."""

import json
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from time import monotonic, sleep
from typing import NamedTuple
from urllib.parse import quote, urlsplit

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
        self.port = urlsplit(self.address).port

    @contextmanager
    def opened(self, path, method="GET", body=None, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request(method, path, body, headers)
            with connection.getresponse() as response:
                yield response

    def ask(self, *request, **headers):
        with self.opened(*request, **headers) as response:
            return Reply(response.status, dict(response.headers), response.read())

    def choose(self, **choices):
        return self.ask("/choices", "POST", json.dumps(choices), Origin=self.address.rstrip("/"))

    def pdf(self, path):
        reply = self.ask(f"/files/{quote(path)}")
        return reply.body if reply.status == 200 else None

    def board(self):
        with self.opened("/news") as response:
            return json.loads(response.readline().removeprefix(b"data:"))

    def settled(self):
        return until(lambda: (board := self.board()).get("busy") is False and board)


@contextmanager
def serving(folder, *options, env=None):
    command = [*HYOOTRD, "-C", folder.root, "serve", *(options or ["--no-browser"])]
    with subprocess.Popen(command, text=True, env=env, stdout=subprocess.PIPE) as process:
        try:
            yield Preview(folder, process)
        finally:
            process.kill()
