"""A session's record of play as the ticks and boxes of the After the game screen, and those written back."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

from generator.changes.forms.box_text import for_file
from generator.changes.play_marks import handouts_of, with_play, written_notes
from generator.changes.versions.merging import merge
from generator.model.campaign import Campaign
from generator.model.encounter import Foe
from generator.model.evenings.memory import play_of
from generator.model.item import Prose
from generator.model.play import STATUSES, Fate, Play
from generator.model.session import Session
from generator.problems import Place

NOTES = "notes"
NOTES_SHOWN = "notes-shown"  # the notes as the file had them when the form was last shown


class Tick(NamedTuple):
    """One checkbox, such as that of a hero who came."""

    field: str
    label: str
    is_ticked: bool


class SceneTicks(NamedTuple):
    """The ticks for one scene and for its clues."""

    played: Tick
    clues: list[Tick]


class FateBoxes(NamedTuple):
    """What became of one person: a choice of status, and a line of words."""

    person: Foe
    field: str  # the two fields are named by this, with ".status" and ".words" after it
    status: str
    words: str


@dataclass
class PlayForm:
    """The form for one session. `text` is its file, from which `campaign` was read."""

    campaign: Campaign
    session: Session
    text: str

    @cached_property
    def play(self) -> Play:
        """The record so far. Until they are marked, every scene counts as played and no handout as given."""
        play = play_of(self.campaign, self.session)
        scenes = self.session.encounters if play.scenes is None else play.scenes
        return play.model_copy(update={"scenes": scenes, "handouts": play.handouts or ()})

    @cached_property
    def notes(self) -> str:
        """The GM's notes as the file has them, with any comments."""
        return written_notes(self.session, self.text)

    def heroes(self) -> list[Tick]:
        """Return a tick for each hero who is active, or was expected or there."""
        named = (*self.play.present, *self.session.characters)
        return [
            Tick(_field("came", id), hero.name, id in self.play.present)
            for id, hero in self.campaign.characters.items()
            if hero.active or id in named
        ]

    def scenes(self) -> list[SceneTicks]:
        """Return a tick for each scene, with one for each of its clues."""
        found = []
        for scene in map(self.campaign.encounters.__getitem__, dict.fromkeys(self.session.encounters)):
            played = Tick(_field("scene", scene.id), scene.title, scene.id in (self.play.scenes or ()))
            clues = [
                Tick(self._clue_field((scene.id, number)), clue.text, (scene.id, number) in self.play.clues)
                for number, clue in enumerate(scene.clues)
            ]
            found.append(SceneTicks(played, clues))
        return found

    def handouts(self) -> list[Tick]:
        """Return a tick for each handout that the session may give out."""
        given = self.play.handouts or ()
        return [
            Tick(_field("handout", id), self.campaign.handouts[id].gm_name, id in given)
            for id in dict.fromkeys((*handouts_of(self.campaign, self.session), *given))
        ]

    def fates(self, posted: Mapping[str, str]) -> list[FateBoxes]:
        """Return the boxes in which the GM says what became of each person.

        A box keeps the text that was `posted` if the file has the same words. Otherwise it shows the file's text.
        """
        recorded, boxes = {fate.person: fate for fate in self.play.fates}, list[FateBoxes]()
        for key, person in self._people().items():
            field, fate = _field("fate", key), recorded.get(key, Fate(person=key))
            status, words = posted.get(f"{field}.status", ""), posted.get(f"{field}.words")
            if words is None or _letters(f"{status} {words}") != _letters(f"{fate.status} {fate.words}"):
                status, words = fate.status, " ".join(fate.words.split())
            boxes.append(FateBoxes(person, field, status, words))
        return boxes

    def notes_text(self, posted: Mapping[str, str]) -> str:
        """Return the text for the notes box: what was `posted` if the file has the same words, or else the file's."""
        return (
            posted[NOTES]
            if NOTES in posted and _letters(posted[NOTES]) == _letters(self.notes)
            else self.notes
        )

    def with_form(self, fields: Mapping[str, str], changed: Collection[str], *, has_moved_on: bool) -> str:
        """Return the file's text with the changed fields written into its record of play.

        `has_moved_on` says that the file has been changed by something else since the form was filled.
        """

        def is_ticked(field: str, was_ticked: bool) -> bool:
            return field in fields if field in changed else was_ticked

        def ticked(kind: str, ids: Iterable[str], before: Collection[str]) -> tuple[str, ...]:
            """Return the ids that are ticked now. If none has changed, they keep the file's order."""
            every_id = dict.fromkeys((*ids, *before))
            after = [id for id in every_id if is_ticked(_field(kind, id), id in before)]
            return tuple(before if set(after) == set(before) else after)

        old, scenes = self.play, self.session.encounters
        clues = [(id, number) for id in scenes for number in range(len(self.campaign.encounters[id].clues))]
        new = Play(
            present=ticked("came", self.campaign.characters, old.present),
            scenes=ticked("scene", scenes, old.scenes or ()),
            handouts=ticked("handout", handouts_of(self.campaign, self.session), old.handouts or ()),
            clues=tuple(clue for clue in clues if is_ticked(self._clue_field(clue), clue in old.clues)),
            fates=self._fates_with(fields, changed),
            notes=old.notes,
            stamp=old.stamp,
        )
        if old.present and not new.present:
            raise Place().refusal("nobody is ticked as having come", "tick at least one hero")
        notes = for_file(self._merged_notes(fields, has_moved_on)) if NOTES in changed else None
        return with_play(self.campaign, self.session, self.text, new, typed_notes=notes)

    def _merged_notes(self, fields: Mapping[str, str], has_moved_on: bool) -> str:
        """Return the typed notes, together with anything that another editor has written in them meanwhile."""
        typed = fields.get(NOTES, "")
        if not has_moved_on or typed.startswith(self.notes):
            return typed
        return merge(f"{fields.get(NOTES_SHOWN, '')}\n", f"{typed}\n", f"{self.notes}\n").text("both")

    def _fates_with(self, fields: Mapping[str, str], changed: Collection[str]) -> tuple[Fate, ...]:
        """Return the recorded fates, with those whose boxes were changed replaced."""
        fates = {fate.person: fate for fate in self.play.fates}
        for key in self._people():
            status, words = (f"{_field('fate', key)}.{part}" for part in ("status", "words"))
            if status in changed or words in changed:
                chosen = fields.get(status, "") if fields.get(status) in STATUSES else ""
                fates[key] = Fate(person=key, status=chosen, words=Prose(fields.get(words, "").strip()))
        return tuple(fate for fate in fates.values() if fate.status or fate.words)

    def _people(self) -> dict[str, Foe]:
        """Return the session's cast and foes, and anyone else who has a fate, by the key that a fate gives them."""
        people = {foe.id or foe.name: foe for foe in self.campaign.cast(self.session)}
        others = (fate.person for fate in self.play.fates if fate.person in self.campaign.foes)
        return people | {id: self.campaign.foes[id] for id in others if id not in people}

    def _clue_field(self, clue: tuple[str, int]) -> str:
        """Return a clue's field, which is named after its words, since another editor may move it."""
        scene, number = clue
        texts = [each.text for each in self.campaign.encounters[scene].clues]
        return _field("clue", f"{scene} {texts[number]} {texts[:number].count(texts[number])}")


def _field(kind: str, key: str) -> str:
    """Return the name of a field, which is short and plain enough to serve as an id in HTML too."""
    return f"{kind}-{crc32(key.encode()):08x}"


def _letters(text: str) -> str:
    """Return a text's letters and digits alone. Writing it in the file may add spaces, stops or backslashes."""
    return "".join(filter(str.isalnum, text.casefold()))
