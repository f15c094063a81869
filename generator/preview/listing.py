"""Which files the preview shows, under which headings, and which of them to make first."""

from collections.abc import Callable, Iterable, Sequence

from generator.build.orders import Order, orders_for
from generator.build.pack import pack_orders
from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid
from generator.model.item import Item
from generator.preview.requests import Requests
from generator.sources.items import name_key

_LISTED_FIRST = {name: place for place, name in enumerate(("sheets", "cards", "cheat-sheet", "guide"))}


def aids_of(composer: Composer) -> list[Aid]:
    last = len(_LISTED_FIRST)
    return sorted(composer.aids.values(), key=lambda aid: (aid.folder, _LISTED_FIRST.get(aid.name, last)))


def orders_of(composer: Composer) -> list[Order]:
    """The packs are here since no aid prints a session's notes."""
    return [*orders_for(composer, aids_of(composer)), *pack_orders(composer)]


def sections(composer: Composer, orders: Sequence[Order]) -> list[dict[str, object]]:
    files: dict[Aid, list[dict[str, str]]] = {aid: [] for aid in aids_of(composer)}
    for order in orders:
        files.setdefault(order.aid, []).append({"path": order.path, "title": _title(order)})
    return [_heading(aid, composer) | {"files": its} for aid, its in files.items()]


def urgency(requests: Requests, faulty: Iterable[str]) -> Callable[[Order], tuple[bool, ...]]:
    """First what is on the screen, then the saved item's own files, then what may have been mended."""
    in_view, saved, faulty = requests.in_view, requests.saved, set(faulty)

    def rank(order: Order) -> tuple[bool, ...]:
        item = _subject(order)
        return order.path not in in_view, not (item and item.place.file in saved), order.path not in faulty

    return rank


def _heading(aid: Aid, composer: Composer) -> dict[str, object]:
    name, packed = aid.name.replace("-", " "), aid not in composer.aids.values()
    return {
        "id": f"pack/{aid.name}" if packed else aid.name,
        "name": f"{name} pack" if packed else name,
        "group": "game night" if packed else aid.folder or "the kit",
        "about": aid.about,
        "gm": aid.gm,
    }


def _subject(order: Order) -> Item | None:
    return next((value for value in order.context.values() if isinstance(value, Item)), None)


def _title(order: Order) -> str:
    item = _subject(order)
    return str(getattr(item, name_key(type(item))) or "Blank") if item else ""
