"""Covers and experience points. Nobody is paid twice for one session, or for one adventure."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from generator.ledger.heroes import changing, hero_of, save
from generator.ledger.history import points, recorded
from generator.model.campaign import Campaign
from generator.model.character import Change, Character
from generator.model.session import Session
from generator.problems import Place
from generator.rules.advancement import adventure_award
from generator.sources.loader import load_with_faults, pick
from generator.text.names import find, fold
from generator.text.phrases import listed, quoted
from generator.text.slugs import slug

Sessions = Mapping[str, Session]


class Award(NamedTuple):
    before: Character
    after: Character
    adventure: str  # empty for points alone
    earlier: int | None = None  # the points that the hero had already been given for it

    @property
    def given(self) -> int:
        return self.after.experience - self.before.experience


def award(
    root: Path, ids: Sequence[str] = (), *, adventure: str = "", session: str = "", extra: int = 0
) -> list[Award]:
    """Pays these heroes and the session's party. Without an adventure or a session, there is no cover."""
    if extra < 0 or not (adventure or session or extra):
        raise Place().refusal("there is nothing to award", "name an adventure, or give 1 point or more")
    with changing(root, *["sessions"] * bool(session)) as campaign:
        night = pick(campaign.sessions, session, "session") if session else None
        party = campaign.party(night) if night else []
        heroes = {c.id: c for c in [*party, *(hero_of(campaign, id).character for id in ids)]}
        if not heroes:
            hint = "add a hero with `hyootrd new character`"
            raise Place().refusal("there is nobody to reward", hint)
        if night and not adventure:
            _check_not_retitled(party, campaign.sessions, night)
        if night or adventure:
            sessions = (campaign if night else load_with_faults(root, ["sessions"])[0]).sessions
            cover = adventure_award(campaign.rules)
            awards = [_paid(hero, sessions, night, adventure, cover, extra) for hero in heroes.values()]
        else:
            awards = [Award(hero, recorded(hero, experience=extra), "") for hero in heroes.values()]
        save(campaign, *(each.after for each in awards))
    return awards


def _check_not_retitled(party: Sequence[Character], sessions: Sessions, night: Session) -> None:
    """The first release noted only a title. One that most of the party share may have been this session's."""
    if any(_for_session(hero, sessions, night, night.title) for hero in party):
        return
    holders = Counter(title for hero in party for title in _unplaced(hero, sessions, night))
    if titles := [title for title, count in holders.items() if count > len(party) / 2]:
        message = (
            f"conflict: the party was paid for {listed([quoted(title) for title in titles])}, "
            "and no session has that title now, so this one may have been paid already"
        )
        hint = (
            f"if it was, run `hyootrd award --session {night.id}` with --adventure and its old title; "
            f"if not, with --adventure and its present title, {quoted(night.title)}"
        )
        raise night.place.refusal(message, hint)


def _unplaced(hero: Character, sessions: Sessions, night: Session) -> list[str]:
    """Titles that name no session, unless one that comes before `night` has been paid since."""
    before, titles = list(takewhile(night.id.__ne__, sessions)), dict[str, None]()
    for change in (change for change in hero.history if change.adventure):
        played = [change.session] if change.session else _played(hero, sessions, change.adventure)
        if any(find(id, before) for id in played):
            titles.clear()
        elif not (played or change.one_off):
            titles[change.adventure] = None
    return list(titles)


def _paid(
    hero: Character, sessions: Sessions, night: Session | None, title: str, cover: int, extra: int
) -> Award:
    """`extra` is the most that the hero is to have had for this adventure, beyond its cover."""
    if night:
        title = title or night.title
        id, earlier = night.id, _for_session(hero, sessions, night, title)
    else:
        id = next(iter(_played(hero, sessions, title)), "")
        earlier = _titled(hero, title)[:1] or _own(hero, id)
        id = earlier[0].session or id if earlier else id
    if not earlier:
        after = recorded(hero, adventure=title, session=id, one_off=not id, experience=cover + extra)
        return Award(hero, after, title)
    title = earlier[0].adventure
    parts = [
        c for c in hero.history if (c.adventure or c.extra_for, c.session) == (title, earlier[0].session)
    ]
    # An entry that lacks its session gains it, so that it outlasts a change of title.
    history = tuple(c.model_copy(update={"session": id}) if c in parts else c for c in hero.history)
    after, had = hero.model_copy(update={"history": history}), points(parts, "experience")
    if (owed := extra - max(had - cover, 0)) > 0:
        after = recorded(after, extra_for=title, session=id, experience=owed)
    return Award(hero, after, title, had)


def awarded(campaign: Campaign, session: Session) -> list[str]:
    """The names of those who have had its cover."""
    heroes = campaign.characters.values()
    return [it.name for it in heroes if _for_session(it, campaign.sessions, session, session.title)]


def _for_session(hero: Character, sessions: Sessions, night: Session, title: str) -> list[Change]:
    """Entries that name no present session go by title: one to each session of that title, in order."""
    if own := _own(hero, night.id):
        return own
    for each in (title, night.title):
        loose = [change for change in _titled(hero, each) if not find(change.session, sessions)]
        unpaid = [id for id in _played(hero, sessions, each) if not _own(hero, id)]
        if left := loose[unpaid.index(night.id) if night.id in unpaid else len(unpaid) :]:
            return left
    # A session's file is named after its first title.
    loose = [change for change in hero.history if change.adventure and not change.session]
    return [
        change
        for change in loose
        if slug(change.adventure) == slug(night.id) and not _played(hero, sessions, change.adventure)
    ]


def _own(hero: Character, session: str) -> list[Change]:
    return [c for c in hero.history if c.adventure and session and fold(c.session) == fold(session)]


def _titled(hero: Character, title: str) -> list[Change]:
    return [change for change in hero.history if fold(change.adventure) == fold(title)]


def _played(hero: Character, sessions: Sessions, title: str) -> list[str]:
    """The ids of the hero's sessions that have this title."""
    return [
        id
        for id, session in sessions.items()
        if fold(session.title) == fold(title) and hero.id in (session.characters or [hero.id])
    ]
