"""The pieces of a pack, such as a sheet, a card or a handout, and which of them go to the printer."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import ParseError, fromstring

from markupsafe import Markup

from generator.build.digests import digest
from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid
from generator.text.names import find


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
    lasts: bool = False  # whether it can be used again on another night, as a sheet can and dice cannot

    @property
    def original(self) -> tuple[str, str]:
        """The kind and id, which all the copies of one thing share."""
        return self.kind, self.id

    @property
    def copy(self) -> tuple[str | int, ...]:
        """The key that identifies this copy of the piece, so that it can be found in another printing of the pack."""
        return self.file, *self.original, self.reader, self.number

    @property
    def subject(self) -> tuple[str, str]:
        """The item that the piece belongs to. A sheet and the rules on its back both belong to a hero."""
        return ("hero", self.reader or self.id) if self.kind in ("sheet", "rules") else self.original

    @property
    def label(self) -> str:
        """The piece's name in a sentence, such as “Vera Kestrel” or “the cheat sheet”."""
        return self.name or f"the {self.id.replace('-', ' ')}"

    def answers_to(self, typed: str) -> bool:
        """Return whether the user's words are this piece's id or name."""
        return find(typed, (self.id, self.name or self.id)) is not None


Choice = Callable[[Piece], bool]


def everything(piece: Piece) -> bool:
    """Choose every piece."""
    return True


def nothing(piece: Piece) -> bool:
    """Choose no piece."""
    return False


def changed_since(before: Iterable[Piece]) -> Choice:
    """Choose the pieces that are new or differ from these earlier ones."""
    digests = {piece.copy: piece.digest for piece in before}
    return lambda piece: digests.get(piece.copy) != piece.digest


def not_held(before: Iterable[Piece]) -> Choice:
    """Choose all but the sheets, rules and handouts that were printed, unchanged, for an earlier night."""
    changed = changed_since(before)
    return lambda piece: not piece.lasts or changed(piece)


def one_copy_of(names: Iterable[str]) -> Choice:
    """Choose the first copy of each piece that has one of these ids or names."""
    first_copies: dict[tuple[str, str], Piece] = {}

    def is_chosen(piece: Piece) -> bool:
        return any(map(piece.answers_to, names)) and first_copies.setdefault(piece.original, piece) is piece

    return is_chosen


@dataclass
class Collator:
    """Records each piece that the pack's templates make, and lets the chosen ones through."""

    composer: Composer
    choice: Choice
    pieces: list[Piece] = field(default_factory=list)
    chosen: list[Piece] = field(default_factory=list)

    def piece_macro(self, aid: Aid) -> Callable[..., Markup]:
        """Return the `piece` macro that one of the pack's templates calls around each of its pieces."""
        settings, stamper = self.composer.campaign.settings, self.composer.stamper
        handouts = self.composer.campaign.handouts
        look = settings.paper, settings.language, self.composer.theme_for(aid).look
        copies = Counter[tuple[str, str, str]]()

        def piece(
            kind: str, id: str, name: str = "", reader: str = "", *, caller: Callable[[], str]
        ) -> Markup:
            if kind == "handout" and id in handouts:  # a players' template is not given the GM's name for it
                name = handouts[id].gm_name
            earlier_stamps = len(stamper.issued)
            markup = str(caller())
            card_settings = settings.cards if kind == "card" else None
            appearance = look, card_settings, stamper.pictures(markup), _printed_content(markup)
            copies[kind, id, reader] += 1
            made = Piece(
                aid.name,
                kind,
                id,
                name,
                reader,
                stamp=next(iter(stamper.issued[earlier_stamps:]), ""),
                digest=digest(repr(appearance).encode()),
                number=copies[kind, id, reader],
                lasts=not aid.gm or kind == "rules",
            )
            self.pieces.append(made)
            if not self.choice(made):
                return Markup()
            self.chosen.append(made)
            return Markup(markup)

        return piece


def _printed_content(markup: str) -> object:
    """Return a piece's elements and words as data, leaving out which side of a leaf it starts on."""
    try:
        piece = fromstring(f"<piece>{markup}</piece>")
    except ParseError:  # the build reports this mistake, with its line in the template
        return markup
    for section in piece:
        section.attrib.pop("start", None)
    return [(each.tag, each.attrib, len(each), each.text, each.tail) for each in piece.iter()]
