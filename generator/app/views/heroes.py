"""The Heroes screen lists the heroes, and its buttons award and spend their points."""

from starlette.responses import Response

from generator.app.state import AppState
from generator.app.views.item_lists import entries
from generator.app.views.replies import Reply, RequestFields, address, page
from generator.ledger import awards, purchases, receipts
from generator.ledger import undo as undoing
from generator.model.families import FAMILIES

_MOST_POINTS = 10_000


def heroes(app: AppState, request: RequestFields) -> Response:
    reading = app.read()
    return page(app, reading, "heroes", heroes=entries(reading, "characters"))


def award(app: AppState, request: RequestFields) -> Reply:
    paid = awards.award(
        app.root,
        [request["hero"]] if request["hero"] else [],
        adventure=request["adventure"].strip() and request.name("adventure"),
        session=request["session"],
        extra=request.number("extra", _MOST_POINTS),
    )
    return Reply("\n".join(map(receipts.of_award, paid)))


def advance(app: AppState, request: RequestFields) -> Reply:
    family = request.one_of("family", FAMILIES)
    master = request["master"] if family == "signature_moves" else ""
    bought = purchases.advance(
        app.root, request["hero"], request.name("name"), family, master=master, new=True
    )
    return Reply(receipts.of_purchase(*bought))


def undo(app: AppState, request: RequestFields) -> Reply:
    changed = undoing.undo(app.root, request["hero"])
    return Reply(receipts.of_undoing(changed), address("heroes") if changed.change.created else "")


VIEWS = {"heroes": heroes}
ACTIONS = {"award": award, "advance": advance, "undo": undo}
