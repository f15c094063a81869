"""The Campaigns screen starts a campaign, switches to another, and downloads or opens one as a zip."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, get_args

from starlette.responses import Response, StreamingResponse

from generator.app.library import is_campaign, is_empty
from generator.app.live_updates import saved_as
from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields, page
from generator.changes import starters
from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text, require_campaign, save_text
from generator.changes.forms.boxes import file_of, text_with_boxes
from generator.files import locked
from generator.importing.campaign_zips import unpack_zip, write_zip
from generator.model.settings import Paper, Settings
from generator.problems import Place
from generator.text.phrases import quoted

_CHUNK = 1 << 20  # bytes


def campaigns(app: AppState, request: RequestFields) -> Response:
    """Show the open campaign, the others that are known, and the ways to start or open one more."""
    others = [known for known in app.library.campaigns() if known.root != app.root]
    return page(app, app.read(), "campaigns", root=app.root, folder=app.library.folder, others=others)


def start(app: AppState, request: RequestFields) -> Reply:
    """Start a campaign, empty or from the sample, and open it."""
    title, library = request.name("title"), app.library
    paper = request.one_of("paper", get_args(Paper)) if request["paper"] else "a4"
    root = library.folder if library.is_chosen and is_empty(library.folder) else library.free_folder(title)
    with locked(root):
        starters.new_campaign(root, empty=request["from"] != "sample")
        keys = ItemKeys(file := file_of(root, "campaign"), open_text(root, file).text)
        save_text(root, file, text_with_boxes(keys, Settings, {"title": title, "paper": paper}))
    return _going_to(app, root, f"Your campaign is kept in {root}.")


def open_folder(app: AppState, request: RequestFields) -> Reply:
    """Open the campaign in the folder that was chosen or typed."""
    typed = request["folder"].strip().strip('"')  # Windows puts quotes round a path that it copies
    root = Path(os.path.realpath(app.library.folder / os.path.expanduser(typed)))  # noqa: PTH111 - never raises
    if root.name == "content" and not is_campaign(root):
        root = root.parent
    if not (typed and is_campaign(root)):
        hint = "give the whole path of the folder that has a “content” folder in it"
        raise Place().refusal(f"there is no campaign in {quoted(typed)}", hint)
    return _going_to(app, root)


def open_zip(app: AppState, request: RequestFields) -> Reply:
    """Unpack a zip into a new folder, and open the campaign that it held."""
    file = request.files()[0]
    root = app.library.free_folder(file.path.stem)
    with locked(root):
        unpack_zip(file, root)
    return _going_to(app, root, f"This is a new copy, kept in {root}.")


def download_zip(app: AppState, request: RequestFields) -> Response:
    """Send the open campaign as a zip. One for sharing leaves out the history of versions."""
    require_campaign(app.root)
    is_for_sharing = request["for"] == "sharing"
    packed = TemporaryFile()  # noqa: SIM115 - it is closed once it has been sent
    with locked(app.root):
        write_zip(app.root, packed, with_history=not is_for_sharing)
    name = f"{app.root.name}.zip" if is_for_sharing else f"{app.root.name}-backup.zip"
    headers = saved_as(name) | {"Content-Length": str(packed.tell())}
    return StreamingResponse(_chunks(packed), headers=headers, media_type="application/zip")


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK):
            yield chunk


def _going_to(app: AppState, root: Path, notice: str = "") -> Reply:
    """Send the browser to a campaign's own address. Going there is what opens it."""
    return Reply(notice, f"/{app.library.bookmark(root).key}/")


VIEWS = {"campaigns": campaigns, "campaign.zip": download_zip}
ACTIONS = {"start": start, "open-campaign": open_folder, "open-zip": open_zip}
