"""Reading a campaign to build from."""

from dataclasses import replace
from pathlib import Path

from generator.model.campaign import Campaign
from generator.problems import Refusal
from generator.sources.loader import load_all, load_with_faults


def read_campaign(root: Path) -> Campaign:
    """Return the campaign without the items that a mistake stops, or refuse if one stops everything."""
    loaded = load_all(root)
    try:
        return loaded.usable()
    except Refusal as refusal:
        from generator.build.extra_checks import extra_problems

        raise Refusal(*refusal.problems, *extra_problems(loaded.campaign)) from None


def read_faultless_campaign(root: Path) -> Campaign:
    """Return the whole campaign or, if it has any fault, refuse with every problem that can be found."""
    campaign, faults = load_with_faults(root)
    if faults:
        from generator.build.extra_checks import extra_problems

        raise Refusal(*faults, *campaign.warnings, *extra_problems(campaign))
    return campaign


def with_settings(campaign: Campaign, **settings: object) -> Campaign:
    """Return the campaign with these settings in place of its own. A setting of None is passed over."""
    given = {name: value for name, value in settings.items() if value is not None}
    return replace(campaign, settings=campaign.settings.model_copy(update=given)) if given else campaign
