"""Keys as people type them: `Hero Points`, `hero-points` and `heroPoints` are one key."""

from functools import cache, lru_cache

from pydantic.fields import FieldInfo

from generator.rules.names import fold
from generator.rules.rulebook import Record
from generator.sources.text import composed


def squeeze(word: str) -> str:
    return fold(composed(word)).replace("_", "")


@cache
def written_fields(model: type[Record]) -> dict[str, FieldInfo]:
    """The fields that a file may set."""
    return {name: field for name, field in model.model_fields.items() if name != "place"}


@lru_cache(maxsize=4096)
def field_for(model: type[Record], key: str) -> str | None:
    """The field of `model` that a key stands for."""
    known = model.spellings | {name: name for name in written_fields(model)}
    wanted = squeeze(key)
    return next((name for spelling, name in known.items() if squeeze(spelling) == wanted), None)
