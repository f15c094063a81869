"""How a campaign remembers the items that a mistake keeps out of use."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from generator.problems import Problem, Refusal

AnyItem = TypeVar("AnyItem")


class StoppedItem(NamedTuple):
    """An item that cannot be used until a mistake is mended, in its own file or in one that it needs."""

    id: str  # empty for whatever an unreadable file may hold
    name: str
    file: str
    mistakes: tuple[Problem, ...]


class UsableItems(dict[str, AnyItem]):
    """The items of one kind that can be used, by id, with a list of those that cannot."""

    def __init__(self, items: Mapping[str, AnyItem], stopped: Sequence[StoppedItem]) -> None:
        super().__init__(items)
        self.stopped = stopped

    def __missing__(self, id: str) -> AnyItem:
        """Refuse with the item's mistakes if it is a stopped one."""
        require_usable(self, id)
        raise KeyError(id)


def stopped_in(items: Mapping[str, object]) -> Sequence[StoppedItem]:
    """Return the items that are missing from one of a campaign's tables because of a mistake."""
    return items.stopped if isinstance(items, UsableItems) else ()


def is_gone(items: Mapping[str, object], id: str) -> bool:
    """Return whether there is surely no such item. While a mistake stops any of its kind, it may be among those."""
    return id not in items and not stopped_in(items)


def mistakes_of(stopped: Iterable[StoppedItem]) -> list[Problem]:
    """Return the mistakes that stop these items, each once."""
    return sorted({mistake for item in stopped for mistake in item.mistakes})


def require_usable(items: Mapping[str, object], id: str) -> None:
    """Refuse if a mistake stops the item with this id."""
    if id and (mistakes := mistakes_of(item for item in stopped_in(items) if item.id == id)):
        raise Refusal(*mistakes)


def require_all(items: Mapping[str, object]) -> None:
    """Refuse if a mistake stops any item of this kind. Work that covers all of them calls this first."""
    if stopped := stopped_in(items):
        raise Refusal(*mistakes_of(stopped))
