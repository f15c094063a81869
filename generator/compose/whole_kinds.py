"""Keeping an aid for the whole campaign, such as the deck of cards, from printing with a faulty item left out."""

from types import SimpleNamespace
from typing import NoReturn

from generator.model.mistakes import UsableItems, mistakes_of
from generator.problems import Refusal


class _Unlistable(UsableItems[object]):
    """A table that lacks some items. Those that it has can be looked up, but listing them all is refused."""

    def _refuse(self) -> NoReturn:
        raise Refusal(*mistakes_of(self.stopped))

    __iter__ = __len__ = keys = values = items = _refuse


def with_whole_kinds_only(contents: SimpleNamespace) -> SimpleNamespace:
    """Return what a template sees as `campaign`, changed so that it cannot list a kind that lacks an item.

    So an aid depends on just the kinds of item that its template lists, and no template has to declare them.
    """
    incomplete = {
        kind: _Unlistable(table, table.stopped)
        for kind, table in vars(contents).items()
        if isinstance(table, UsableItems) and table.stopped
    }
    return SimpleNamespace(**vars(contents) | incomplete)
