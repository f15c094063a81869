"""Writing down as keys the foes, tracks, contests and handouts that format 1 inferred in a scene."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from generator.problems import Place
from generator.review.format_1.old_reader.mentions import (
    contest_in,
    countdown_in,
    foes_mentioned,
    foes_tabled,
)
from generator.review.format_1.old_reader.passages import plain_value
from generator.review.format_1.plans import Known, Piece
from generator.sources.foe_lines import foe_line, foes_in
from generator.text.names import find
from generator.text.plain import BadValue

_HANDOUT_MENTION = re.compile(r"handout #?(\w{1,3})", re.IGNORECASE)
_LONGEST_MENTION = 2000  # characters; format 1 looked for nothing in a longer line
_LEADING_CONTEST = re.compile(r"\W*(?:contest|difficulty) ?:", re.IGNORECASE)  # which is a key today


@dataclass
class SceneKeys:
    """Adds keys to the scenes of one document."""

    known: Known
    place: Place
    handout_labels: set[str]  # such as “a” and “2”, by which a note may name the document's handouts

    def with_rating(self, piece: Piece) -> Piece:
        """Give a rating of 0 to each foe on a line who has only wounds, since format 1 rolled for them at +0."""
        foes = self._foes_on(piece) if piece.key == "foes" else []
        if any(map(self._needs_rating, foes)):
            return Piece.setting("foes", "; ".join(map(self._foe_line, foes)), piece.lines[0])
        return piece

    def with_mentions(self, pieces: list[Piece]) -> list[Piece]:
        """Add a key below each note for the foes, countdowns, contests and handouts that it gave in passing.

        Dice depend on the order of the foes, in which those of the notes came last.
        """
        taken = [
            foe.get("id") or foe["name"] for it in pieces if it.key == "foes" for foe in self._foes_on(it)
        ]
        keys, last_foe = (
            {it.key for it in pieces},
            max((n for n, it in enumerate(pieces) if it.key == "foes"), default=0),
        )
        result, waiting = list[Piece](), list[Piece]()
        for position, piece in enumerate(pieces):
            result.append(piece)
            if piece.role == "note":
                readable = (
                    line for line in piece.lines if not line.literal and len(line.text) < _LONGEST_MENTION
                )
                lines = [plain_value([line]).replace("\xa0", " ") for line in readable]
                found = [*self._mentioned_foes(piece, lines, taken), *self._other_mentions(lines, keys)]
                for key, value in found:
                    (waiting if key == "foes" else result).append(Piece.setting(key, value, piece.lines[-1]))
            if position >= last_foe:
                result, waiting = result + waiting, []
        return result

    def _foes_on(self, piece: Piece) -> list[dict[str, str]]:
        """Return the foes on a “Foe:” line, each with an id if they are in the cast."""
        try:
            foes = foes_in(plain_value(piece.lines), self.known.rules.foe_ratings, lambda it: self._find(it))
        except BadValue:  # it is reported when the marked document is read
            return []
        for foe in foes:
            if "count" not in foe and "name" in foe and (id := self._find(foe["name"], in_part=True)):
                foe["id"] = id
        return foes

    def _needs_rating(self, foe: dict[str, str]) -> bool:
        """Say whether format 1 rolled for a foe only because they have wounds."""
        return "wounds" in foe and "rating" not in foe and foe.get("id") not in self.known.with_dice

    def _foe_line(self, foe: dict[str, str]) -> str:
        """Return the value of a “Foe:” line for this foe, with a rating of 0 if they need one."""
        name = self.known.registers["foes"].names[foe["id"]] if "id" in foe else foe["name"]
        return foe_line(name, foe | {"rating": "0"} if self._needs_rating(foe) else foe)

    def _mentioned_foes(self, note: Piece, lines: list[str], taken: list[str]) -> Iterator[tuple[str, str]]:
        """Yield a key for each foe in a note who is not yet among those `taken`, and add them there."""
        ratings, id_of = self.known.rules.foe_ratings, lambda name: self._find(name)
        for foe in (*foes_mentioned(lines, ratings, id_of), *foes_tabled(note.lines, ratings, id_of)):
            if not find(name := foe.get("id") or foe["name"], taken):
                taken.append(name)
                yield "foes", self._foe_line(foe)

    def _other_mentions(self, lines: list[str], keys: set[str]) -> Iterator[tuple[str, str]]:
        """Yield the tracks, contests and handouts in a note. `keys` are those that the scene has set so far."""
        for line in lines:
            if track := countdown_in(line):
                yield "tracks", f"{track['name']}, {track['boxes']}"
            for key, value in contest_in(line, self.known.rules.challenges).items():
                if value and key not in keys:
                    keys.add(key)
                    if not _LEADING_CONTEST.match(line):
                        yield key, value
            yield from (
                ("handouts", label)
                for label in _HANDOUT_MENTION.findall(line)
                if label.lower() in self.handout_labels
            )

    def _find(self, name: str, *, in_part: bool = False) -> str | None:
        """Return the id of the person with this name, if there is one."""
        return self.known.registers["foes"].find(name, self.place, in_part=in_part)
