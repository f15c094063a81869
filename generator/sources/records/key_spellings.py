"""Matching keys as people type them, so that `Hero Points`, `hero-points` and `heroPoints` are one key."""

import re
from functools import cache, lru_cache

from pydantic.fields import FieldInfo

from generator.rules.rulebook import Record
from generator.sources.records.scalars import YES_OR_NO
from generator.text.names import squeeze
from generator.text.near_misses import near_miss

# The front matter of Obsidian, Jekyll, Hugo, MkDocs, Docusaurus and pandoc, in squeezed form.
OTHER_TOOLS_KEYS = frozenset(
    """
    abstract alias aliases author authors banner bibliography categories category comments cover created
    cssclass cssclasses date datecreated datemodified description dghome dgpublish documentclass draft excerpt
    fontsize geometry grandparent haschildren hastoc headerincludes hidden hide hidetitle icon image images
    keywords lang lastmod lastmodifiedat layout license linktitle mainfont menu modified navexclude navorder
    numbersections order papersize parent permalink private publish publishdate published redirectfrom
    searchexclude sidebar sidebarlabel sidebarposition slug status summary tag tags template toc tocdepth type
    uid updated url weight
    """.split()
)
# Other words for the keys that decide who reads what. These must never be passed over.
_SYNONYMS = {
    "to": re.compile("^(for|only|players?|heroe?s?|characters?|audience)$|recipient"),
    "secret": re.compile("secret"),
}


def asks_to_hide(key: str, value: object) -> bool:
    """Return whether another tool would keep a page with this key and value from its readers."""
    said = YES_OR_NO.get(squeeze(value)) if isinstance(value, str) else None
    hiding = ("draft", "hidden", "private") if said else ("publish", "published", "dgpublish")
    return said is not None and squeeze(key) in hiding


@cache
def written_fields(model: type[Record]) -> dict[str, FieldInfo]:
    """Return the fields of a model that a file may set."""
    return {
        name: field for name, field in model.model_fields.items() if name != "place" and not field.exclude
    }


@lru_cache(maxsize=4096)
def field_for(model: type[Record], key: str) -> str | None:
    """Return the field of `model` that a typed key stands for, or None if there is none."""
    known = model.spellings | {name: name for name in written_fields(model)}
    wanted = squeeze(key)
    return next((name for spelling, name in known.items() if squeeze(spelling) == wanted), None)


@lru_cache(maxsize=4096)
def key_meant(model: type[Record], unknown: str) -> str | None:
    """Return the field that an unknown key seems to be a slip for, if there is one."""
    fields = written_fields(model)
    if meant := near_miss(unknown, [*fields, *model.spellings]):
        return model.spellings.get(meant, meant)
    return next(
        (key for key, words in _SYNONYMS.items() if key in fields and words.search(squeeze(unknown))), None
    )
