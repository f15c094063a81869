"""The players' view of a campaign's data. It follows from the fields that are marked `GmOnly`."""

from functools import cache
from typing import TypeVar, cast, get_args

from generator.model.item import GmOnly, OnCard
from generator.model.mistakes import UsableItems
from generator.rules.rulebook import Record

Data = TypeVar("Data")


@cache
def gm_fields(model: type[Record]) -> frozenset[str]:
    """Return the names of a model's fields that are marked as the GM's."""
    fields = model.model_fields.items()
    return frozenset(
        name for name, field in fields if GmOnly in field.metadata or _is_marked(field.annotation)
    )


def _is_marked(annotation: object) -> bool:
    """Say whether a type is marked `GmOnly` anywhere within it, as `GmProse | None` is."""
    return annotation is GmOnly or any(map(_is_marked, get_args(annotation)))


def records_in(annotation: object) -> list[type[Record]]:
    """List the models that a field of this type may hold."""
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return [annotation]
    return [model for part in get_args(annotation) for model in records_in(part)]


@cache
def _holders(model: type[Record]) -> list[str]:
    """List the fields of a model that hold records with something of the GM's in them."""
    return [
        name
        for name, field in model.model_fields.items()
        if any(
            inner is model or gm_fields(inner) or _holders(inner) for inner in records_in(field.annotation)
        )
    ]


@cache
def _emptied(model: type[Record], cards: bool) -> dict[str, object]:
    """Return the default of each field that players must not see. With `cards`, leave out those marked `OnCard`."""
    fields = {name: model.model_fields[name] for name in gm_fields(model)}
    return {
        name: field.get_default(call_default_factory=True)
        for name, field in fields.items()
        if not (cards and OnCard in field.metadata)
    }


def for_players(value: Data, cards: bool = False) -> Data:
    """Return the value with every field of the GM's emptied, however deep it lies.

    With `cards`, the fields that are marked `OnCard` are kept.
    """
    if isinstance(value, Record):
        model = type(value)
        changes = {name: for_players(getattr(value, name), cards) for name in _holders(model)}
        changes |= _emptied(model, cards)
        return value.model_copy(update=changes) if changes else value
    if isinstance(value, dict):
        table = {key: for_players(inner, cards) for key, inner in value.items()}
        return cast(Data, UsableItems(table, value.stopped) if isinstance(value, UsableItems) else table)
    if isinstance(value, tuple | list) and type(value) in (tuple, list):  # a named tuple holds no records
        return cast(Data, type(value)(for_players(inner, cards) for inner in value))
    return value
