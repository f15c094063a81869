"""The screen that edits any file: as a hero's form, as boxes for its keys above its text, or as plain text."""

from functools import partial
from typing import Any

from starlette.responses import RedirectResponse, Response

from generator.app.loaded_campaign import LoadedCampaign
from generator.app.previews.printable_files import is_packed, subject
from generator.app.state import AppState
from generator.app.views.editing.controls import controls_of
from generator.app.views.editing.edited_file import EditedFile, kind_of
from generator.app.views.editing.typed_forms import BODY, WHOLE, FormState, TypedForm, save_form, show_form
from generator.app.views.game_night import night_names
from generator.app.views.hero_form import builder_for, text_with_form
from generator.app.views.publishing import editions_of
from generator.app.views.replies import Reply, RequestFields, address
from generator.build.orders import Order
from generator.changes.edits.keys import with_body
from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.format_number import current_format_file
from generator.changes.forms.boxes import text_with_boxes
from generator.changes.versions import Cause
from generator.files import locked
from generator.model.settings import FORMAT
from generator.problems import Place, Problem
from generator.sources.adventure.format_gate import old_documents

_MOST_SHOWN = 8
# The files to show beside an item that is printed only as a part of others.
_SHOWN_BESIDE = {"encounters": ["cards.pdf"], "foes": ["cards.pdf"], "chapters": ["guide.pdf"]}
_SHOWN_BESIDE_SETTINGS = ["cheat-sheet.pdf", "cards.pdf", "guide.pdf"]


def show(app: AppState, request: RequestFields) -> Response:
    """Show the item that the address names, in the way that suits its file."""
    file = request["file"]
    opened = open_text(app.root, file)
    document = EditedFile.of(request, opened.text)
    if not opened.revision and document.is_item:
        raise Place(document.file).refusal("is no longer there", "look under Settings, in Versions")
    # The address must go on naming the same item, shown in the same way, whatever is typed.
    if (keys := document.keys) and keys.several and request["line"]:
        position = keys.position_at(request.number("line"))
        return RedirectResponse(address("edit", file=keys.file, view=request["view"], item=position))
    if not keys and request["view"] != "text":
        return RedirectResponse(address("edit", file=document.file, view="text", line=request["line"]))
    if request["view"] != "text" and _is_older_format(app, file) and file in old_documents(app.root):
        return RedirectResponse(address("review"))
    return show_form(app, request, _screen)


def save(app: AppState, request: RequestFields) -> Reply:
    """Write what was typed into the item's file."""
    if _is_older_format(app, request["file"]):  # or a scene typed now would be taken for one of that format
        with locked(app.root):
            for file, text in current_format_file(app.root).items():
                save_text(app.root, file, text, Cause.UPGRADE)
    return save_form(app, request, partial(_edited, app, request), _screen)


def _is_older_format(app: AppState, file: str) -> bool:
    """Return whether the file is a session of a campaign that an earlier release made."""
    return kind_of(file) == "sessions" and app.read().campaign.settings.format < FORMAT


def _edited(app: AppState, request: RequestFields, text: str, typed: TypedForm) -> str:
    """Return a text of the file with the form's changes put in."""
    document, changes = EditedFile.of(request, text), typed.changes
    if "hero" in typed.fields:
        return text_with_form(app.read().campaign, document, typed.fields, typed.changed)
    if (whole := changes.pop(WHOLE, None)) is not None:
        document = EditedFile.of(request, whole)
    if (body := changes.pop(BODY, None)) is not None:
        document = EditedFile.of(request, with_body(document.file, text, body))
    if not changes:
        return document.text
    if not document.keys:
        raise Place(document.file).refusal("can no longer be shown as a form", "mend its text first")
    if document.kind == "campaign":  # a setting wins over the --paper or --theme that `serve` was given
        app.choose({name: None for name in app.requests.choices if name in changes})
    return text_with_boxes(document.keys, document.model, changes)


def _faults(reading: LoadedCampaign, document: EditedFile) -> list[Problem]:
    """List the mistakes in the file, leaving out mere warnings."""
    return [each for each in reading.problems if each.file == document.file and not each.warning]


def _screen(reading: LoadedCampaign, request: RequestFields, state: FormState) -> dict[str, Any]:
    """Choose the template for the file, and return what it needs."""
    campaign, document, typed = reading.campaign, state.document, state.typed
    shown = _shown(reading, request, document)
    if form := builder_for(campaign, document, state.posted, is_unsaved=state.is_unsaved):
        return {"template": "hero", "shown": shown, "form": form}
    controls = controls_of(campaign, document, typed.changes if typed else {})
    unseen = [
        fault
        for fault in _faults(reading, document)
        if fault.line in document.lines_in_boxes and not any(box.holds(fault.line) for box in controls)
    ]
    names = {
        "template": "write",
        "shown": shown,
        "editor": _editor_field(state),
        "controls": controls,
        "unseen_faults": unseen,
    }
    if document.keys and request["view"] == "night":
        return names | night_names(reading, request, document.item(campaign), shown)
    if document.keys and request["view"] == "book":
        session = document.item(campaign)
        return names | {"template": "book", "editions": editions_of(reading, session.id) if session else {}}
    return names


def _editor_field(state: FormState) -> tuple[str, str] | None:
    """Return the name and text of the text editor's field, or None if the whole file is shown as boxes."""
    document, keys = state.document, state.document.keys
    if keys and not document.has_body:
        return None
    changes = state.typed.changes if state.typed else {}
    for name in (BODY, WHOLE):
        # Front matter that is being typed into the editor stays there, so that no text moves under the cursor.
        if name in changes and (state.is_unsaved or changes[name] == document.text):
            return name, changes[name]
    # Front matter is shown as boxes, so the editor then holds only what lies below it.
    return (BODY, keys.body) if keys and keys.head else (WHOLE, document.text)


def _shown(reading: LoadedCampaign, request: RequestFields, document: EditedFile) -> list[Order]:
    """Return the printable files to show beside an item: its own, a pack's first, or else those that include it."""
    item, orders = document.item(reading.campaign), reading.orders
    own = [
        order
        for order in orders.values()
        if (about := subject(order))
        and (type(about), about.place.file) == (document.model, document.file)
        and (not item or about.id == item.id)
    ]
    if own:
        return sorted(own, key=lambda order: not is_packed(order))[:_MOST_SHOWN]
    paths = _SHOWN_BESIDE.get(request["part"] or document.kind, _SHOWN_BESIDE_SETTINGS)
    return [orders[path] for path in paths if path in orders]


VIEWS = {"edit": show}
ACTIONS = {"edit": save}
