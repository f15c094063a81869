"""Telling whether a session has been paid already, when its file may have been renamed, retitled or copied.

An award notes three things in each hero's history: the session's id, its title, and a stamp that the award
also writes in the session's file. If two of them still agree with a session, it is the same session. If only
one does, the program cannot tell, and the GM is asked.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from generator.model.heroes.character import Change, Character
from generator.model.session import Session
from generator.text.names import find, fold
from generator.text.slugs import slug

_ENOUGH = 2  # of the stamp, the id and the title
_ALL = 3


@dataclass(eq=False)
class Payment:
    """The covers that were given for one adventure. Those from before version 0.3.0 have no stamp."""

    stamp: str
    session_id: str
    covers: dict[str, Change] = field(default_factory=dict)  # by the id of each hero who was paid

    @property
    def title(self) -> str:
        return next(iter(self.covers.values())).adventure

    def has_title(self, title: str) -> bool:
        return any(fold(cover.adventure) == fold(title) for cover in self.covers.values())

    def includes(self, change: Change) -> bool:
        """Return whether an entry of a history is one of these covers, or points that were added to one."""
        return bool(change.adventure or change.extra_for) and _key(change) == _key(
            next(iter(self.covers.values()))
        )


class Standing(NamedTuple):
    """What is known of whether one session has been paid. At most one of the two lists has entries."""

    paid: list[Payment]  # those that were surely for this session
    doubtful: list[Payment]  # those that may have been


class Payments:
    """Every payment in the heroes' histories, matched with the campaign's sessions."""

    def __init__(self, heroes: Iterable[Character], sessions: Mapping[str, Session]) -> None:
        self._heroes, self._sessions = list(heroes), sessions
        self._by_key: dict[tuple[str, str], Payment] = {}
        for hero in self._heroes:
            for change in (change for change in hero.history if change.adventure):
                payment = self._by_key.setdefault(_key(change), Payment(change.stamp, change.session))
                payment.covers.setdefault(hero.id, change)
        self._stamps = {payment.stamp for payment in self._by_key.values() if payment.stamp}
        self._owners = {payment: self._find_session(payment) for payment in self._by_key.values()}

    def titled(self, title: str) -> list[Payment]:
        """Return the payments that were made under this title."""
        return [payment for payment in self._owners if payment.has_title(title)]

    def session_of(self, payment: Payment) -> Session | None:
        """Return the session that a payment was surely for, if there is one."""
        return self._sessions.get(self._owners[payment])

    def session_ids(self) -> set[str]:
        """Return the ids of the sessions that have surely been paid."""
        return set(filter(None, self._owners.values()))

    def standing(self, session: Session, party: Iterable[Character]) -> Standing:
        """Return the payments that were surely for this session or, if there are none, those that may have been."""
        if paid := [payment for payment, owner in self._owners.items() if owner == session.id]:
            return Standing(paid, [])
        doubtful = [
            payment
            for payment, owner in self._owners.items()
            # A payment that belongs to another session leaves a doubt only about that session's twin.
            if self._agreement(payment, session) >= (_ENOUGH if owner else 1) and (payment.stamp or not owner)
        ]
        return Standing([], doubtful or self._unplaced(session, list(party)))

    def holders(self, payments: Iterable[Payment]) -> list[Character]:
        """Return the heroes who had a cover from any of these payments."""
        paid = {id for payment in payments for id in payment.covers}
        return [hero for hero in self._heroes if hero.id in paid]

    def is_certain(self, payment: Payment, session: Session) -> bool:
        """Return whether the stamp, the id and the title all agree, which leaves no room for doubt."""
        return bool(payment.stamp) and self._agreement(payment, session) == _ALL

    def copied_from(self, session: Session) -> Session | None:
        """Return the session whose stamp this one carries, and so was copied from, if that is certain."""
        payment = self._by_key.get(("stamp", stamp_of(session)))
        original = self.session_of(payment) if payment else None
        return original if original and original.id != session.id else None

    def is_unused(self, stamp: str) -> bool:
        """Return whether no payment has this stamp, and at most one session carries it."""
        carriers = [session for session in self._sessions.values() if stamp_of(session) == stamp]
        return stamp not in self._stamps and len(carriers) < 2

    def _agreement(self, payment: Payment, session: Session) -> int:
        """Return how strongly a payment points to a session: 0 for not at all, and `_ENOUGH` to be sure."""
        stamp = stamp_of(session)
        if stamp in self._stamps and stamp != payment.stamp:  # it is, or was copied from, another adventure
            return 0
        same_id, same_title = fold(payment.session_id) == fold(session.id), payment.has_title(session.title)
        if payment.stamp:
            return [stamp == payment.stamp, same_id, same_title].count(True)
        # With no stamp to go by, the title decides. Failing that, a file is named after its first title.
        if same_title:
            return _ALL + 1 if same_id else _ALL
        if not payment.session_id and slug(payment.title) == slug(session.id):
            return _ENOUGH
        return 1 if same_id else 0

    def _find_session(self, payment: Payment) -> str:
        """Return the id of the one session that a payment was surely for, or "" if there is none."""
        scores = {id: self._agreement(payment, session) for id, session in self._sessions.items()}
        carriers = [each for each in self._sessions.values() if stamp_of(each) == payment.stamp]
        was_copied = bool(payment.stamp) and len(carriers) > 1  # then the stamp tells nothing
        best = max(scores.values(), default=0)
        leaders = [id for id, score in scores.items() if score == best]
        return leaders[0] if len(leaders) == 1 and best >= (_ALL if was_copied else _ENOUGH) else ""

    def _unplaced(self, session: Session, party: list[Character]) -> list[Payment]:
        """Return the payments from before stamps that most of the party had, and that point to no session.

        Any of them may be for this session under another name. One is passed over if the party has since been
        paid for a session that comes before this one.
        """
        if stamp_of(session) in self._stamps:
            return []
        earlier = list(takewhile(lambda id: id != session.id, self._sessions))
        holders = dict[Payment, int]()
        for hero in party:
            waiting = list[Payment]()
            for change in (change for change in hero.history if change.adventure):
                payment = self._by_key[_key(change)]
                if find(self._owners[payment], earlier):
                    waiting.clear()
                elif not (payment.stamp or change.one_off or self._points_anywhere(payment)):
                    waiting.append(payment)
            for payment in waiting:
                holders[payment] = holders.get(payment, 0) + 1
        return [payment for payment, count in holders.items() if count > len(party) / 2]

    def _points_anywhere(self, payment: Payment) -> bool:
        return any(self._agreement(payment, session) for session in self._sessions.values())


def stamp_of(session: Session) -> str:
    """Return the stamp in a session's file, or "" if it has none."""
    return session.play.stamp.casefold() if session.play else ""


def _key(change: Change) -> tuple[str, str]:
    """Return what the entries of one payment have in common, in every hero's history."""
    if change.stamp:
        return "stamp", change.stamp
    if change.session:
        return "session", fold(change.session)
    return "title", fold(change.adventure or change.extra_for)
