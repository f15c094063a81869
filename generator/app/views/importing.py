"""Dropped files. The changes are shown first, and then exactly those are made."""

from pydantic import TypeAdapter

from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields, address, fragment
from generator.changes.edits.whole_text import require_campaign
from generator.importing import Choices, Plan, apply_import, plan_import
from generator.importing.filled_sheets.conflicts import worded
from generator.problems import Place
from generator.text.phrases import listed
from generator.text.remedies import IMPORT_CHOICES

_MOST_NAMED = 8


def plan(app: AppState, request: RequestFields) -> Reply:
    """With a ticket, the same files are planned again, with other choices or with more files."""
    require_campaign(app.root)
    earlier = _held(app, request).given if request["ticket"] else ()
    added = request.files() if request.has_files or not earlier else []
    files = [*(file for file in earlier if file.name not in {it.name for it in added}), *added]
    choices = TypeAdapter(Choices).validate_python(
        {name: request[name].strip() or None for name in Choices._fields}
    )
    new = plan_import(app.root, files, choices)
    app.held.pop(request["ticket"], None)
    return Reply(
        dialog=fragment("import", plan=new, ticket=app.hold(new), worded=worded, offered=IMPORT_CHOICES)
    )


def apply(app: AppState, request: RequestFields) -> Reply:
    require_campaign(app.root)
    apply_import(agreed := _held(app, request))
    app.held.pop(request["ticket"], None)
    changed = [outcome for file in agreed.files for outcome in file.outcomes if outcome.differences]
    names = [outcome.name for outcome in changed[:_MOST_NAMED]]
    names += [f"{len(changed) - _MOST_NAMED} more"] * (len(changed) > _MOST_NAMED)
    view = address("heroes" if all(it.noun in ("hero", "character") for it in changed) else "")
    alone = len(changed) == 1 and changed[0].noun not in ("foe", "encounter")
    return Reply(
        f"Brought in {listed(names or ['the files'])}.",
        address("edit", file=changed[0].file) if alone else view,
    )


def _held(app: AppState, request: RequestFields) -> Plan:
    if isinstance(held := app.held.get(request["ticket"]), Plan):
        return held
    raise Place().refusal("nothing was written, as this import has lapsed", "drop the files again")


ACTIONS = {"plan-import": plan, "import": apply}
