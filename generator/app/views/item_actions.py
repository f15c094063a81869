"""The buttons that add, rename and delete the items of a campaign."""

from collections.abc import Sequence
from secrets import randbelow

from generator.app.state import AppState
from generator.app.views.editing.edited_file import EditedFile
from generator.app.views.item_lists import entries
from generator.app.views.replies import Reply, RequestFields, address, fragment
from generator.build.load import read_campaign
from generator.changes import invented, ordering, starters
from generator.changes.edits.whole_text import open_text, require_campaign, save_text
from generator.changes.housekeeping import delete_item, renamed
from generator.changes.references.plans import ReferencePlan, handouts_only_for, plan_deletion, plan_rename
from generator.changes.versions import Cause
from generator.files import locked
from generator.invent.encounters import EncounterInventor
from generator.invent.starting_heroes import HeroInventor
from generator.invent.table_files import read_tables
from generator.model.campaign import Campaign
from generator.model.item import Item
from generator.model.session import Handout
from generator.problems import Place
from generator.sources.items import name_of
from generator.sources.kinds import KINDS
from generator.sources.loader import load_all
from generator.text.phrases import quoted

_LISTED_IN = {"characters": "heroes", "chapters": "guide"}
_EVERYONE = " everyone"  # no id starts with a space


def new(app: AppState, request: RequestFields) -> Reply:
    require_campaign(app.root)
    noun, name = request.one_of("noun", [kind.removesuffix("s") for kind in KINDS]), request.name("name")
    with locked(app.root):
        wants_standard = noun == "chapter" and request["keep"]
        if wants_standard and not any(entry.item for entry in entries(app.read(), "chapters")):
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
    """Rename an item. If other files refer to it by name, first show the lines that will change, and ask."""
    name = request.name("name")
    with locked(app.root):
        document, loaded = _document(app, request), load_all(app.root)
        item = document.item(loaded.campaign)
        if not (document.keys and item):
            raise Place(document.file).refusal("cannot be renamed as it is", "mend it first")
        plan = plan_rename(loaded, item, name)
        if plan.texts and not request["confirmed"]:
            question = f"Rename {quoted(name_of(item))} to {quoted(name)}?"
            return _ask(app, request, "Rename", question, plan, loaded.campaign, item, handouts=[])
        save_text(app.root, document.file, renamed(document.keys, item, name), Cause.RENAME)
        plan.apply()
    return Reply(f"It is now called {quoted(name)}.", go=request["back"])


def delete(app: AppState, request: RequestFields) -> Reply:
    """Delete an item. If other files refer to it, first show the lines that will change, and ask."""
    with locked(app.root):
        document, loaded = _document(app, request), load_all(app.root)
        name, plan = document.name(loaded.campaign), ReferencePlan(app.root)
        if item := document.item(loaded.campaign):
            handouts = handouts_only_for(loaded.campaign, item)
            answers = {handout.id: request[f"heir {handout.id}"] for handout in handouts}
            heirs = {id: loaded.campaign.characters.get(hero) for id, hero in answers.items()}
            plan = plan_deletion(loaded, item, heirs if request["confirmed"] else {})
            is_answered = request["confirmed"] and all(
                heirs[id] or answers[id] == _EVERYONE for id in answers
            )
            if (plan.texts or handouts) and not is_answered:
                return _ask(
                    app, request, "Delete", f"Delete {quoted(name)}?", plan, loaded.campaign, item, handouts
                )
        kept = delete_item(app.root, document.file, document.keys.position if document.keys else None)
        plan.apply()
        ordering.drop_missing(app.root, document.kind)
    return Reply(f"Deleted {quoted(name)}.", address(_LISTED_IN.get(document.kind, "")), more={"kept": kept})


def _ask(
    app: AppState,
    request: RequestFields,
    verb: str,
    question: str,
    plan: ReferencePlan,
    campaign: Campaign,
    item: Item,
    handouts: Sequence[Handout],
) -> Reply:
    """Return the dialog that shows what else will change. Its button sends the same request again, confirmed."""
    here = {name: request[name] for name in ("file", "item", "view")}
    dialog = fragment(
        "references",
        question=question,
        verb=verb,
        action=address(verb.lower(), **here),
        fields={"revision": request["revision"], "name": request["name"], "back": address("edit", **here)},
        changes=list(plan.changed_lines()),
        kept_people=plan.kept_people,
        names=app.read().names,
        handouts=handouts,
        heroes=[hero for hero in campaign.characters.values() if hero is not item],
        everyone=_EVERYONE,
    )
    return Reply(dialog=dialog)


def _document(app: AppState, request: RequestFields) -> EditedFile:
    """Return the file that the request is about, or refuse if it has changed since the GM saw it.

    A file's items go by their position, so a screen that is out of date could mean another item.
    """
    opened = open_text(app.root, request["file"])
    if opened.revision != request["revision"]:
        raise Place(request["file"]).refusal("has just changed", "look at it, and try again")
    return EditedFile.of(request, opened.text)


ACTIONS = {"new": new, "invent": invent, "copy-guide": copy_guide, "rename": rename, "delete": delete}
