"""What the watcher and the page ask of the studio, each from its own thread."""

from collections.abc import Iterable, Mapping
from threading import Condition


class Desk:
    def __init__(self) -> None:
        self.choices: dict[str, str | None] = {}  # settings that win over campaign.yaml
        self.saved = frozenset[str]()  # the files that changed last, from the campaign's folder
        self.in_view = frozenset[str]()  # the proofs that are on the screen
        self.take = 0  # counts the reasons to begin again
        self.closed = False
        self._bell = Condition()

    def ring(self, saved: Iterable[str] = ()) -> None:
        with self._bell:
            self.saved = frozenset(saved)
            self.take += 1
            self._bell.notify()

    def choose(self, choices: Mapping[str, str | None]) -> None:
        self.choices = {**self.choices, **choices}
        self.ring()

    def close(self) -> None:
        self.closed = True
        self.ring()

    def take_after(self, done: int) -> int | None:
        """Waits for the bell. None means that the preview is over."""
        with self._bell:
            self._bell.wait_for(lambda: self.take > done or self.closed)
            return None if self.closed else self.take
