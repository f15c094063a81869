"""Awarding covers and experience points. A session is paid once, to those who were there."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from secrets import choice
from typing import NamedTuple

from generator.changes.edits.whole_text import bytes_to_save, open_text
from generator.changes.play_marks import with_play
from generator.ledger.heroes import changing, hero_of, save
from generator.ledger.history import points, recorded
from generator.ledger.payments import Payment, Payments, stamp_of
from generator.model.campaign import Campaign
from generator.model.evenings.memory import play_of
from generator.model.heroes.character import Character
from generator.model.mistakes import require_all
from generator.model.session import Session
from generator.problems import Place, Refusal
from generator.rules.advancement import adventure_award
from generator.sources.loader import pick
from generator.text.names import fold
from generator.text.phrases import listed, quoted
from generator.text.remedies import Remedy

_STAMP_LETTERS = "bcdfghjkmnpqrstvwxz"  # with no vowel or digit, a stamp is never a word or a number
_STAMP_LENGTH = 7


class Award(NamedTuple):
    """What one hero was given."""

    before: Character
    after: Character
    adventure: str  # empty for points alone
    earlier: int | None = None  # the points that the hero had already been given for it

    @property
    def given(self) -> int:
        return self.after.experience - self.before.experience


class PartyAward(NamedTuple):
    """What one command gave to each hero."""

    awards: list[Award]
    session: Session | None = None
    absent: Sequence[Character] = ()  # the active heroes who got nothing, because they were not there


class SessionInDoubt(Refusal):
    """The program cannot tell whether a session was already paid, under one of these titles."""

    def __init__(self, session: Session, titles: Sequence[str]) -> None:
        self.session, self.titles = session, list(dict.fromkeys(titles))
        old, new = listed([quoted(title) for title in self.titles]), quoted(session.title)
        which = "the same adventure" if len(self.titles) == 1 else "one of those adventures"
        this = "this session" if old == new else f"this session, {new},"
        self.question = f"The party was already paid for {old}. Is {this} {which}?"
        message = f"conflict: the party was paid for {old}, and this session may be {which}"
        hint = Remedy(
            f'if it is, add --adventure "{self.titles[0]}"; if it is a new adventure, add --new',
            "answer under “After the game” on the session's screen",
        )
        super().__init__(session.place.problem(message, hint))


def award(
    root: Path,
    ids: Sequence[str] = (),
    *,
    adventure: str = "",
    session: str = "",
    extra: int = 0,
    new: bool = False,
) -> PartyAward:
    """Pay the heroes with these ids or, if none is named, those who were at the session. Pay all, or none.

    Each gets a cover and `extra` points. With neither an adventure nor a session, they get the points alone.
    If the session may have been paid already, raise `SessionInDoubt`. The answer is either `new`, or the old
    title as `adventure`.
    """
    if extra < 0 or not (adventure or session or extra):
        raise Place().refusal("there is nothing to award", "name an adventure, or give 1 point or more")
    with changing(root, *(["sessions"] if session or adventure else [])) as campaign:
        named = list({hero.id: hero for id in ids if (hero := hero_of(campaign, id).character)}.values())
        payments = Payments(campaign.characters.values(), campaign.sessions)
        night: Session | None
        if session:
            night = pick(campaign.sessions, session, "session")
        else:
            _require_someone(named)
            night = _session_titled(campaign, payments, adventure, named) if adventure else None
        if night:
            return _award_session(campaign, payments, night, named, adventure, extra, new=new)
        if adventure:
            awards = _award_one_off(campaign, payments.titled(adventure), named, adventure, extra)
        else:
            awards = [Award(hero, recorded(hero, experience=extra), "") for hero in named]
        save(campaign, *(each.after for each in awards))
    return PartyAward(awards)


def paid_sessions(campaign: Campaign) -> set[str]:
    """Return the ids of the sessions for which some hero has surely had a cover."""
    return Payments(campaign.characters.values(), campaign.sessions).session_ids()


def who_was_there(
    campaign: Campaign, payments: Payments, session: Session, paid: Sequence[Payment]
) -> list[Character]:
    """Return the heroes to pay for a session. `paid` is what it has surely been paid already.

    Before version 0.3.0, nothing noted who came. Then those who were paid are those who were there.
    """
    if session.characters or (session.play and session.play.present):
        return campaign.party(session)
    if any(payment.session_id for payment in paid):
        return [hero for hero in payments.holders(paid) if hero.id not in session.absent]
    require_all(campaign.characters)
    return campaign.party(session)


def _require_someone(heroes: Sequence[Character]) -> None:
    if not heroes:
        hint = Remedy("add a hero with `hyootrd new character`", "tick a hero, or add one under Heroes")
        raise Place().refusal("there is nobody to reward", hint)


def _session_titled(
    campaign: Campaign, payments: Payments, title: str, heroes: Sequence[Character]
) -> Session | None:
    """Return the session that a title means, now or when it was paid, or None if it means none."""
    earlier = payments.titled(title)
    if held := [payment for payment in earlier if all(hero.id in payment.covers for hero in heroes)]:
        return payments.session_of(held[0])
    matches = [
        session
        for session in campaign.sessions.values()
        if fold(session.title) == fold(title)
        and (not session.characters or any(hero.id in session.characters for hero in heroes))
    ]
    if len(matches) > 1:
        options = listed([f"--session {session.id}" for session in matches], "or")
        hint = Remedy(f"say which with {options}", "award it under “After the game” on that session's screen")
        raise Place().refusal(f"more than one session is called {quoted(title)}", hint)
    return next(iter(matches), None) or next(filter(None, map(payments.session_of, earlier)), None)


def _award_one_off(
    campaign: Campaign, earlier: Sequence[Payment], heroes: Sequence[Character], title: str, extra: int
) -> list[Award]:
    """Return the awards for an adventure that is none of the campaign's sessions, or is one no longer."""
    marks: dict[str, object] = {"one_off": True}
    if earlier and (earlier[0].stamp or earlier[0].session_id):
        marks = {"stamp": earlier[0].stamp, "session": earlier[0].session_id}
    return [_award_to(campaign, hero, hero, earlier, title, marks, extra) for hero in heroes]


