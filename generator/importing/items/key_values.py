"""Giving the cells or lines under each key the shape that the key has in a file."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, get_origin

from generator.importing.items.ability_lists import abilities_in
from generator.importing.items.key_labels import MODELS
from generator.importing.plan import TypedItem
from generator.model.campaign import Campaign
from generator.model.item import LocatedText, Prose
from generator.sources.adventure.titles import minutes_in
from generator.sources.foe_lines import foes_in
from generator.sources.records.plain_values import Typed
from generator.sources.report import Report
from generator.text.phrases import quoted
from generator.text.plain import BadValue
from generator.text.rated_names import between_commas

_BULLET = re.compile(r"^\s*(?:[-*]\s|•)")
_BETWEEN_FOES = re.compile(r"[;\n]+| (?:and|&|\+) (?=\d)")


def shaped(
    item: TypedItem, campaign: Campaign, id_of: Callable[[str], str | None], report: Report
) -> Mapping[str, Typed]:
    """Return an item's values as texts, lists and tables, ready to be checked.

    `id_of` returns the id of a name in the cast. A value that cannot be used goes to `report`.
    """
    fields, values = MODELS[item.kind].model_fields, dict[str, Any]()
    for key, texts in item.values.items():
        outer, _, inner = key.partition(".")
        shape = fields[outer].annotation
        try:
            if outer == "foes" and inner:
                raise BadValue(
                    "is empty, though this row has a foe's count, rating or wounds", "name the foe"
                )
            if key == "foes":
                values[key] = list(_foes(texts, campaign, id_of))
            elif key == "minutes" and (minutes := minutes_in(texts[0])):
                values[key] = LocatedText.at(str(minutes), texts[0].place)
            elif inner:
                values.setdefault(outer, {})[inner] = _joined(texts, "\n\n")
            elif get_origin(shape) is dict:
                values[key] = list(_abilities(key, texts)) if item.kind == "characters" else _listed(texts)
            elif get_origin(shape) is tuple:
                values[key] = list(_entries(texts, prose=shape == tuple[Prose, ...]))
            elif shape is Prose or len(set(texts)) == 1:
                values[key] = _joined(texts, "\n\n") if shape is Prose else texts[0]
            else:
                message = f"“{key}” is given as both {quoted(texts[0])} and {quoted(texts[-1])}"
                report.add(texts[-1].place.problem(message, "keep one of them"))
        except BadValue as error:
            report.add(texts[0].place.problem(f"“{outer}” {error.message}", error.hint))
    return values


def _joined(texts: Sequence[LocatedText], gap: str) -> LocatedText:
    return LocatedText.at(gap.join(texts), texts[0].place)


def _foes(
    texts: Sequence[LocatedText], campaign: Campaign, id_of: Callable[[str], str | None]
) -> Iterator[Typed]:
    """Yield the keys of each foe that these cells list."""
    for text in texts:
        for line in _BETWEEN_FOES.split(text) if text.lower() != "none" else ():
            for foe in foes_in(line.lstrip("-•* "), campaign.rules.foe_ratings, id_of):
                yield {key: LocatedText.at(value, text.place) for key, value in foe.items()}


def _listed(texts: Sequence[LocatedText]) -> LocatedText:
    """Join the lines of these cells into one list with commas."""
    return LocatedText.at(", ".join(line for text in texts for line in _lines(text)), texts[0].place)


def _abilities(key: str, texts: Sequence[LocatedText]) -> Iterator[Typed]:
    """Yield each skill, gadget, spell or move in these cells, as a table of one name and its keys."""
    for text in texts:
        for line in _lines(text):
            for name, keys in abilities_in(line, is_move=key == "signature_moves"):
                yield {name: {part: LocatedText.at(value, text.place) for part, value in keys.items()}}


def _entries(texts: Sequence[LocatedText], prose: bool) -> Iterator[LocatedText]:
    """Yield each entry of a list. Entries of `prose` are parted only by lines, as they may hold commas."""
    for text in texts:
        lines = _lines(text)
        for line in lines:
            if prose or (len(lines) > 1 and ";" not in line):
                entries = [line]
            else:
                entries = line.split(";") if ";" in line else between_commas(line)
            yield from (LocatedText.at(entry.strip(), text.place) for entry in entries)


def _lines(text: str) -> list[str]:
    """Return the lines of a cell without their bullets, leaving out any that is empty or says “none”."""
    lines = [_BULLET.sub("", line).strip(" ,;") for line in text.split("\n")]
    return [line for line in lines if line and line.lower() != "none"]
