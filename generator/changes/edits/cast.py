"""Telling what an encounter's own file says of its foes from what they take from the cast."""

from collections.abc import Mapping

from generator.changes.edits.patch import as_data, differences
from generator.model.campaign import AnyItem, Campaign
from generator.model.encounter import Encounter, Foe
from generator.sources.items import name_of
from generator.sources.kinds import KINDS
from generator.sources.records.checks import Checks
from generator.sources.records.drafts import Draft
from generator.sources.register import Register
from generator.sources.report import Report


def checks_for(campaign: Campaign) -> Checks:
    """Return the loader's checks, for an item that is read after the rest. Give each use its own `report`."""
    registers = {
        kind: Register(
            {id: name_of(item) for id, item in getattr(campaign, kind).items()},
            kind.removesuffix("s"),
        )
        for kind, model in KINDS.items()
    }
    cast = {id: Draft(foe.place) for id, foe in campaign.foes.items()}
    for id, draft in cast.items():
        draft.update(dict(campaign.foes[id]))
    return Checks(campaign.rules, registers, cast, Report())


def overrides(foe: Foe, cast: Mapping[str, Foe]) -> dict[str, object]:
    """Return the keys in which a scene's foe differs from the cast's entry, which the scene must hold."""
    base = cast.get(foe.id) or Foe(name="")
    return {key: getattr(foe, key) for key in differences(base, foe) if key != "id"}


def as_written(item: AnyItem, cast: Mapping[str, Foe]) -> AnyItem:
    """Return an item as its file has it, in which an encounter's foes hold only what the cast does not say.

    The result is fit only to be compared and written, since its foes are plain data.
    """
    if not isinstance(item, Encounter):
        return item
    foes = [({"id": foe.id} if foe.id else {}) | as_data(overrides(foe, cast)) for foe in item.foes]
    return item.model_copy(update={"foes": tuple(foes)})
