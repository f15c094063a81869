"""What an adventure's book may hold. Everything else is taken out before any template runs.

The book holds its own sessions, with their scenes, people, handouts and secrets, and their heroes as
ready-made ones. It holds nothing of other sessions, of the real players, or of what happened in play.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace

from generator.compose.templates.aids import template_folders
from generator.model.campaign import Campaign
from generator.model.encounter import Clue, Encounter, Foe, clue_handouts
from generator.model.evenings.memory import without_play
from generator.model.heroes.character import Character
from generator.model.item import Prose
from generator.model.session import Session
from generator.publish.adventures.details import details_of
from generator.publish.book import FOLDER, Book
from generator.publish.shops import shop_files
from generator.text.slugs import file_name

# These are folders of the guide's editions, as is each shop's name.
_TAKEN_FOLDERS = ("web", "card-images", "tabletop")
# What a session says of a person's part in its own story. Their voice and numbers go wherever they do.
_STORY_KEYS = ("secret", "wants", "knows", "notes")
_NOT_READY_MADE = {
    "player": "",
    "notes": Prose(),
    "secret": Prose(),
    "history": (),
    "experience": 0,
    "status": "active",
}


def adventure_book(campaign: Campaign, ids: Sequence[str]) -> Book:
    """Describe the book that collects the sessions with these ids, in this order."""
    parts = _only(without_play(campaign), list(dict.fromkeys(ids)))
    settings = campaign.settings.model_copy(update={"book": details_of(parts)})
    first = parts.sessions[ids[0]]
    folder = file_name(first.id)
    if folder.lower() in (*_TAKEN_FOLDERS, *shop_files(template_folders(campaign.root))):
        folder += " (adventure)"
    return Book(
        template="adventure",
        parts=replace(parts, settings=settings),
        gm=True,
        folder=f"{FOLDER}/{folder}",
        details_place=first.place,
        sessions=tuple(parts.sessions),
    )


def _only(campaign: Campaign, ids: Sequence[str]) -> Campaign:
    """Return a campaign that holds only these sessions and what they use, in the order of play."""
    sessions = [campaign.sessions[id] for id in ids]
    own_files = {session.place.file for session in sessions}
    other_files = {session.place.file for session in campaign.sessions.values()} - own_files
    scenes = {id: campaign.encounters[id] for session in sessions for id in session.encounters}
    handouts = {id: campaign.handouts[id] for session in sessions for id in _handouts_of(campaign, session)}
    people = [foe.id for session in sessions for foe in campaign.cast(session) if foe.id in campaign.foes]
    parties = {session.id: tuple(hero.id for hero in campaign.party(session)) for session in sessions}
    heroes = [id for party in parties.values() for id in party]
    heroes += [id for handout in handouts.values() for id in handout.to]
    return replace(
        campaign,
        sessions={session.id: _without_covers(session, parties[session.id]) for session in sessions},
        encounters={id: _self_contained(scene, scenes, other_files) for id, scene in scenes.items()},
        foes={id: _without_other_stories(campaign.foes[id], other_files) for id in people},
        handouts=handouts,
        characters={id: _ready_made(campaign.characters[id]) for id in heroes},
        chapters={},
        house_rules=Prose(),
    )


def _handouts_of(campaign: Campaign, session: Session) -> list[str]:
    """List the ids of a session's handouts, as its scenes call for them, and then its others."""
    scenes = (campaign.encounters[id] for id in session.encounters)
    return [*(id for scene in scenes for id in (*scene.handouts, *clue_handouts(scene))), *session.handouts]


def _without_covers(session: Session, party: tuple[str, ...]) -> Session:
    """Name the session's party, and drop its magazine covers, which tell what the author's players did."""
    return session.model_copy(update={"characters": party, "headline": "", "exploits": {}})


def _self_contained(scene: Encounter, in_book: Collection[str], other_files: Collection[str]) -> Encounter:
    """Drop a scene's pointers to scenes outside the book, and what other sessions say of its foes."""

    def within_book(clue: Clue) -> Clue:
        return clue.model_copy(update={"leads_to": tuple(id for id in clue.leads_to if id in in_book)})

    parts = tuple(
        part._replace(value=tuple(within_book(clue) for clue in part.value or () if isinstance(clue, Clue)))
        if part.kind == "clues"
        else part
        for part in scene.parts
    )
    foes = tuple(_without_other_stories(foe, other_files) for foe in scene.foes)
    clues = tuple(map(within_book, scene.clues))
    return scene.model_copy(update={"clues": clues, "parts": parts, "foes": foes})


def _without_other_stories(foe: Foe, other_files: Collection[str]) -> Foe:
    """Drop the secrets that a returning person brings from sessions that are not in the book."""
    borrowed = [key for key in _STORY_KEYS if getattr(foe, key).place.file in other_files]
    return foe.model_copy(update=dict.fromkeys(borrowed, Prose()))


def _ready_made(hero: Character) -> Character:
    """Return a hero for anyone to play: without their player, notes, secret, history and experience."""
    return hero.model_copy(update=_NOT_READY_MADE)
