"""The Table aids screen shows each aid, on the chosen paper and in the chosen theme."""

from starlette.responses import Response

from generator.app.previews.printable_files import is_packed
from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields, page
from generator.problems import Place


def aids(app: AppState, request: RequestFields) -> Response:
    reading = app.read()
    orders = [order for order in reading.orders.values() if not is_packed(order)]
    firsts = {order.aid.name: order for order in reversed(orders)}
    unmade = [
        aid for aid in (reading.composer.aids.values() if reading.composer else ()) if aid.name not in firsts
    ]
    return page(app, reading, "aids", firsts=list(firsts.values())[::-1], unmade=unmade)


def aid(app: AppState, request: RequestFields) -> Response:
    reading = app.read()
    if not (shown := reading.orders.get(request["file"])):
        raise Place().refusal("there is no such aid now", "choose another under Table aids")
    others = [order for order in reading.orders.values() if order.aid == shown.aid]
    return page(app, reading, "aid", shown=shown, others=others)


def choose(app: AppState, request: RequestFields) -> Reply:
    app.choose({name: request[name] for name in ("paper", "theme")})
    return Reply()


VIEWS = {"aids": aids, "aid": aid}
ACTIONS = {"choose": choose}
