"""What the template of an adventure's book is given: its episodes, and where each person and handout is."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from markupsafe import Markup

from generator.compose.composer import Composer
from generator.compose.markdown.linked_prose import LinkedProse
from generator.model.campaign import Campaign
from generator.model.chapter import Chapter
from generator.model.encounter import Encounter, Foe
from generator.model.evenings.evening import Evening, evening
from generator.model.heroes.character import Character
from generator.model.item import Prose
from generator.model.parts import Part
from generator.model.session import Handout, Session
from generator.publish.adventures.details import heroes_wanted
from generator.publish.adventures.running_text import running_text, split_lead

_TEXT_PARTS = ("notes", "map", "aloud", "previously")


class BookScene(NamedTuple):
    """A scene, with the id that references to it lead to."""

    encounter: Encounter
    number: str
    anchor: str


class Episode(NamedTuple):
    """One session of the book."""

    session: Session
    anchor: str
    evening: Evening
    scenes: dict[str, BookScene]
    length: str
    heroes: str
    premise: Prose  # the author's, if there is one
    lead: tuple[Part, ...]  # if there is none, the start of the text, which stands above the clue map instead
    parts: tuple[Part, ...]  # the rest of the text


class CastEntry(NamedTuple):
    """One person of the appendix, as each episode that they are in describes them."""

    anchor: str
    descriptions: list[tuple[Episode, Foe]]
    scenes: list[BookScene]


class HandoutEntry(NamedTuple):
    """One handout of the appendix."""

    handout: Handout
    anchor: str
    episode: Episode
    scenes: list[BookScene]
    readers: list[Character]  # none, when it is for everyone


class Volume(NamedTuple):
    """All the parts of an adventure's book, and the functions that set their prose with cross-references."""

    episodes: list[Episode]
    scenes: dict[str, BookScene]  # by id, each where it first stands
    cast: dict[str, CastEntry]  # by `Foe.person`
    handouts: dict[str, HandoutEntry]
    blocks: Callable[[Prose], Markup]
    inline: Callable[[Prose], Markup]


def volume_of(composer: Composer) -> Volume:
    """Gather the parts of the book that collects all of the composer's sessions."""
    campaign, text = composer.campaign, LinkedProse(composer.setter)
    # A template can print a method, and so the object behind it. A plain function shows nothing.
    volume = Volume([], {}, {}, {}, lambda prose: text.blocks(prose), lambda prose: text.inline(prose))
    for session in campaign.sessions.values():
        chapter = Chapter.model_construct(id=session.id, title=session.title, place=session.place)
        episode = _episode(campaign, session, chapter, text)
        volume.episodes.append(episode)
        for id, scene in episode.scenes.items():
            volume.scenes.setdefault(id, scene)
        _add_cast(volume.cast, episode, chapter, text)
        _add_handouts(volume.handouts, episode, chapter, text)
    return volume


def _episode(campaign: Campaign, session: Session, chapter: Chapter, text: LinkedProse) -> Episode:
    """Describe one session, and tell `text` of its scenes and headings so that links can lead to them."""
    played, anchor = evening(campaign, session), text.add_chapter(chapter)
    premise = session.book.premise or session.book.blurb
    parts = running_text(campaign, session)
    lead, parts = ((), parts) if premise else split_lead(parts)
    for passage in _passages(lead + parts):
        text.add_passage(chapter, passage, top_level=2)
    scenes = {}
    for id, slot in played.slots.items():
        title = slot.encounter.title
        names = [title, f"Scene {slot.number} {title}", f"Scene {title}", f"Scene {slot.number}", id]
        names += [f"{name} {slot.encounter.minutes} min" for name in names[:3]]
        scenes[id] = BookScene(slot.encounter, slot.number, text.add_landmark(chapter, title, names))
        for passage in _passages(slot.encounter.parts):
            text.add_passage(chapter, passage, top_level=3)
    length = session.book.length or _length(played)
    return Episode(session, anchor, played, scenes, length, heroes_wanted(session), premise, lead, parts)


def _passages(parts: tuple[Part, ...]) -> Iterator[Prose]:
    return (part.value for part in parts if part.kind in _TEXT_PARTS and isinstance(part.value, Prose))


def _length(played: Evening) -> str:
    """Say how long a session takes, to the half hour, if every scene has a time."""
    if not played.slots or not all(slot.encounter.minutes for slot in played.slots.values()):
        return "One evening"
    if played.minutes < 75:
        return f"About {played.minutes} minutes"
    hours, half = divmod(round(played.minutes / 30), 2)
    return f"About {hours}{'½' if half else ''} hours"


def _add_cast(cast: dict[str, CastEntry], episode: Episode, chapter: Chapter, text: LinkedProse) -> None:
    """Add an episode's people to the appendix. A foe who is written only in a scene is described there."""
    for member in episode.evening.cast.values():
        foe = member.foe
        if not foe.id:
            continue
        if foe.person not in cast:
            names = [foe.name, f"{foe.name} {foe.role}", f"Person {foe.name}", foe.id]
            cast[foe.person] = CastEntry(text.add_landmark(chapter, foe.name, names), [], [])
        cast[foe.person].descriptions.append((episode, foe))
        cast[foe.person].scenes.extend(episode.scenes[slot.encounter.id] for slot in member.scenes)


def _add_handouts(
    handouts: dict[str, HandoutEntry], episode: Episode, chapter: Chapter, text: LinkedProse
) -> None:
    for id, prop in episode.evening.props.items():
        handout, name = prop.handout, prop.handout.gm_name
        if id not in handouts:
            names = [f"Handout {handout.label} {name}", name, f"Handout {handout.label}", id]
            anchor = text.add_landmark(chapter, name, names)
            handouts[id] = HandoutEntry(handout, anchor, episode, [], prop.readers)
        handouts[id].scenes.extend(episode.scenes[slot.encounter.id] for slot in prop.scenes)
