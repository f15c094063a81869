"""What a campaign remembers: the answers that follow from its sessions' order and their records of play."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.model.campaign import Campaign
from generator.model.encounter import Clue, Encounter, Foe
from generator.model.heroes.character import Character
from generator.model.item import Prose
from generator.model.play import AT_LARGE, Fate, Play
from generator.model.session import Handout, Session
from generator.text.names import fold

_WATCHED_KEYS = ("role", "rating", "wounds", "armour", "damage", "skills")


class Sighting(NamedTuple):
    """One person's part in one session."""

    session: Session
    foe: Foe  # as that session has them
    scenes: list[Encounter]  # those that they were in, less any that were not played
    fate: Fate | None


class Change(NamedTuple):
    """One way in which a returning person differs from when they were last seen. Both values are words to print."""

    key: str
    before: str
    now: str


class LooseEnds(NamedTuple):
    """What earlier sessions have left open."""

    clues: list[tuple[Session, Encounter, Clue]]
    scenes: list[tuple[Session, Encounter]]
    at_large: list[Sighting]


class Person(NamedTuple):
    """One entry of the who's who."""

    foe: Foe  # their latest entry
    sightings: list[Sighting]


class Episode(NamedTuple):
    """What the players may be reminded of from one session that was played."""

    session: Session
    recap: Prose
    handouts: list[Handout]  # those that were given to everyone
    heroes: list[Character]


def play_of(campaign: Campaign, session: Session) -> Play:
    """Return the session's record of play, with the expected heroes as present if nobody is marked so yet."""
    scenes = (campaign.encounters[id] for id in session.encounters)
    ticked = tuple((scene.id, n) for scene in scenes for n, clue in enumerate(scene.clues) if clue.found)
    play = session.play or Play(clues=ticked)
    return play.model_copy(update={"present": tuple(hero.id for hero in campaign.party(session))})


def loose_ends_before(campaign: Campaign, session: Session) -> LooseEnds:
    """Return the clues and scenes that the last session played has left over, and everyone still at large.

    A scene that this session has too, as one that was carried over, is no loose end.
    """
    played = [each for each in _before(campaign, session) if each.play]
    latest: dict[str, Sighting] = {}
    for sighting in (sighting for each in played for sighting in _sightings(campaign, each)):
        if sighting.fate and sighting.fate.status:
            latest[sighting.foe.person] = sighting
    at_large = [each for each in latest.values() if each.fate and each.fate.status == AT_LARGE]
    if not played or not (play := played[-1].play):
        return LooseEnds([], [], at_large)
    last, carried = played[-1], {fold(campaign.encounters[id].title) for id in session.encounters}
    scenes = [campaign.encounters[id] for id in last.encounters]
    missed = [scene for scene in scenes if not _was_played(play, scene)]
    clues_are_recorded = play.scenes is not None or bool(play.clues)
    clues = [
        (last, scene, clue)
        for scene in scenes
        for n, clue in enumerate(scene.clues)
        if clues_are_recorded and _was_played(play, scene) and (scene.id, n) not in play.clues
    ]
    return LooseEnds(clues, [(last, scene) for scene in missed if fold(scene.title) not in carried], at_large)


def last_played(campaign: Campaign, session: Session) -> Session | None:
    """Return the latest session before this one that has a record of play, if any has."""
    return next((each for each in reversed(_before(campaign, session)) if each.play), None)


def last_seen(campaign: Campaign, session: Session, foe: Foe) -> Sighting | None:
    """Return the person's part in the latest session before this one that had them, if any did."""
    for earlier in reversed(_before(campaign, session)):
        if sighting := next(_sightings(campaign, earlier, only=foe.person), None):
            return sighting
    return None


def changes_since(campaign: Campaign, session: Session, foe: Foe) -> list[Change]:
    """List how a person's role and numbers differ from those that they had when they were last seen."""
    sighting = last_seen(campaign, session, foe)
    if not sighting:
        return []
    changes = (Change(key, _in_words(sighting.foe, key), _in_words(foe, key)) for key in _WATCHED_KEYS)
    return [change for change in changes if change.before != change.now]


