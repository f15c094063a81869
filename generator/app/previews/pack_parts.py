"""Parts of a pack that Game night can show: only what is new, or only what has changed since it was printed."""

from collections.abc import Mapping
from contextlib import suppress
from typing import get_args

from generator.app.previews.printable_files import is_packed, subject
from generator.build.orders import Order
from generator.build.pack.downloads import PackPart, choice_for, remember_download
from generator.build.pack.packer import pack_orders, pieces_of
from generator.build.pack.pieces import everything
from generator.compose.composer import Composer
from generator.model.campaign import Campaign
from generator.model.session import Session
from generator.problems import Refusal


def part_of(order: Order, part: PackPart) -> Order:
    """Return the order for a part of a pack's file. Its path is like `sessions/episode-2/new/gm.pdf`."""
    folder, _, name = order.path.rpartition("/")
    return Order(f"{folder}/{part}/{name}", order.aid, {**order.context, "part": part})


def order_at(orders: Mapping[str, Order], path: str) -> Order | None:
    """Find the order for a path, which may be that of a part of a pack's file."""
    if path in orders:
        return orders[path]
    for part in get_args(PackPart):
        folder, _, name = path.rpartition(f"/{part}/")
        if (whole := orders.get(f"{folder}/{name}")) and is_packed(whole):
            return part_of(whole, part)
    return None


def completed(composer: Composer, order: Order) -> Order:
    """Return the order with all that its template needs. For a pack's file, that takes time to work out."""
    session = subject(order)
    if not (is_packed(order) and isinstance(session, Session)):
        return order
    part = next((each for each in get_args(PackPart) if each == order.context.get("part")), None)
    choice = choice_for(composer.campaign, session.id, part) if part else everything
    whole = next(each for each in pack_orders(composer, [session], choice) if each.aid.name == order.aid.name)
    return Order(order.path, whole.aid, whole.context)


def note_download(campaign: Campaign, order: Order) -> None:
    """Remember what a pack's file holds as it goes to the printer. A read-only campaign remembers nothing."""
    session = subject(order)
    if is_packed(order) and isinstance(session, Session):
        with suppress(Refusal):
            pieces = [
                piece for piece in pieces_of(Composer(campaign), session) if piece.file == order.aid.name
            ]
            remember_download(campaign.root, session.id, order.aid.name, pieces)
