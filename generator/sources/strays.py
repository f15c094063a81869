"""A `secret:` that has strayed into words that players will read."""

import re
from collections.abc import Iterator
from typing import Any

from generator.model.item import Prose
from generator.problems import Place, Problem
from generator.rules.names import fold
from generator.sources.drafts import Draft

_SECRET = re.compile(r"^( *secret *):", re.IGNORECASE | re.MULTILINE)
_WOULD_PRINT = "this “secret:” is not the item's own key, so the players would read it"


def stray_secrets(value: Any) -> Iterator[Problem]:
    if isinstance(value, Prose):
        for stray in _SECRET.finditer(value):
            place = Place(value.place.file, value.place.line + value.count("\n", 0, stray.start()))
            hint = "put it with the other keys, unindented; if it is meant for them, write “secret\\:”"
            yield place.problem(_WOULD_PRINT, hint)
    elif isinstance(value, Draft):
        for label in value.get("facts", ()) if "title" in value else ():
            if fold(label) == "secret":
                hint = "take out its indent; if it is meant for them, give it another label"
                yield value.at("facts", label).problem(_WOULD_PRINT, hint)
        yield from stray_secrets([inner for key, inner in value.items() if key != "secret"])
    elif isinstance(value, list):
        for inner in value:
            yield from stray_secrets(inner)


def meant_for_players(text: str) -> str:
    return _SECRET.sub(r"\1\\:", text)
