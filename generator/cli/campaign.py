"""Opening the campaign that a command works in."""

from dataclasses import replace
from pathlib import Path

import click

from generator.model.campaign import Campaign
from generator.problems import Refusal
from generator.sources.campaign import Unsound, find_root, load


def campaign_root() -> Path:
    return find_root(Path(click.get_current_context().obj))


def open_campaign(**settings: object) -> Campaign:
    """Settings that were given on the command line win over campaign.yaml."""
    try:
        campaign = load(campaign_root())
    except Unsound as unsound:
        from generator.build.further import further_problems

        raise Refusal(*unsound.problems, *further_problems(unsound.campaign)) from None
    if given := {name: value for name, value in settings.items() if value is not None}:
        campaign = replace(campaign, settings=campaign.settings.model_copy(update=given))
    for warning in campaign.warnings:
        click.echo(warning, err=True)
    return campaign
