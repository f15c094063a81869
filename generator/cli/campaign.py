"""Opening the campaign that a command works in."""

from pathlib import Path

import click

from generator.model.campaign import Campaign
from generator.sources.campaign import find_root, load


def campaign_root() -> Path:
    return find_root(Path(click.get_current_context().obj))


def open_campaign() -> Campaign:
    campaign = load(campaign_root())
    for warning in campaign.warnings:
        click.echo(warning, err=True)
    return campaign
