"""The pieces of a pack, such as a sheet, a card or a handout, and which of them go to the printer."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from markupsafe import Markup

from generator.build.digests import digest
from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid
from generator.text.names import find

_START = re.compile(r'(<section [^>]*?)start="\w+"')


class Piece(NamedTuple):
    """One copy of a sheet, a card or a handout, in one of the files of a pack."""

    file: str
    kind: str
    id: str
    name: str
    reader: str  # the hero whose copy it is, where there are several
    stamp: str
    digest: str
    number: int = 1  # among copies that are otherwise alike

    @property
    def original(self) -> tuple[str, str]:
        return self.kind, self.id

    @property
    def copy(self) -> tuple[str | int, ...]:
        return self.file, *self.original, self.reader, self.number

    @property
    def subject(self) -> tuple[str, str]:
        """A sheet and the rules that go with it are both their hero's."""
        return ("hero", self.reader or self.id) if self.kind in ("sheet", "rules") else self.original

    def answers_to(self, typed: str) -> bool:
        return find(typed, (self.id, self.name or self.id)) is not None


Choice = Callable[[Piece], bool]


def everything(piece: Piece) -> bool:
    return True


def changed_since(before: Iterable[Piece]) -> Choice:
    digests = {piece.copy: piece.digest for piece in before}
    return lambda piece: digests.get(piece.copy) != piece.digest


def not_held(before: Iterable[Piece], players_files: Collection[str]) -> Choice:
    """All of the GM's, and whatever the players did not get, just so, from an earlier pack."""
    changed = changed_since(before)
    return lambda piece: piece.file not in players_files or changed(piece)


def one_copy_of(names: Iterable[str]) -> Choice:
    firsts: dict[tuple[str, str], Piece] = {}
    return lambda piece: (
        any(map(piece.answers_to, names)) and firsts.setdefault(piece.original, piece) is piece
    )


@dataclass
class Collator:
    """Sees each piece that the pack's templates make, and lets the chosen ones through."""

    composer: Composer
    choice: Choice
    pieces: list[Piece] = field(default_factory=list)
    chosen: list[Piece] = field(default_factory=list)

    def for_template(self, aid: Aid) -> Mapping[str, Callable[..., Markup]]:
        settings = self.composer.campaign.settings
        look = settings.paper, settings.language, self.composer.theme_for(aid).look
        copies = Counter[tuple[str, str, str]]()

        def piece(
            kind: str, id: str, name: str = "", reader: str = "", *, caller: Callable[[], str]
        ) -> Markup:
            earlier = len(stamps := self.composer.stamper.issued)
            markup = str(caller())
            shape = (
                look,
                settings.cards if kind == "card" else None,
                self.composer.stamper.pictures(markup),
                _START.sub(r"\1", markup),  # which side of a leaf it falls on is no change
            )
            stamp = next(iter(stamps[earlier:]), "")
            copies[kind, id, reader] += 1
            made = stamp, digest(repr(shape).encode()), copies[kind, id, reader]
            self.pieces.append(Piece(aid.name, kind, id, name, reader, *made))
            if not self.choice(self.pieces[-1]):
                return Markup()
            self.chosen.append(self.pieces[-1])
            return Markup(markup)

        return {"piece": piece}
