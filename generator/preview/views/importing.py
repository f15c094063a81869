"""Dropped files. The changes are shown first, and then exactly those are made."""

from pydantic import TypeAdapter

from generator.changes.edits.whole_text import require_campaign
from generator.changes.forms.conflicts import worded
from generator.changes.importers import Choices, Plan, apply_import, plan_import
from generator.preview.site import Site
from generator.preview.views.replies import Asked, Reply, address, fragment
from generator.problems import Place
from generator.text.phrases import listed

_MOST_NAMED = 8


def plan(site: Site, asked: Asked) -> Reply:
    """With a ticket, the same files are planned again, with other choices or with more files."""
    require_campaign(site.root)
    earlier = _held(site, asked).given if asked["ticket"] else ()
    added = asked.files() if asked.has_files or not earlier else []
    files = [*(file for file in earlier if file.name not in {it.name for it in added}), *added]
    choices = TypeAdapter(Choices).validate_python(
        {name: asked[name].strip() or None for name in Choices._fields}
    )
    new = plan_import(site.root, files, choices)
    site.held.pop(asked["ticket"], None)
    return Reply(dialog=fragment("import", plan=new, ticket=site.hold(new), worded=worded))


def apply(site: Site, asked: Asked) -> Reply:
    require_campaign(site.root)
    apply_import(agreed := _held(site, asked))
    site.held.pop(asked["ticket"], None)
    changed = [outcome for file in agreed.files for outcome in file.outcomes if outcome.differences]
    names = [outcome.name for outcome in changed[:_MOST_NAMED]]
    names += [f"{len(changed) - _MOST_NAMED} more"] * (len(changed) > _MOST_NAMED)
    view = address("heroes" if all(it.noun in ("hero", "character") for it in changed) else "")
    alone = len(changed) == 1 and changed[0].noun not in ("foe", "encounter")
    return Reply(
        f"Brought in {listed(names or ['the files'])}.",
        address("edit", file=changed[0].file) if alone else view,
    )


def _held(site: Site, asked: Asked) -> Plan:
    if isinstance(held := site.held.get(asked["ticket"]), Plan):
        return held
    raise Place().refusal("nothing was written, as this import has lapsed", "drop the files again")
