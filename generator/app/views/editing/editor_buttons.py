"""What the text editor asks of the server. Each action is given the editor's text, and writes no text itself."""

from typing import get_args

from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields
from generator.changes.edits.whole_text import require_campaign
from generator.changes.insertions import NewPart, insertion
from generator.changes.new_pictures import store_picture
from generator.problems import Place
from generator.review.edits import edited
from generator.review.suggestions import edits_to_mark, suggestions
from generator.sources.adventure.outline import outline

_PROSE_ROLES = ("quotation", "note", "task", "picture")


def insert(app: AppState, request: RequestFields) -> Reply:
    """Answer with the text of a new scene, person, foe or handout, and the line at which it belongs."""
    part: NewPart = request.one_of("part", get_args(NewPart))
    new = insertion(app.read().campaign.rules, request["text"], request.number("line"), part)
    return Reply(more=new._asdict())


def picture(app: AppState, request: RequestFields) -> Reply:
    """Store the pictures that were sent, and answer with their paths."""
    require_campaign(app.root)
    return Reply(more={"paths": [store_picture(app.root, file) for file in request.files()]})


def players_lines(app: AppState, request: RequestFields) -> Reply:
    """Answer with the numbers of the lines that the build would give to the players."""
    return Reply(more={"lines": [line.number for line in outline(request["text"]).lines if line.for_players]})


def toggle_players(app: AppState, request: RequestFields) -> Reply:
    """Answer with the text in which some lines are the players', or the GM's if they were all the players'."""
    text, first, last = request["text"], request.number("first"), request.number("last")
    selected = outline(text).lines[max(first - 1, 0) : last]
    prose = [line for line in selected if line.role in _PROSE_ROLES]
    if not prose:
        raise Place().refusal("a heading or a key cannot change hands", "put the cursor in a paragraph")
    is_taken_back = all(line.for_players or line.role == "quotation" for line in prose)
    edits = edits_to_mark(text, prose[0].number, prose[-1].number, "note" if is_taken_back else "players")
    return Reply(more={"text": edited(text, edits)})


def suggest(app: AppState, request: RequestFields) -> Reply:
    """Answer with the line and the label of everything that the review would propose."""
    found = suggestions(request["text"], app.read().campaign.rules)
    return Reply(more={"suggestions": [{"line": each.line, "label": each.label} for each in found]})


def accept_suggestion(app: AppState, request: RequestFields) -> Reply:
    """Answer with the text as one suggestion would make it."""
    text, wanted = request["text"], (request.number("line"), request["label"])
    for each in suggestions(text, app.read().campaign.rules):
        if (each.line, each.label) == wanted:
            return Reply(more={"text": edited(text, each.edits)})
    raise Place().refusal("that suggestion no longer fits the text", "wait a moment for a new one")


ACTIONS = {
    "insert": insert,
    "picture": picture,
    "players-lines": players_lines,
    "toggle-players": toggle_players,
    "suggestions": suggest,
    "accept-suggestion": accept_suggestion,
}
