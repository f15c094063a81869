"""Showing and saving a screen whose form is written into a file as it is typed.

Such a screen is two functions. One puts the form's changes into a text of the file, and the other says what
the screen's template needs. Merging, clashes and lost typing are handled here, for all of them alike.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pydantic import BaseModel, Field
from starlette.responses import Response

from generator.app.loaded_campaign import LoadedCampaign
from generator.app.state import AppState
from generator.app.views.editing.edited_file import EditedFile
from generator.app.views.replies import Reply, RequestFields, html_of, page
from generator.changes.edits.whole_text import open_text, plain_ends
from generator.changes.saves import ChangedElsewhere, Edit, save_edit
from generator.changes.versions.merging import Choice
from generator.changes.versions.outside_changes import keep_outside_change
from generator.changes.versions.overwritten import lost_typing
from generator.files import locked
from generator.problems import Refusal

# The names of the text editor's field: it holds the text below the front matter, or the whole file.
BODY, WHOLE = "_body", "_whole"


class TypedForm(BaseModel):
    """A form as it stands in the browser. Only its `changed` fields are written."""

    revision: str
    original: str | None = None  # the file's text at that revision
    writer: str = ""  # names the browser's tab
    fields: dict[str, str]
    changed: frozenset[str] = Field(max_length=500)
    keep: Choice | None = None  # the GM's answer to a clash

    @property
    def changes(self) -> dict[str, str]:
        """The fields that were changed, with what they now hold."""
        return {name: words for name, words in self.fields.items() if name in self.changed}


class FormState(NamedTuple):
    """What a screen is drawn from."""

    document: EditedFile
    typed: TypedForm | None = None  # the form that was just sent, if one was
    is_unsaved: bool = False  # whether its changes were refused, and so must be shown as they were typed
    posted: Mapping[str, str] = {}  # the fields that were sent, even if the file has moved on since


# Returns what the screen's template needs, and the template's own name under "template".
Screen = Callable[[LoadedCampaign, RequestFields, FormState], dict[str, Any]]


def show_form(app: AppState, request: RequestFields, screen: Screen) -> Response:
    """Show the screen for the file that the request names."""
    reading, opened = app.read(), open_text(app.root, request["file"])
    state = FormState(EditedFile.of(request, opened.text))
    return page(app, reading, **_names(reading, request, screen, state, opened.revision))


def save_form(
    app: AppState,
    request: RequestFields,
    edit: Callable[[str, TypedForm], str],
    screen: Screen,
    *,
    merges_by_itself: bool = False,
) -> Reply:
    """Save the form that was sent, and answer with the whole screen as it then is.

    `edit` must work on any text of the file, since it is also given the text that the form was filled from.
    An edit that `merges_by_itself` is only ever given the file's present text.
    """
    typed, file = TypedForm.model_validate_json(request["typed"]), request["file"]
    answer: dict[str, object] = {"saved": False}
    obstacle: dict[str, Any] = {}
    try:
        with locked(app.root):
            change = _as_edit(request, typed, edit)
            if merges_by_itself:
                change = change._replace(revision=open_text(app.root, file).revision)
            saved = save_edit(app.root, file, change, typed.keep)
        answer = {"saved": True, "revision": saved.revision, "original": saved.text}
    except ChangedElsewhere as error:
        obstacle["clashes"] = error.clashes
    except Refusal as refusal:
        obstacle["refusal"] = refusal.problems
    reading = app.read()
    text, revision = open_text(app.root, file)
    if obstacle:  # the form goes on resting on the text that it was filled from
        text, revision = text if typed.original is None else typed.original, typed.revision
    is_as_typed = obstacle or answer["revision"] == revision
    state = FormState(
        EditedFile.of(request, text), typed if is_as_typed else None, bool(obstacle), typed.fields
    )
    names = _names(reading, request, screen, state, revision)
    return Reply(more=answer | {"view": html_of(app, reading, **names, **obstacle)})


def _as_edit(request: RequestFields, typed: TypedForm, edit: Callable[[str, TypedForm], str]) -> Edit:
    """Describe the form that was sent as an edit that can be saved and merged."""
    original = None if typed.original is None else plain_ends(typed.original)
    return Edit(
        apply=lambda text: edit(text, typed),
        revision=typed.revision,
        original=original,
        # One of a file's several items is known by its place, which another editor may have changed.
        sets_keys_only=not typed.changed & {BODY, WHOLE} and not request.number("item"),
        writer=typed.writer,
    )


def _names(
    reading: LoadedCampaign, request: RequestFields, screen: Screen, state: FormState, revision: str
) -> dict[str, Any]:
    """Return the variables that every editing screen's template needs, with those that `screen` adds."""
    root, document = reading.campaign.root, state.document
    keep_outside_change(root, document.file)  # the watcher may not have got to it yet
    return {
        "document": document,
        "item": document.item(reading.campaign),
        "revision": revision,
        "request": request,
        "lost": None if state.is_unsaved else lost_typing(root, document.file, document.text),
    } | screen(reading, request, state)
