"""Opening the campaign that a command works in."""

from pathlib import Path

import click

from generator.build.opening import read_campaign, with_settings
from generator.model.campaign import Campaign
from generator.sources.campaign import find_root


def campaign_root() -> Path:
    return find_root(Path(click.get_current_context().obj))


def open_campaign(**settings: object) -> Campaign:
    """Settings that were given on the command line win over campaign.yaml."""
    campaign = with_settings(read_campaign(campaign_root()), **settings)
    for warning in campaign.warnings:
        click.echo(warning, err=True)
    return campaign


def output_folder(campaign: Campaign, out: str | None) -> Path:
    return Path(out) if out else campaign.root / "output"
