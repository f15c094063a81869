"""Files to send to players who are not at the table: a PDF for each hero, and pictures of the handouts."""

from collections.abc import Collection, Iterator
from concurrent.futures import Executor
from typing import NamedTuple

from generator.build.orders import Order
from generator.build.pack.last_pack import pack_folder
from generator.build.pack.order_of_play import handouts_in_play
from generator.build.pipeline import build
from generator.compose.composer import Composer
from generator.compose.templates.aids import find_aids
from generator.invent.new_items import Names
from generator.model.session import Session
from generator.text.slugs import file_name


class Parcel(NamedTuple):
    """A file to send, and whom it is for."""

    path: str  # from the output folder
    data: bytes
    to: tuple[str, ...]  # heroes' names, or none for everyone


def parcels(
    composer: Composer, session: Session, pool: Executor, held: Collection[tuple[str, str]] = ()
) -> Iterator[Parcel]:
    """They are made from the players' view, whatever a template's header asks for.

    A handout's id could give the game away, so its picture is named by the title that is printed on it.
    """
    from generator.writers.page_pictures import page_pictures

    public, folder = composer.public, f"{pack_folder(session.id)}/send"
    aids = {name: aid._replace(gm=False) for name, aid in find_aids(composer.folders, "send").items()}
    readers = [hero for hero in public.party(session) if ("hero", hero.id) not in held]
    handouts = handouts_in_play(composer.campaign, session)
    items = [public.handouts[id] for id in handouts if ("handout", id) not in held]
    packets = [Order(f"{folder}/{file_name(it.id)}.pdf", aids["hero"], {"character": it}) for it in readers]
    props = [Order(f"handout {it.id}", aids["handout"], {"handout": it}) for it in items]
    made = build(composer, [*packets, *props], pool)
    for hero, order in zip(readers, packets, strict=True):
        yield from (Parcel(path, data, (hero.name,)) for path, data in made[order.path].files.items())

    names = Names(())
    pdfs = [made[order.path].files.get(order.path, b"") for order in props]
    for item, pages in zip(items, pool.map(page_pictures, pdfs), strict=True):
        stem, to = names.claim(item.title), tuple(public.characters[id].name for id in item.to)
        for number, data in enumerate(pages, 1):
            name = stem if number == 1 else names.claim(f"{stem} page {number}")
            yield Parcel(f"{folder}/{file_name(name)}.png", data, to)
