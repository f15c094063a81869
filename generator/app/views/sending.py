"""A session's files to send to the players, as a download."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from generator.app.state import AppState
from generator.app.views.publishing import MadeDownload, as_download, offer
from generator.app.views.replies import Reply, RequestFields
from generator.build.load import read_campaign, with_settings
from generator.build.pack.sending import parcels
from generator.build.workers import InProcess
from generator.compose.composer import Composer
from generator.problems import Place
from generator.sources.loader import pick
from generator.text.phrases import listed


def to_send(app: AppState, request: RequestFields) -> Reply:
    """Make a session's files to send, and answer with a dialog that offers them."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        made = pool.submit(_make, app.root, app.requests.choices, request["session"]).result()
    return offer(app, "The files to send are ready", made)


def _make(root: Path, choices: dict[str, str | None], name: str) -> MadeDownload:
    campaign = with_settings(read_campaign(root), **choices)
    made = list(parcels(Composer(campaign), pick(campaign.sessions, name, "session"), InProcess()))
    if not made:
        raise Place().refusal("the campaign has nothing for this yet", "add a hero or a scene first")
    files = {parcel.path.partition("/")[2]: parcel.data for parcel in made}
    notes = {parcel.path: f"For {listed(parcel.to or ['everyone'])}" for parcel in made}
    return MadeDownload(as_download("", name, files), notes, [])


ACTIONS = {"send": to_send}
