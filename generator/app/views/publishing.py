"""An edition of the guide or the deck, or a session's files to send, as a download. The output folder is left alone."""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from generator.app.live_updates import saved_as
from generator.app.loaded_campaign import LoadedCampaign
from generator.app.problem_list import gathered
from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields, fragment
from generator.app.views.wording import aid_name
from generator.build.load import read_campaign, with_settings
from generator.build.pack.sending import parcels
from generator.build.workers import InProcess
from generator.compose.composer import Composer
from generator.model.campaign import Campaign
from generator.problems import Place
from generator.publish.catalogue import catalogue, make_editions
from generator.publish.edition import Edition, EditionFiles, Publisher
from generator.sources.loader import pick
from generator.text.phrases import listed

Maker = Callable[[Campaign, str], EditionFiles]


class Download(NamedTuple):
    name: str
    data: bytes


def editions_of(reading: LoadedCampaign) -> dict[str, Edition]:
    with gathered([]):  # the page lists a campaign's problems already
        return catalogue(_publisher(reading.campaign))
    return {}


def edition(app: AppState, request: RequestFields) -> Reply:
    return _offer(app, _published, request["edition"], f"The {aid_name(request['edition'])} edition is ready")


def to_send(app: AppState, request: RequestFields) -> Reply:
    return _offer(app, _parcels, request["session"], "The files to send are ready")


def _offer(app: AppState, make: Maker, name: str, title: str) -> Reply:
    """In a process of its own, since neither ReportLab nor PDFium can serve two threads."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        made = pool.submit(_made, make, app.root, app.requests.choices, name).result()
    download = _download(name, made)
    return Reply(
        dialog=fragment("published", title=title, made=made, download=download, ticket=app.hold(download))
    )


def download(app: AppState, request: Request) -> Response:
    if not isinstance(held := app.held.get(request.path_params["ticket"]), Download):
        raise HTTPException(404)
    return Response(held.data, 200, saved_as(held.name), "application/octet-stream")


def _publisher(campaign: Campaign) -> Publisher:
    return Publisher(Composer(campaign), campaign.settings.book.trim, InProcess())


def _made(make: Maker, root: Path, choices: dict[str, str | None], name: str) -> EditionFiles:
    made = make(with_settings(read_campaign(root), **choices), name)
    if not made.files:
        raise Place().refusal("the campaign has nothing for this yet", "add a hero or a scene first")
    return made


def _published(campaign: Campaign, name: str) -> EditionFiles:
    publisher = _publisher(campaign)
    chosen = {each: edition for each, edition in catalogue(publisher).items() if each == name}
    return next((files for _, files, _ in make_editions(publisher, chosen)), EditionFiles({}, {}))


def _parcels(campaign: Campaign, name: str) -> EditionFiles:
    made = list(parcels(Composer(campaign), pick(campaign.sessions, name, "session"), InProcess()))
    notes = {it.path: f"For {listed(it.to or ['everyone'])}" for it in made}
    return EditionFiles({it.path: it.data for it in made}, notes)


def _download(name: str, made: EditionFiles) -> Download:
    if len(made.files) == 1:
        [(path, data)] = made.files.items()
        return Download(PurePosixPath(path).name, data)
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, data in made.files.items():
            archive.writestr(path.partition("/")[2], data)
    return Download(f"{name}.zip", packed.getvalue())


ACTIONS = {"publish": edition, "send": to_send}