def _award_session(
    campaign: Campaign,
    payments: Payments,
    session: Session,
    named: Sequence[Character],
    title: str,
    extra: int,
    *,
    new: bool,
) -> PartyAward:
    """Pay a session, and write its stamp and who was there in its file."""
    paid = _payments_for(campaign, payments, session, title, new=new)
    present = who_was_there(campaign, payments, session, paid)
    _require_someone(named or present)
    marks = {"session": session.id, "stamp": _stamp_for(payments, session, paid)}
    title = paid[0].title if paid else title or session.title
    # Earlier entries get the session's present id and stamp, so that they outlast its next change too.
    heroes = {hero.id: _with_marks(hero, paid, marks) for hero in payments.holders(paid)}
    awards = [
        _award_to(campaign, hero, heroes.get(hero.id, hero), paid, title, marks, extra)
        for hero in named or present
    ]
    heroes |= {each.after.id: each.after for each in awards}
    came = [*present, *(hero for hero in named if hero.id not in session.absent)]
    save(campaign, *heroes.values(), other_files=_stamped_file(campaign, session, marks["stamp"], came))
    unpaid = (hero for hero in campaign.characters.values() if hero.active and hero.id not in heroes)
    return PartyAward(awards, session, [] if named else list(unpaid))


def _payments_for(
    campaign: Campaign, payments: Payments, session: Session, title: str, *, new: bool
) -> list[Payment]:
    """Return what the session has been paid already. `new` and `title` are the GM's answer to any doubt."""
    paid, doubtful = payments.standing(session, campaign.party(session))
    if new:  # which may be typed twice, and must still pay once
        return [payment for payment in paid if payments.is_certain(payment, session)]
    if paid or not doubtful:
        return paid
    if chosen := [payment for payment in doubtful if title and payment.has_title(title)]:
        return chosen[:1]
    raise SessionInDoubt(session, [payment.title for payment in doubtful])


def _stamp_for(payments: Payments, session: Session, paid: Sequence[Payment]) -> str:
    """Return the stamp of a session's earlier payment, or else one that nothing else has."""
    if earlier := next((payment.stamp for payment in paid if payment.stamp), ""):
        return earlier
    if stamp_of(session) and payments.is_unused(stamp_of(session)):
        return stamp_of(session)
    return "".join(choice(_STAMP_LETTERS) for _ in range(_STAMP_LENGTH))


def _with_marks(hero: Character, paid: Sequence[Payment], marks: Mapping[str, str]) -> Character:
    """Return the hero with a session's id and stamp on each entry that belongs to these payments."""
    update = {**marks, "one_off": False}
    history = tuple(
        change.model_copy(update=update) if any(payment.includes(change) for payment in paid) else change
        for change in hero.history
    )
    return hero.model_copy(update={"history": history})


def _award_to(
    campaign: Campaign,
    before: Character,
    marked: Character,
    paid: Sequence[Payment],
    title: str,
    marks: Mapping[str, object],
    extra: int,
) -> Award:
    """Return one hero's award: a cover and `extra`, or only as much of `extra` as they have not yet had.

    `marked` is the hero `before`, with any earlier entries for this adventure brought up to date.
    """
    cover = adventure_award(campaign.rules)
    payment = next((payment for payment in paid if before.id in payment.covers), None)
    if payment is None:
        return Award(before, recorded(marked, adventure=title, experience=cover + extra, **marks), title)
    title = payment.covers[before.id].adventure
    had = points(filter(payment.includes, before.history), "experience")
    if (owed := extra - max(had - cover, 0)) > 0:
        own_marks = marked.history[before.history.index(payment.covers[before.id])]
        marked = recorded(
            marked, extra_for=title, experience=owed, session=own_marks.session, stamp=own_marks.stamp
        )
    return Award(before, marked, title, had)


def _stamped_file(
    campaign: Campaign, session: Session, stamp: str, came: Sequence[Character]
) -> dict[str, bytes]:
    """Return the session's file with the stamp in it, and who came if it does not say so yet."""
    play, file = play_of(campaign, session), session.place.file
    recorded_present = session.play.present if session.play else ()
    if recorded_present and stamp_of(session) == stamp:
        return {}
    present = recorded_present or tuple(dict.fromkeys(hero.id for hero in came))
    stamped = play.model_copy(update={"stamp": stamp, "present": present})
    text = with_play(campaign, session, open_text(campaign.root, file).text, stamped)
    return {file: bytes_to_save(campaign.root, file, text)}
