"""Importing files that are dropped, pasted or chosen. The changes are shown first, and then made."""

from pydantic import TypeAdapter

from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields, address, fragment
from generator.app.views.review.screen import review_of_import
from generator.changes.edits.whole_text import require_campaign
from generator.importing import Choices, NamedFile, Plan, Reviewing, apply_import, plan_import
from generator.importing.filled_sheets.conflicts import worded
from generator.importing.planner import DOCUMENTS
from generator.pictures import SUFFIXES as PICTURES
from generator.problems import Place
from generator.text.phrases import listed
from generator.text.remedies import IMPORT_CHOICES

_MOST_NAMED = 8
_SCREENS = {"hero": "heroes", "chapter": "guide"}
_PASTED = "Pasted text"


def plan(app: AppState, request: RequestFields) -> Reply:
    """Show what importing the request's files or text would change.

    With a ticket, an earlier request's files are planned again, with other choices or with more files.
    """
    require_campaign(app.root)
    earlier = _held(app, request).given if request["ticket"] else ()
    if request["text"].strip():
        added = [NamedFile(_PASTED, request["text"].encode())]
    else:
        added = request.files() if request.has_files or not earlier else []
    files = [*(file for file in earlier if file.name not in {it.name for it in added}), *added]
    choices = TypeAdapter(Choices).validate_python(
        {name: request[name].strip() or None for name in Choices._fields}
    )
    if (
        request["screen"] == "guide"
        and not earlier
        and all(it.suffix in DOCUMENTS + PICTURES for it in files)
    ):
        choices = choices._replace(kind="chapter")
    new = plan_import(app.root, files, choices, Reviewing(later=True))
    app.held.pop(request["ticket"], None)
    if new.adventures and not new.writes:
        return Reply(go=review_of_import(app, new))
    return Reply(
        dialog=fragment("import", plan=new, ticket=app.hold(new), worded=worded, offered=IMPORT_CHOICES)
    )


def apply(app: AppState, request: RequestFields) -> Reply:
    """Write the changes that were shown, and open the screen where they can be seen."""
    require_campaign(app.root)
    apply_import(agreed := _held(app, request))
    app.held.pop(request["ticket"], None)
    changed = [outcome for file in agreed.files for outcome in file.outcomes if outcome.differences]
    names = [outcome.name for outcome in changed[:_MOST_NAMED]]
    if len(changed) > _MOST_NAMED:
        names.append(f"{len(changed) - _MOST_NAMED} more")
    screens = {_SCREENS.get(outcome.noun, "") for outcome in changed}
    view = address(screens.pop() if len(screens) == 1 else "")
    alone = len(changed) == 1 and changed[0].noun not in ("foe", "encounter")
    if agreed.adventures:
        view = review_of_import(app, agreed)
    elif alone:
        view = address("edit", file=changed[0].file)
    return Reply(f"Brought in {listed(names or ['the files'])}.", view)


def _held(app: AppState, request: RequestFields) -> Plan:
    if isinstance(held := app.held.get(request["ticket"]), Plan):
        return held
    raise Place().refusal("nothing was written, as this import has lapsed", "drop the files again")


ACTIONS = {"plan-import": plan, "import": apply}
