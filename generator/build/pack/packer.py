"""Making a session's pack in memory, whole or in part: a file for each template in templates/packs/."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from pathlib import PurePosixPath
from typing import NamedTuple

from generator.build.jobs import Made
from generator.build.orders import Order
from generator.build.pack.last_pack import pack_folder
from generator.build.pack.order_of_play import handouts_in_play
from generator.build.pack.pack_files import PackFile, pack_file, printing_order
from generator.build.pack.pieces import Choice, Collator, Piece, everything, nothing
from generator.build.pipeline import build, job_for
from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid, find_aids
from generator.invent.spare_names import spare_names
from generator.model.session import Session


class MadePack(NamedTuple):
    """The chosen pieces of a pack, as PDFs. A file that would be empty is left out."""

    made: list[Made]
    pdfs: list[PackFile]
    pieces: list[Piece]  # all that the session has now
    chosen: list[Piece]

    @property
    def files(self) -> dict[str, bytes]:
        """The PDFs by name, such as `gm.pdf`."""
        return {PurePosixPath(path).name: data for each in self.made for path, data in each.files.items()}


def make_pack(
    composer: Composer, session: Session, pool: Executor, choice: Choice = everything, named: bool = True
) -> MadePack:
    """Make the PDFs that hold the chosen pieces of a session's pack.

    With `named`, each hero's copy of a script bears the hero's name.
    """
    collator = Collator(composer, choice)
    orders = list(_orders(collator, session, named))
    made = build(composer, orders, pool)
    settings = composer.campaign.settings
    pdfs = [pack_file(order.aid, made[order.path], settings) for order in orders if made[order.path].pages]
    return MadePack(list(made.values()), pdfs, collator.pieces, collator.chosen)


def pieces_of(composer: Composer, session: Session) -> list[Piece]:
    """List every piece of a session's pack, without setting any page."""
    collator = Collator(composer, nothing)
    for order in _orders(collator, session):
        job_for(composer, order)
    return collator.pieces


def pack_orders(
    composer: Composer, sessions: Iterable[Session] = (), choice: Choice = everything
) -> Iterator[Order]:
    """Yield an order for each file of these sessions' packs. With no sessions, yield those of all."""
    for session in sessions or composer.campaign.sessions.values():
        yield from _orders(Collator(composer, choice), session)


def pack_aids(composer: Composer) -> list[Aid]:
    """Return the templates in `packs/`, in the order that their files are printed."""
    return sorted(find_aids(composer.folders, "packs").values(), key=printing_order)


def _orders(collator: Collator, session: Session, named: bool = True) -> Iterator[Order]:
    """Yield an order for each file of one session's pack, with its handouts in the order of play."""
    composer = collator.composer
    names = spare_names(composer.campaign, session)
    in_play = {"handouts": handouts_in_play(composer.campaign, session)}
    for aid in pack_aids(composer):
        as_seen = composer.campaign_for(aid).sessions[session.id].model_copy(update=in_play)
        context = {"session": as_seen, "named": named, "piece": collator.piece_macro(aid)}
        context["spare_names"] = names if aid.gm else ()  # they avoid the cast's names, which are secret
        yield Order(f"{pack_folder(session.id)}/{aid.name}.pdf", aid, context)
