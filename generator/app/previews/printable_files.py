"""The files that the page can show. Each is made only when it is wanted."""

from generator.build.orders import Order, orders_for
from generator.build.pack.last_pack import pack_folder
from generator.build.pack.packer import pack_aids, pack_orders
from generator.compose.composer import Composer
from generator.model.item import Item
from generator.model.session import Session

_LISTED_FIRST = {name: place for place, name in enumerate(("sheets", "cards", "cheat-sheet", "guide"))}


def orders_of(composer: Composer) -> dict[str, Order]:
    """By their paths. A pack's lack what takes time to work out, until they are `completed`."""
    last = len(_LISTED_FIRST)
    aids = sorted(composer.aids.values(), key=lambda aid: (aid.folder, _LISTED_FIRST.get(aid.name, last)))
    packs = pack_aids(composer)
    orders = list(orders_for(composer, aids)) + [
        Order(f"{pack_folder(session.id)}/{aid.name}.pdf", aid, {"session": session})
        for session in composer.campaign.sessions.values()
        for aid in packs
    ]
    return {order.path: order for order in orders}


def completed(composer: Composer, order: Order) -> Order:
    if not is_packed(order):
        return order
    session = order.context["session"]
    assert isinstance(session, Session)
    return next(each for each in pack_orders(composer, [session]) if each.path == order.path)


def is_packed(order: Order) -> bool:
    return order.aid.template.startswith("packs/")


def subject(order: Order) -> Item | None:
    return next((value for value in order.context.values() if isinstance(value, Item)), None)
