"""The Table aids screen shows each aid, on the chosen paper and in the chosen theme."""

from starlette.responses import Response

from generator.app.choices import offered
from generator.app.previews.printable_files import is_packed
from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields, page
from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.forms.boxes import file_of, text_with_boxes
from generator.files import locked
from generator.model.settings import Settings
from generator.problems import Place


def aids(app: AppState, request: RequestFields) -> Response:
    """Show the first file of every aid, and name the aids that the campaign has nothing for."""
    reading = app.read()
    orders = [order for order in reading.orders.values() if not is_packed(order)]
    firsts = {order.aid.name: order for order in reversed(orders)}
    unmade = [
        aid for aid in (reading.composer.aids.values() if reading.composer else ()) if aid.name not in firsts
    ]
    return page(app, reading, "aids", firsts=list(firsts.values())[::-1], unmade=unmade)


def aid(app: AppState, request: RequestFields) -> Response:
    """Show one file of an aid, with links to the aid's other files."""
    reading = app.read()
    if not (shown := reading.orders.get(request["file"])):
        raise Place().refusal("there is no such aid now", "choose another under Table aids")
    others = [order for order in reading.orders.values() if order.aid == shown.aid]
    return page(app, reading, "aid", shown=shown, others=others)


def choose(app: AppState, request: RequestFields) -> Reply:
    """Write the paper or theme that was chosen in the header into the campaign's settings."""
    with locked(app.root):
        settings, file = app.read().campaign.settings, file_of(app.root, "campaign")
        chosen = {
            name: request.one_of(name, values)
            for name, values in offered(app.root).items()
            if request[name] not in ("", app.requests.choices.get(name) or getattr(settings, name))
        }
        if chosen:
            keys = ItemKeys(file, open_text(app.root, file).text)
            save_text(app.root, file, text_with_boxes(keys, Settings, chosen))
    app.choose(dict.fromkeys(chosen))  # the setting wins over the --paper or --theme that `serve` was given
    return Reply()


VIEWS = {"aids": aids, "aid": aid}
ACTIONS = {"choose": choose}