def whos_who(campaign: Campaign) -> list[Person]:
    """List everyone in any session's cast, in the order in which they first come, with each of their parts."""
    people: dict[str, Person] = {}
    for session in campaign.sessions.values():
        sightings = {each.foe.person: each for each in _sightings(campaign, session)}
        for foe in (each for each in campaign.cast(session) if each.id or each.person in sightings):
            earlier = people[foe.person].sightings if foe.person in people else []
            here = [sightings.pop(foe.person)] if foe.person in sightings else []
            people[foe.person] = Person(foe, earlier + here)
    return list(people.values())


def story_so_far(campaign: Campaign) -> list[Episode]:
    """List each session that was played, with only what all the players have heard or been given."""
    episodes = []
    for session in campaign.sessions.values():
        if session.play:
            given = (campaign.handouts[id] for id in session.play.handouts or () if id in campaign.handouts)
            for_everyone = [handout for handout in given if not handout.to]
            episodes.append(Episode(session, session.previously, for_everyone, campaign.party(session)))
    return episodes


def without_play(campaign: Campaign) -> Campaign:
    """Return the campaign as it was before it was played: with no record, no absence and no ticked clue."""
    sessions = {
        id: each.model_copy(update={"play": None, "absent": ()}) for id, each in campaign.sessions.items()
    }
    encounters = {id: _unticked(scene) for id, scene in campaign.encounters.items()}
    return replace(campaign, sessions=sessions, encounters=encounters)


def _unticked(scene: Encounter) -> Encounter:
    """Return the scene with none of its clues marked as found."""
    if not any(clue.found for clue in scene.clues):
        return scene

    def fresh(clues: tuple[object, ...] | str | None) -> tuple[Clue, ...]:
        return tuple(
            clue.model_copy(update={"found": False}) for clue in clues or () if isinstance(clue, Clue)
        )

    parts = tuple(
        part._replace(value=fresh(part.value)) if part.kind == "clues" else part for part in scene.parts
    )
    return scene.model_copy(update={"clues": fresh(scene.clues), "parts": parts})


def _before(campaign: Campaign, session: Session) -> list[Session]:
    """List the sessions that come before this one."""
    ids = list(campaign.sessions)
    return [campaign.sessions[id] for id in ids[: ids.index(session.id)]] if session.id in ids else []


def _was_played(play: Play | None, scene: Encounter) -> bool:
    """Say whether a scene was played. Where the scenes are not recorded, all of them count as played."""
    return play is None or play.scenes is None or scene.id in play.scenes


def _sightings(campaign: Campaign, session: Session, only: str = "") -> Iterator[Sighting]:
    """Yield where each person was seen in a session and what became of them, or do so for the person `only`.

    A foe who is written only in a scene, such as “3 Thugs”, is remembered only if they were given a fate.
    """
    fates = {_person(campaign, fate.person): fate for fate in session.play.fates} if session.play else {}
    scenes_of: dict[str, list[Encounter]] = {}
    for scene in (campaign.encounters[id] for id in session.encounters):
        for key in dict.fromkeys((*scene.people, *(foe.id or foe.name for foe in scene.foes))):
            scenes_of.setdefault(_person(campaign, key), []).append(scene)
    foes = {foe.person: foe for foe in campaign.cast(session)}
    for fate in fates.values():  # a fate may be that of someone who stayed off the stage
        if fate.person in campaign.foes:
            foes.setdefault(campaign.foes[fate.person].person, campaign.foes[fate.person])
    for person, foe in foes.items():
        written_in = scenes_of.get(person, [])
        played = [scene for scene in written_in if _was_played(session.play, scene)]
        was_seen = person in fates or bool(foe.id and (played or not written_in))
        if was_seen and only in ("", person):
            yield Sighting(session, foe, played, fates.get(person))


def _person(campaign: Campaign, id_or_name: str) -> str:
    """Return who a foe's id or name stands for across sessions, as `Foe.person` gives it."""
    return campaign.foes[id_or_name].person if id_or_name in campaign.foes else id_or_name


def _in_words(foe: Foe, key: str) -> str:
    """Return one of a foe's keys as words to print, or "" if it is not set."""
    if key == "skills":
        return ", ".join(f"{skill} {bonus:+}" for skill, bonus in foe.skills.items())
    if key == "rating" and not foe.rolls:
        return ""
    value = getattr(foe, key)
    return "" if value is None else f"{value:+}" if key == "rating" and isinstance(value, int) else str(value)
