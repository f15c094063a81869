"""Making an edition of the guide or of an adventure in the app, as a download. The output folder is left alone."""

from collections.abc import Sequence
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
from generator.build.workers import InProcess
from generator.model.campaign import Campaign
from generator.problems import Place, Problem
from generator.publish.book import Book
from generator.publish.catalogue import book_of, catalogue, make_editions
from generator.publish.edition import Edition, Publisher
from generator.sources.draft_chapters import draft_chapters
from generator.sources.loader import pick

_COLLECT = "collect-"  # a ticked box with this name and a session's id adds that session to the volume


class Download(NamedTuple):
    """A file that waits in memory until the browser fetches it."""

    name: str
    data: bytes


class MadeDownload(NamedTuple):
    """A finished download, with all that the user should be told about it."""

    download: Download
    notes: dict[str, str]  # by the path of a file or a folder within the download
    warnings: list[Problem]


def editions_of(loaded: LoadedCampaign, session: str = "") -> dict[str, Edition]:
    """List the editions of the guide, or of the session with this id. List none if a mistake stops them."""
    with gathered([]):  # the app lists a campaign's problems already
        if loaded.composer:
            return catalogue(
                Publisher(_book(loaded.composer.campaign, [session] if session else []), InProcess())
            )
    return {}


def make_edition(app: AppState, request: RequestFields) -> Reply:
    """Make the edition that was asked for, and answer with a dialog that offers it and shows its warnings."""
    name, first = request["edition"], request["session"]
    others = [id for id in app.read().campaign.sessions if request[_COLLECT + id]]
    sessions = [first, *others] if first else []
    # It is made in a process of its own, since neither ReportLab nor PDFium can serve two threads.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        made = pool.submit(_make, app.root, app.requests.choices, name, sessions).result()
    outcome = "is made, but needs a look" if made.warnings else "is ready"
    return offer(app, f"The {aid_name(name)} edition {outcome}", made)


def offer(app: AppState, title: str, made: MadeDownload) -> Reply:
    """Keep a download ready, and answer with the dialog that offers it."""
    return Reply(dialog=fragment("published", title=title, made=made, ticket=app.hold(made.download)))


def download(app: AppState, request: Request) -> Response:
    """Send the browser the file that the address's ticket stands for."""
    if not isinstance(held := app.held.get(request.path_params["ticket"]), Download):
        raise HTTPException(404)
    return Response(held.data, 200, saved_as(held.name), "application/octet-stream")


def _book(campaign: Campaign, sessions: Sequence[str]) -> Book:
    return book_of(campaign, [pick(campaign.sessions, name, "session").id for name in sessions])


def _make(root: Path, choices: dict[str, str | None], name: str, sessions: Sequence[str]) -> MadeDownload:
    book = _book(with_settings(read_campaign(root), **choices), sessions)
    publisher = Publisher(book, InProcess())
    chosen = catalogue(publisher, [name])
    made = next((files for _, files, _ in make_editions(publisher, chosen)), None)
    if not made:
        raise Place().refusal("the campaign has nothing for this yet", "add a hero or a scene first")
    folder = f"{book.folder}/"
    files = {path.removeprefix(folder): data for path, data in made.files.items()}
    notes = {path.removeprefix(folder): note for path, note in made.notes.items()}
    faults = [fault._replace(file=fault.file.removeprefix(folder)) for fault in made.faults]
    drafts = [
        Place(file).problem(
            "is a draft, so it is left out", "take off its mark when it is ready", warning=True
        )
        for file in ([] if sessions else draft_chapters(root))
    ]
    # Two books have editions of the same names, so an adventure's download says which book it is.
    prefix = f"{PurePosixPath(book.folder).name}-" if sessions else ""
    warnings = [*faults, *publisher.warnings, *drafts]
    return MadeDownload(as_download(prefix, name, files), notes, warnings)


def as_download(prefix: str, edition: str, files: dict[str, bytes]) -> Download:
    """Offer a single file as it is, and several as a zip."""
    if len(files) == 1:
        [(path, data)] = files.items()
        return Download(prefix + PurePosixPath(path).name, data)
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return Download(f"{prefix}{edition}.zip", packed.getvalue())


ACTIONS = {"publish": make_edition}
