"""One view edits any file: as a hero's form, as boxes for its keys with an editor for its text, or as text."""

from collections import Counter
from functools import partial
from typing import Any

from pydantic import BaseModel, Field
from starlette.responses import RedirectResponse, Response

from generator.app.loaded_campaign import LoadedCampaign
from generator.app.previews.printable_files import is_packed, subject
from generator.app.state import AppState
from generator.app.views.controls import controls_of
from generator.app.views.edited_file import EditedFile
from generator.app.views.hero_form import HeroForm
from generator.app.views.replies import Reply, RequestFields, address, html_of, page
from generator.build.orders import Order
from generator.changes.edits.keys import with_body
from generator.changes.edits.whole_text import open_text
from generator.changes.saves import ChangedElsewhere, Side, save_edit
from generator.changes.typed_hero import TypedHero, typed_into
from generator.changes.typed_keys import file_of, with_typed
from generator.model.character import Character
from generator.model.hero import Hero
from generator.problems import Place, Refusal

_MOST_LINES = 30  # of each side of a clash
_MOST_SHOWN = 8
# What to show beside an item that has no file of its own.
_SHOWN_IN = {"encounters": ["cards.pdf"], "foes": ["cards.pdf"], "chapters": ["guide.pdf"]}
_SAMPLES = ["cheat-sheet.pdf", "cards.pdf", "guide.pdf"]


class Typed(BaseModel):
    """A form as it stands. Only its `changed` fields are written."""

    revision: str
    fields: dict[str, str]
    changed: frozenset[str] = Field(max_length=500)
    keep: Side | None = None

    @property
    def changes(self) -> dict[str, str]:
        return {name: words for name, words in self.fields.items() if name in self.changed}


def show(app: AppState, request: RequestFields) -> Response:
    reading, opened = app.read(), open_text(app.root, request["file"])
    document = EditedFile.of(request, opened.text)
    if not opened.revision and document.kind not in ("", "campaign", "rules"):
        raise Place(document.file).refusal("is no longer there", "look under Settings, in Deleted")
    # The address must go on naming the same item, shown in the same way, whatever is typed.
    if (keys := document.keys) and keys.several and request["line"]:
        return RedirectResponse(
            address(
                "edit", file=keys.file, view=request["view"], item=keys.position_at(request.number("line"))
            )
        )
    if not keys and request["view"] != "text":
        return RedirectResponse(address("edit", file=document.file, view="text", line=request["line"]))
    return page(app, reading, **_names(reading, request, document, opened.revision))


def save(app: AppState, request: RequestFields) -> Reply:
    """Answers with the whole view, in which whatever could not be saved still stands as it was typed."""
    typed, file = Typed.model_validate_json(request["typed"]), request["file"]
    revision, notes = typed.revision, dict[str, Any]()
    try:
        revision = save_edit(app.root, file, partial(_edited, app, request, typed), revision, typed.keep)
    except ChangedElsewhere as clash:
        notes["clash"] = {
            "Theirs": _only_in(clash.theirs, clash.mine),
            "Mine": _only_in(clash.mine, clash.theirs),
        }
    except Refusal as refusal:
        notes["refusal"] = refusal.problems
    if not notes and file == file_of(app.root, "campaign"):  # or the new setting would seem to do nothing
        app.choose({name: None for name in app.requests.choices if name in typed.changed})
    reading, opened = app.read(), open_text(app.root, file)
    stands = typed if notes or (not typed.keep and opened.revision == revision) else None
    names = _names(
        reading,
        request,
        EditedFile.of(request, opened.text),
        revision if stands else opened.revision,
        stands,
        bool(notes),
    )
    return Reply(
        more={"saved": not notes, "revision": revision, "view": html_of(app, reading, **names, **notes)}
    )


def _only_in(text: str, other: str) -> list[str]:
    lines = Counter(text.splitlines()) - Counter(other.splitlines())
    return [line for line in lines if line.strip()][:_MOST_LINES]


def _edited(app: AppState, request: RequestFields, typed: Typed, text: str) -> str:
    document, changes = EditedFile.of(request, text), typed.changes
    if "hero" in typed.fields:
        reading = app.read()
        if not (hero := _hero(reading, document)):
            hint = "mend it or bring it back; what you typed waits in this browser"
            raise Place(document.file).refusal("is faulty or gone", hint)
        return typed_into(hero, reading.campaign, TypedHero.posted(typed.fields), changes) or text
    if (whole := changes.pop("_whole", None)) is not None:
        document = EditedFile.of(request, whole)
    if (body := changes.pop("_body", None)) is not None:
        document = EditedFile.of(request, with_body(document.file, text, body))
    if changes and not document.keys:
        raise Place(document.file).refusal("can no longer be shown as a form", "mend its text first")
    return with_typed(document.keys, document.model, changes) if document.keys else document.text


def _hero(reading: LoadedCampaign, document: EditedFile) -> Hero | None:
    sound = not any(each.file == document.file and not each.warning for each in reading.problems)
    item = document.item(reading.campaign) if sound and document.keys else None
    return Hero(reading.campaign.rules, item) if isinstance(item, Character) else None


def _names(
    reading: LoadedCampaign,
    request: RequestFields,
    document: EditedFile,
    revision: str,
    typed: Typed | None = None,
    unsaved: bool = False,
) -> dict[str, Any]:
    campaign, keys, changes = reading.campaign, document.keys, typed.changes if typed else {}
    names: dict[str, Any] = {
        "document": document,
        "item": document.item(campaign),
        "revision": revision,
        "request": request,
    }
    names["shown"] = _shown(reading, document)
    if hero := _hero(reading, document):
        posted = TypedHero.posted(typed.fields) if typed and "hero" in typed.fields else TypedHero.of(hero)
        return names | {"template": "hero", "form": HeroForm(campaign, hero, posted)}
    # Front matter is shown as boxes, so the editor then holds only what lies below it.
    editor = ("_body", keys.body) if keys and keys.head and document.has_body else ("_whole", document.text)
    if unsaved:
        editor = next(((name, changes[name]) for name in ("_body", "_whole") if name in changes), editor)
    names["editor"] = editor if document.has_body or not keys else None
    names["controls"] = controls = controls_of(campaign, document, changes)
    faults = (each for each in reading.problems if each.file == document.file and not each.warning)
    hidden = range(1, keys.head.count("\n") + 2 - document.has_body) if keys else ()
    names["stray"] = [
        it for it in faults if it.line in hidden and not any(box.holds(it.line) for box in controls)
    ]
    return names | {"template": "night" if request["view"] == "night" and keys else "write"}


def _shown(reading: LoadedCampaign, document: EditedFile) -> list[Order]:
    """The item's own files, a pack's first, or else those that it has a part in."""
    item, orders = document.item(reading.campaign), reading.orders
    own = [
        order
        for order in orders.values()
        if (it := subject(order))
        and (type(it), it.place.file) == (document.model, document.file)
        and (not item or it.id == item.id)
    ]
    others = [orders[path] for path in _SHOWN_IN.get(document.kind, _SAMPLES) if path in orders]
    return sorted(own, key=lambda order: not is_packed(order))[:_MOST_SHOWN] or others


VIEWS = {"edit": show}
ACTIONS = {"edit": save}
