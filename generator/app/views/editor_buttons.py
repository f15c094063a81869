"""These buttons add a part or a picture to the text in the editor."""

from typing import get_args

from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields
from generator.changes.edits.whole_text import require_campaign
from generator.changes.insertions import NewPart, insertion
from generator.changes.new_pictures import store_picture


def insert(app: AppState, request: RequestFields) -> Reply:
    part: NewPart = request.one_of("part", get_args(NewPart))
    return Reply(
        more=insertion(app.read().campaign.rules, request["text"], request.number("line"), part)._asdict()
    )


def picture(app: AppState, request: RequestFields) -> Reply:
    require_campaign(app.root)
    return Reply(more={"paths": [store_picture(app.root, file) for file in request.files()]})


ACTIONS = {"insert": insert, "picture": picture}
