"""This module works out which files an aid makes, and where they go."""

from collections.abc import Callable, Iterable, Iterator
from types import MappingProxyType
from typing import NamedTuple

from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid, Variables
from generator.document.stock import PAPERS, Stock
from generator.document.theme import Theme
from generator.model.heroes.character import Character
from generator.text.slugs import file_name

BLANK = "blank"
_ENDINGS = {"pdf": ".pdf", "epub": ".epub", "html": "/index.html"}


class Look(NamedTuple):
    """The theme and the paper of a file, which shape every page of it."""

    theme: Theme
    stock: Stock


class Order(NamedTuple):
    """One file to make: an aid, with the variables that its template is given."""

    path: str  # The file's path within the output folder.
    aid: Aid
    context: Variables = MappingProxyType({})
    format: str = "pdf"
    stock: Stock | None = None  # By default it is the campaign's paper.
    theme: Theme | None = None  # By default it is the campaign's theme.

    def paper(self, composer: Composer) -> Stock:
        """Return the paper that the file is set on."""
        return self.stock or PAPERS[composer.campaign.settings.paper]

    def look(self, composer: Composer) -> Look:
        """Return the theme and the paper that the file is set with."""
        return Look(self.theme or composer.theme_for(self.aid), self.paper(composer))


def orders_for(composer: Composer, aids: Iterable[Aid], format: str = "pdf") -> Iterator[Order]:
    """Yield an order for each file that these aids make: one for the campaign, or one for each item."""
    for aid in aids:
        stem = f"{aid.folder}/{aid.name}".lstrip("/")
        if aid.subject == "campaign":
            yield Order(stem + _ENDINGS[format], aid, {"suggestions": _suggestions(composer)}, format)
            continue
        items = getattr(composer.campaign_for(aid), f"{aid.subject}s")
        named = {file_name(id): item for id, item in items.items()}
        if aid.blank:
            taken = {name: named.pop(name) for name in list(named) if name.lower() == BLANK}
            named |= {f"{name} (hero)": item for name, item in taken.items()}
            named[BLANK] = Character.model_construct(name="")
        for name, item in named.items():
            yield Order(f"{stem}/{name}{_ENDINGS[format]}", aid, {aid.subject: item}, format)


def _suggestions(composer: Composer) -> Callable[[], Variables]:
    """Return a function that gives our ranges and archetypes for a new hero.

    It reads the tables only if called.
    """

    def suggestions() -> Variables:
        from generator.invent.table_files import tables_to_print

        tables = tables_to_print(composer.campaign, "heroes", "archetypes")
        return {"ranges": tables.ranges, "archetypes": tables.archetypes}

    return suggestions
