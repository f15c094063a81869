"""Random choices that a seed fixes for good, and that put off repeating themselves."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from generator.rules.dice import Dice, rolls

Entry = TypeVar("Entry")
Card = TypeVar("Card", bound=Hashable)

_BYTES = Dice(4, 256)


class Picker:
    """Makes random choices from a key, and counts how often each thing has been chosen."""

    def __init__(self, *key: str) -> None:
        self._rolls = rolls(_BYTES, "invent", *key)
        self.uses = defaultdict[Hashable, float](float)

    def pick(self, entries: Sequence[Entry]) -> Entry:
        """Return one of the entries, at random."""
        number = int.from_bytes(bytes(face - 1 for face in next(self._rolls)))
        return entries[number % len(entries)]

    def one_in(self, number: int) -> bool:
        """Return True once in `number` times, on average."""
        return self.pick(range(number)) == 0

    def some(self, entries: Sequence[Entry], number: int) -> list[Entry]:
        """Return up to `number` different entries, in a random order."""
        left = list(entries)
        return [left.pop(self.pick(range(len(left)))) for _ in range(min(number, len(left)))]

    def lowest(self, entries: Sequence[Entry], rank: Callable[[Entry], Any]) -> Entry:
        """Return one of the entries that have the lowest rank, at random."""
        ranks = list(map(rank, entries))
        least = min(ranks)
        return self.pick([entry for entry, rank in zip(entries, ranks, strict=True) if rank == least])

    def deal(self, cards: Sequence[Card], hand: Hashable = None) -> Card:
        """Return the card that was dealt least often to this hand and, among those, least often at all."""
        card = self.lowest(cards, lambda card: (self.uses.get((hand, card), 0), self.uses[card]))
        self.note(card, hand)
        return card

    def note(self, card: Hashable, hand: Hashable = None) -> None:
        """Count a card as dealt once more."""
        self.uses[card] += 1
        if hand is not None:
            self.uses[hand, card] += 1

    def favour(self, card: Hashable) -> None:
        """Make a card come first in every round of dealing. It is still dealt only once in each."""
        self.uses[card] = -0.5
