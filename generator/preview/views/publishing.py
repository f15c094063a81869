"""An edition of the guide or the deck, as a download. The output folder is left alone."""

from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from multiprocessing import get_context
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from generator.build.load import read_campaign, with_settings
from generator.build.output_folder import OutputFolder
from generator.build.record import Options
from generator.build.workers import InProcess
from generator.compose.composer import Composer
from generator.model.campaign import Campaign
from generator.preview.news import saved_as
from generator.preview.problem_list import gathered
from generator.preview.reading import Reading
from generator.preview.site import Site
from generator.preview.views.replies import Asked, Reply, fragment
from generator.problems import Place, Refusal
from generator.publish.catalogue import catalogue, publish
from generator.publish.edition import FOLDER, Edition, EditionFiles, Publisher


class Download(NamedTuple):
    name: str
    data: bytes


def editions_of(reading: Reading) -> dict[str, Edition]:
    with gathered([]):  # the page lists a campaign's problems already
        return catalogue(_publisher(reading.campaign))
    return {}


def make(site: Site, asked: Asked) -> Reply:
    """In a process of its own, since neither ReportLab nor PDFium can serve two threads."""
    name = asked["edition"]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        made = pool.submit(_published, site.root, site.requests.choices, name).result()
    download = _download(name, made)
    return Reply(
        dialog=fragment("published", name=name, made=made, download=download, ticket=site.hold(download))
    )


def download(site: Site, request: Request) -> Response:
    if not isinstance(held := site.held.get(request.path_params["ticket"]), Download):
        raise HTTPException(404)
    return Response(held.data, 200, saved_as(held.name), "application/octet-stream")


def _publisher(campaign: Campaign) -> Publisher:
    return Publisher(Composer(campaign), campaign.settings.book.trim, InProcess())


def _published(root: Path, choices: dict[str, str | None], name: str) -> EditionFiles:
    publisher = _publisher(with_settings(read_campaign(root), **choices))
    chosen = {each: edition for each, edition in catalogue(publisher).items() if each == name}
    with TemporaryDirectory(prefix="hyootrd-") as folder:
        made = publish(publisher, chosen, Options(), OutputFolder(Path(folder))).finished.get(name)
    if not made:
        raise Refusal(Place().problem("the campaign has nothing for this edition yet", "write a scene first"))
    return made


def _download(name: str, made: EditionFiles) -> Download:
    if len(made.files) == 1:
        [(path, data)] = made.files.items()
        return Download(PurePosixPath(path).name, data)
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, data in made.files.items():
            archive.writestr(path.removeprefix(f"{FOLDER}/"), data)
    return Download(f"{name}.zip", packed.getvalue())
