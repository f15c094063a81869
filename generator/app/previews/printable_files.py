"""This module lists the files that the app can show. Each is made only when it is wanted."""

from generator.build.orders import Order, orders_for
from generator.build.pack.last_pack import pack_folder
from generator.build.pack.packer import pack_aids
from generator.compose.composer import Composer
from generator.model.item import Item
from generator.model.session import Handout
from generator.sources.items import name_of
from generator.text.slugs import file_name, slug

_LISTED_FIRST = {name: place for place, name in enumerate(("sheets", "cards", "cheat-sheet", "guide"))}


def orders_of(composer: Composer) -> dict[str, Order]:
    """Return the order for every file that the app can show, by its path.

    The order for a pack's file lacks what takes time to work out, until it is `completed`.
    """
    last = len(_LISTED_FIRST)
    aids = sorted(composer.aids.values(), key=lambda aid: (aid.folder, _LISTED_FIRST.get(aid.name, last)))
    packs = pack_aids(composer)
    orders = list(orders_for(composer, aids)) + [
        Order(f"{pack_folder(session.id)}/{aid.name}.pdf", aid, {"session": session})
        for session in composer.campaign.sessions.values()
        for aid in packs
    ]
    return {order.path: order for order in orders}


def is_packed(order: Order) -> bool:
    """Return whether an order is for one of the files of a session's pack."""
    return order.aid.template.startswith("packs/")


def subject(order: Order) -> Item | None:
    """Return the item that a file is about, or None if it is about the whole campaign."""
    return next((value for value in order.context.values() if isinstance(value, Item)), None)


def download_name(order: Order) -> str:
    """Name a file for the GM's disk. An item's file is named by its present public title, never by its id.

    An id is often an earlier title, such as "tom-is-the-traitor", and the file may be sent to a player.
    """
    item = subject(order)
    if not item:
        return order.path.replace("/", "-")
    title = (item.title or item.style) if isinstance(item, Handout) else name_of(item)
    words = [title, order.aid.name] if is_packed(order) else [order.aid.name, title or item.id]
    return file_name(slug(" ".join([*words, str(order.context.get("part", ""))]))) + ".pdf"
