"""Reading a campaign to build from."""

from dataclasses import replace
from pathlib import Path

from generator.model.campaign import Campaign
from generator.problems import Refusal
from generator.sources.loader import load_with_faults


def read_campaign(root: Path) -> Campaign:
    campaign, faults = load_with_faults(root)
    if faults:
        from generator.build.extra_checks import extra_problems

        raise Refusal(*faults, *campaign.warnings, *extra_problems(campaign))
    return campaign


def with_settings(campaign: Campaign, **settings: object) -> Campaign:
    """Those that are given win over campaign.yaml."""
    given = {name: value for name, value in settings.items() if value is not None}
    return replace(campaign, settings=campaign.settings.model_copy(update=given)) if given else campaign
