"""This module measures what each request to the app costs."""

import json
import re
from contextlib import suppress
from time import perf_counter, sleep
from urllib.error import HTTPError
from urllib.request import Request

import psutil

from benchmarks import documents
from benchmarks.preview import Form, clicking_a_dot, fetch, serving, typing_after
from benchmarks.timing import Cost, held

HERO, NIGHT = "content/characters/hero-1.yaml", "content/sessions/night.yaml"
ADVENTURE = "content/sessions/ice-house.md"
# In so many seconds the app has read a change, but has not begun to check the whole campaign.
_BETWEEN_REQUESTS = 0.3
_BOUNDARY = "between-the-fields"


class Page:
    """A stand-in for the browser, which records the cost of each request that it makes."""

    def __init__(self, address):
        self.address, self.costs = address, {}

    def ask(self, name, request):
        sleep(_BETWEEN_REQUESTS)
        start = perf_counter()
        try:
            with fetch(request, timeout=600) as reply:
                body = reply.read()
        except HTTPError as error:
            raise RuntimeError(f"{name} failed:\n{error.read().decode()}") from None
        self.costs[name] = Cost(perf_counter() - start, held(_server()))
        return body

    def get(self, path, name=None):
        return self.ask(f"`GET /{name or path}`", self.address + path)

    def post(self, action, what="", upload=None, **fields):
        parts = [f'name="{name}"\r\n\r\n{value}'.encode() for name, value in fields.items()]
        if upload:
            parts.append(f'name="file"; filename="{upload.name}"\r\n\r\n'.encode() + upload.read_bytes())
        opening = f"--{_BOUNDARY}\r\nContent-Disposition: form-data; ".encode()
        body = b"".join(opening + part + b"\r\n" for part in parts) + f"--{_BOUNDARY}--\r\n".encode()
        headers = {
            "Origin": self.address.rsplit("/", 2)[0],
            "Content-Type": f"multipart/form-data; boundary={_BOUNDARY}",
        }
        return self.send(f"`POST /{action}` {what}".strip(), Request(self.address + action, body, headers))

    def send(self, name, request):
        return json.loads(self.ask(name, request))

    def opened(self, file):
        with fetch(f"{self.address}edit?file={file}") as view:
            return {"file": file, "revision": re.search(r'data-revision="(\w+)"', view.read().decode())[1]}


def _server():
    return psutil.Process().children(recursive=True)


def _wait_for_quiet():
    """Wait until the app has checked the whole campaign, which it begins a second after any change."""
    before, spent = -1, 0
    while abs(spent - before) > 0.1:
        sleep(1.5)
        with suppress(psutil.Error):
            before, spent = spent, sum(sum(each.cpu_times()[:2]) for each in _server())


def _ticket(reply):
    return re.search(r"(?:ticket=|published/)([\w-]+)", reply["dialog"])[1]


def _views(page, rev):
    for path in (
        "",
        "heroes",
        "aids",
        "guide",
        "versions",
        "campaigns",
        "campaign.zip",
        "aid?file=cards.pdf",
    ):
        page.get(path)
    for name, file in (("a hero", HERO), ("a night", NIGHT), ("an adventure", ADVENTURE)):
        page.ask(f"`GET /edit` of {name}", f"{page.address}edit?file={file}")
    page.ask("Game night", f"{page.address}edit?file={ADVENTURE}&view=night")
    page.ask("After the game", f"{page.address}after-game?file={ADVENTURE}")
    page.get("files/cards.pdf")
    page.get(f"pictures/cards.pdf?rev={rev}&page=1&width=1000", "pictures/cards.pdf")


def _changes(page, text):
    hero = Form(page.address, HERO)
    page.send("`POST /edit` of a hero", hero.request(*clicking_a_dot(hero)))
    adventure = Form(page.address, ADVENTURE)
    page.send("`POST /edit` of an adventure", adventure.request(*typing_after("## Scene 1:")(adventure)))
    page.post("insert", part="scene", text=text, line=text.count("\n") // 2)
    page.post("award", session="night")
    page.post("advance", hero="hero-1", family="skills", name="Hide")
    page.post("undo", hero="hero-1")
    file = page.post("new", noun="foe", name="Somebody")["go"].partition("file=")[2]
    page.post("rename", **page.opened(file), name="Somebody Else")
    page.post("bring-back", kept=page.post("delete", **page.opened(file))["kept"])
    page.post("choose", paper="letter")


def costs(root, times):
    """Make each kind of request to the app, and return their costs by name."""
    documents.markdown(root / ADVENTURE, documents.adventure(6 * times))
    documents.comma_separated(party := root / "heroes.csv", documents.hero_rows(5 * times))
    with serving(root, "cards.pdf") as (address, news):
        page = Page(address)
        rev = next(each for each in news if not each["busy"])["files"]["cards.pdf"]["rev"]
        _wait_for_quiet()
        _views(page, rev)
        _changes(page, (root / ADVENTURE).read_text("utf-8"))
        page.post("import", ticket=_ticket(page.post("plan-import", upload=party)))
        page.get(f"published/{_ticket(page.post('publish', edition='epub'))}", "published")
    return page.costs
