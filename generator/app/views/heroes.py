"""The Heroes screen, and the actions that award, spend and undo a hero's points."""

from starlette.responses import Response

from generator.app.state import AppState
from generator.app.views.item_lists import entries
from generator.app.views.replies import Reply, RequestFields, address, fragment, page
from generator.ledger import awards, purchases, receipts
from generator.ledger import undo as undoing
from generator.model.heroes.families import FAMILIES

_MOST_POINTS = 10_000


def heroes(app: AppState, request: RequestFields) -> Response:
    """Show every hero, with a form that awards several of them at once."""
    reading = app.read()
    return page(app, reading, "heroes", heroes=entries(reading, "characters"))


def award(app: AppState, request: RequestFields) -> Reply:
    """Pay one hero, the ticked heroes, or a session's party. Ask first if the session may be paid already."""
    ticked = [id for id in app.read().campaign.characters if request[f"pay {id}"]]
    ids = [request["hero"]] if request["hero"] else ticked
    adventure = request.name("adventure") if request["adventure"].strip() else ""
    extra = request.number("extra", _MOST_POINTS)
    try:
        paid = awards.award(
            app.root,
            ids,
            adventure=adventure,
            session=request["session"],
            extra=extra,
            new=bool(request["new"]),
        )
    except awards.SessionInDoubt as doubt:
        return Reply(dialog=fragment("award_question", doubt=doubt, ids=ids, extra=extra))
    return Reply("\n".join(line.in_app.strip() for line in receipts.of_party_award(paid, briefly=True)))


def advance(app: AppState, request: RequestFields) -> Reply:
    """Buy a dot or a signature move, at the price that its button showed."""
    family = request.one_of("family", FAMILIES)
    master = request["master"] if family == "signature_moves" else ""
    covers = request.number("covers") if request["covers"] else None
    bought = purchases.advance(
        app.root, request["hero"], request.name("name"), family, master=master, new=True, covers=covers
    )
    return Reply(receipts.of_purchase(*bought))


def undo(app: AppState, request: RequestFields) -> Reply:
    """Take back the last entry in a hero's history, if it is still the one that was shown."""
    changed = undoing.undo(app.root, request["hero"], request.number("entries") or None)
    return Reply(receipts.of_undoing(changed), address("heroes") if changed.change.created else "")


VIEWS = {"heroes": heroes}
ACTIONS = {"award": award, "advance": advance, "undo": undo}
