"""Bringing in what people already have. `plan_import` says what would change, and `apply_import` does it."""

from collections.abc import Sequence
from pathlib import Path

from generator.changes.named_files import NamedFile
from generator.changes.ordering import keep_last
from generator.changes.versions import Cause, write_files
from generator.files import locked
from generator.importing.plan import Choices, FilePlan, ItemPlan, Kind, Plan, Reviewing
from generator.importing.planner import Planner, campaign_digest
from generator.problems import Place, Refusal

__all__ = [
    "Choices",
    "FilePlan",
    "ItemPlan",
    "Kind",
    "NamedFile",
    "Plan",
    "Reviewing",
    "apply_import",
    "plan_import",
]


def plan_import(
    root: Path, files: Sequence[NamedFile], choices: Choices | None = None, reviewing: Reviewing | None = None
) -> Plan:
    """Return what importing these files would do. Nothing is written, and any refusal is in the plan's problems."""
    choices, reviewing = choices or Choices(), reviewing or Reviewing()
    made_from = (root, tuple(files), choices, campaign_digest(root), reviewing)
    planner = Planner(root, files, choices, reviewing)
    try:
        planned, warnings, writes = planner.run()
    except Refusal as refusal:
        return Plan([], refusal.problems, [], {}, *made_from, [])
    return Plan(planned, [], warnings, writes, *made_from, planner.adventures)


def apply_import(plan: Plan) -> list[str]:
    """Write a plan's files, keeping a version of each that it replaces, and return their names.

    If the campaign has changed since the plan was made, it goes ahead only if the changes would be the same.
    """
    if plan.problems:
        raise Refusal(*plan.problems)
    with locked(plan.root):
        if campaign_digest(plan.root) != plan.campaign_digest:
            agreed, plan = plan, plan_import(plan.root, plan.given, plan.choices, plan.reviewing)
            if plan.problems or _changes(plan) != _changes(agreed):
                message = "nothing was written, as a file has changed since you were shown the changes"
                raise Place().refusal(message, "import again")
        write_files(plan.root, plan.writes, Cause.IMPORT)
        new = [outcome for file in plan.files for outcome in file.outcomes if outcome.is_new]
        for noun in ("session", "chapter"):
            if files := [outcome.file for outcome in new if outcome.noun == noun]:
                keep_last(plan.root, f"{noun}s", files)
    return list(plan.writes)


def _changes(plan: Plan) -> list[object]:
    return [(each.file, each.id, each.differences) for file in plan.files for each in file.outcomes]
