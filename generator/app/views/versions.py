"""This screen lists what was deleted, and brings it back."""

from pathlib import Path

from starlette.responses import Response

from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields, address, page
from generator.changes import deleted
from generator.changes.deleted import deleted_files
from generator.sources.markdown.headings import title_of_file


def show(app: AppState, request: RequestFields) -> Response:
    found = [(title_of_file(Path(each.file).stem), each) for each in deleted_files(app.root)]
    return page(app, app.read(), "deleted", deleted=found)


def bring_back(app: AppState, request: RequestFields) -> Reply:
    return Reply("It is back.", address("edit", file=deleted.bring_back(app.root, request["kept"])))


VIEWS = {"deleted": show}
ACTIONS = {"bring-back": bring_back}
