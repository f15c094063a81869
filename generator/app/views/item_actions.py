"""These buttons add, rename and delete the items of a campaign."""

from secrets import randbelow

from generator.app.state import AppState
from generator.app.views.edited_file import EditedFile
from generator.app.views.item_lists import entries
from generator.app.views.replies import Reply, RequestFields, address
from generator.build.load import read_campaign
from generator.changes import invented, starters
from generator.changes.edits.whole_text import open_text, require_campaign, save_text
from generator.changes.housekeeping import delete_item, renamed
from generator.files import locked
from generator.invent.encounters import EncounterInventor
from generator.invent.starting_heroes import HeroInventor
from generator.invent.table_files import read_tables
from generator.problems import Place
from generator.sources.loader import KINDS
from generator.text.phrases import quoted

_LISTED_IN = {"characters": "heroes", "chapters": "guide"}


def new(app: AppState, request: RequestFields) -> Reply:
    require_campaign(app.root)
    noun, name = request.one_of("noun", [kind.removesuffix("s") for kind in KINDS]), request.name("name")
    with locked(app.root):
        if (
            noun == "chapter"
            and request["keep"]
            and not any(it.item for it in entries(app.read(), "chapters"))
        ):
            starters.new_guide(app.root)
        return Reply(go=address("edit", file=starters.new_item(app.root, noun, name)))


def invent(app: AppState, request: RequestFields) -> Reply:
    require_campaign(app.root)
    kind, seed = request.one_of("noun", ["character", "encounter"]) + "s", str(randbelow(1_000_000))
    with locked(app.root):
        invented.check_room(campaign := read_campaign(app.root), kind, 1)
        tables = campaign, *read_tables(campaign), seed
        [item] = (
            HeroInventor(*tables).heroes(1)
            if kind == "characters"
            else EncounterInventor(*tables).encounters(1, None, None)
        )
        [file] = invented.save(app.root, kind, {str(item["id"]): item}, "Invented. Change what you like.")
    return Reply(go=address("edit", file=file))


def copy_guide(app: AppState, request: RequestFields) -> Reply:
    require_campaign(app.root)
    with locked(app.root):
        starters.new_guide(app.root)
    return Reply("The chapters are now yours to rewrite.")


def rename(app: AppState, request: RequestFields) -> Reply:
    name = request.name("name")
    with locked(app.root):
        document = _document(app, request)
        item = document.item(app.read().campaign)
        if not (document.keys and item):
            raise Place(document.file).refusal("cannot be renamed as it is", "mend it first")
        save_text(app.root, document.file, renamed(document.keys, item, name))
    return Reply(f"It is now called {quoted(name)}.")


def delete(app: AppState, request: RequestFields) -> Reply:
    with locked(app.root):
        document = _document(app, request)
        name = document.name(app.read().campaign)
        kept_at = delete_item(app.root, document.file, document.keys.position if document.keys else None)
    return Reply(
        f"Deleted {quoted(name)}.", address(_LISTED_IN.get(document.kind, "")), more={"kept": kept_at}
    )


def _document(app: AppState, request: RequestFields) -> EditedFile:
    """A file's items go by their order, so a view that is out of date may mean another."""
    opened = open_text(app.root, request["file"])
    if opened.revision != request["revision"]:
        raise Place(request["file"]).refusal("has just changed", "look at it, and try again")
    return EditedFile.of(request, opened.text)


ACTIONS = {"new": new, "invent": invent, "copy-guide": copy_guide, "rename": rename, "delete": delete}
