"""The Invent screen makes several heroes or encounters at once, from the campaign's tables."""

from starlette.responses import Response

from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields, address, page
from generator.build.load import read_campaign
from generator.changes import invented
from generator.changes.edits.whole_text import require_campaign
from generator.files import locked
from generator.problems import Place
from generator.text.numbers import whole_number
from generator.text.phrases import counted


def inventing(app: AppState, request: RequestFields) -> Response:
    """Show the forms for inventing heroes and encounters."""
    reading = app.read()
    kinds = invented.encounter_kinds(reading.campaign)
    return page(app, reading, "tools/inventing", kinds=kinds, most=invented.MOST_AT_ONCE)


def invent_heroes(app: AppState, request: RequestFields) -> Reply:
    """Invent as many heroes as were asked for, and open the Heroes screen."""
    count, seed = _count(request), invented.seed_from(request["seed"].strip())
    require_campaign(app.root)
    with locked(app.root):
        invented.add_heroes(read_campaign(app.root), count, seed)
    return Reply(
        f"Invented {'1 hero' if count == 1 else f'{count} heroes'}, with the seed {seed}.", address("heroes")
    )


def invent_encounters(app: AppState, request: RequestFields) -> Reply:
    """Invent as many encounters as were asked for, and open the first of them."""
    count, seed = _count(request), invented.seed_from(request["seed"].strip())
    require_campaign(app.root)
    with locked(app.root):
        campaign = read_campaign(app.root)
        kind = request.one_of("kind", invented.encounter_kinds(campaign)) if request["kind"] else None
        challenge = request.one_of("challenge", campaign.rules.challenges) if request["challenge"] else None
        [file] = invented.add_encounters(campaign, count, kind, challenge, seed).files
    notice = (
        f"Invented {counted(count, 'scene')}, with the seed {seed}. The Sessions screen lists every scene."
    )
    return Reply(notice, address("edit", file=file))


def _count(request: RequestFields) -> int:
    with Place().refusing("the number to invent"):
        return whole_number(request["count"], 1, invented.MOST_AT_ONCE)


VIEWS = {"inventing": inventing}
ACTIONS = {"invent-heroes": invent_heroes, "invent-encounters": invent_encounters}
