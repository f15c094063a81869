"""The welcome screen starts a campaign, or opens one."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

from starlette.responses import Response

from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields, address, page
from generator.changes import starters
from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.forms.boxes import file_of, text_with_boxes
from generator.files import locked
from generator.model.settings import Settings
from generator.text.slugs import file_name, slug

_MOST_NEIGHBOURS = 500


def welcome(app: AppState, request: RequestFields) -> Response:
    return page(app, app.read(), "welcome", folder=app.start, neighbours=campaigns_in(app.start))


def campaigns_in(folder: Path) -> list[str]:
    found = []
    with suppress(OSError):
        found = [
            path.parts[-3] for path in islice(folder.glob("[!.]*/content/campaign.yaml"), _MOST_NEIGHBOURS)
        ]
    return sorted(found)


def start(app: AppState, request: RequestFields) -> Reply:
    """An empty folder becomes the campaign. Any other gets a new folder within it."""
    if app.has_campaign:
        return Reply(go=address(""))
    if request["open"] in campaigns_in(app.start):
        app.open(app.start / request["open"])
        return Reply(go=address(""))
    title, root = request.name("title"), app.start
    if any(root.glob("[!.]*")):
        root /= file_name(slug(title))
    with locked(root):
        starters.new_campaign(root, empty=request["from"] != "sample")
        keys = ItemKeys(file := file_of(root, "campaign"), open_text(root, file).text)
        save_text(
            root, file, text_with_boxes(keys, Settings, {"title": title, "paper": request["paper"] or "a4"})
        )
    app.open(root)
    return Reply(f"Your campaign is kept in {root}.", address(""))


ACTIONS = {"start": start}
