"""Files to send: for each player, a PDF of their hero and a picture of each handout that is theirs."""

from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from generator.build.orders import Order
from generator.build.pack.handout_pictures import handout_pictures, sending_aid
from generator.build.pack.order_of_play import handouts_in_play, opening_handouts
from generator.build.pipeline import build
from generator.compose.composer import Composer
from generator.invent.new_items import Names
from generator.model.campaign import Campaign
from generator.model.heroes.character import Character
from generator.model.session import Handout, Session
from generator.text.slugs import file_name

LATER = "later"  # the folder of the handouts that the GM keeps back


class Parcel(NamedTuple):
    """One file for one player."""

    hero: Character
    name: str  # its path within that player's folder
    data: bytes
    later: bool = False  # whether it is a handout to keep back until its moment in play
    handout: str = ""  # the id of the handout that it shows. This is for the GM alone.

    @property
    def path(self) -> str:
        """Its path within `send/`."""
        return f"{file_name(self.hero.id)}/{self.name}"


def recipients(campaign: Campaign, session: Session) -> list[Character]:
    """Return the heroes who get files: the party, the active heroes who are absent, and any with a handout."""
    named = {hero for id in handouts_in_play(campaign, session) for hero in campaign.handouts[id].to}
    party = {hero.id: hero for hero in campaign.party(session)}
    others = {id: hero for id, hero in campaign.characters.items() if hero.active or id in named}
    return list((party | others).values())


def parcels(
    composer: Composer,
    session: Session,
    pool: Executor,
    heroes: Collection[str] | None = None,
    held: Collection[tuple[str, str]] = (),
) -> list[Parcel]:
    """Make the files to send to these heroes' players, or to every player.

    `held` names, by `Piece.subject`, the heroes and handouts that the players have already.
    """
    campaign, public = composer.campaign, composer.public
    readers = [public.characters[hero.id] for hero in recipients(campaign, session)]
    readers = [hero for hero in readers if heroes is None or hero.id in heroes]
    handouts = [
        public.handouts[id] for id in handouts_in_play(campaign, session) if ("handout", id) not in held
    ]
    handouts = [each for each in handouts if any(_is_for(each, hero) for hero in readers)]
    sheets = _sheets(composer, [hero for hero in readers if ("hero", hero.id) not in held], pool)
    pictures = list(zip(handouts, handout_pictures(composer, handouts, pool), strict=True))
    opening = opening_handouts(campaign, session)
    made = []
    for hero in readers:
        if sheet := sheets.get(hero.id):
            made.append(Parcel(hero, f"{file_name(hero.id)}.pdf", sheet))
        made += _handout_parcels(hero, pictures, opening)
    return made


def _is_for(handout: Handout, hero: Character) -> bool:
    return not handout.to or hero.id in handout.to


def _sheets(composer: Composer, heroes: Sequence[Character], pool: Executor) -> dict[str, bytes]:
    """Return each hero's PDF, by the hero's id."""
    aid = sending_aid(composer, "hero")
    orders = {hero.id: Order(f"{file_name(hero.id)}.pdf", aid, {"character": hero}) for hero in heroes}
    made = build(composer, list(orders.values()), pool)
    return {id: made[order.path].files.get(order.path, b"") for id, order in orders.items()}


def _handout_parcels(
    hero: Character, pictures: Sequence[tuple[Handout, list[bytes]]], opening: Collection[str]
) -> Iterator[Parcel]:
    """Yield the pictures that are this hero's.

    A handout's id or heading could give the game away, so a picture is named by the printed title, or else by
    the style. Names are chosen for each hero apart, so that they do not hint at another hero's handouts.
    """
    names = Names(())
    for handout, pages in pictures:
        if _is_for(handout, hero):
            stem, later = names.claim(handout.title or handout.style), handout.id not in opening
            for number, data in enumerate(pages, 1):
                name = file_name(stem if number == 1 else names.claim(f"{stem} page {number}")) + ".png"
                yield Parcel(hero, f"{LATER}/{name}" if later else name, data, later, handout.id)
