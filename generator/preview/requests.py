"""What the watcher and the page ask of the rebuilder, each from its own thread."""

from collections.abc import Iterable, Mapping
from threading import Condition


class Requests:
    def __init__(self) -> None:
        self.choices: dict[str, str | None] = {}  # settings that win over campaign.yaml
        self.saved = frozenset[str]()  # the files that changed last, from the campaign's folder
        self.in_view = frozenset[str]()  # the proofs that are on the screen
        self.latest = 0  # the number of the last request to rebuild
        self.closed = False
        self._asked = Condition()

    def ask_rebuild(self, saved: Iterable[str] = ()) -> None:
        with self._asked:
            self.saved = frozenset(saved)
            self.latest += 1
            self._asked.notify()

    def choose(self, choices: Mapping[str, str | None]) -> None:
        self.choices = {**self.choices, **choices}
        self.ask_rebuild()

    def close(self) -> None:
        self.closed = True
        self.ask_rebuild()

    def next_after(self, done: int) -> int | None:
        """Waits for a later request. None means that the preview is over."""
        with self._asked:
            self._asked.wait_for(lambda: self.latest > done or self.closed)
            return None if self.closed else self.latest
