"""The `check` command, which lists every problem in a campaign."""

import click

from generator.build.workers import workers
from generator.cli.progress import progress


@click.command(epilog="\b\nExample:\n  hyootrd -C my-serial check")
def command() -> None:
    """List every problem in the campaign's files, with its line and a remedy. Writes nothing."""
    with workers() as pool, progress():
        from generator.build.full_check import all_clear, check_every_page
        from generator.build.load import read_faultless_campaign
        from generator.cli.current_campaign import campaign_root, warn
        from generator.cli.summary import report_drafts
        from generator.sources.draft_chapters import draft_chapters

        campaign = read_faultless_campaign(campaign_root())
        warn(campaign.warnings)
        warnings = check_every_page(campaign, pool)
    warn(warnings)
    report_drafts(draft_chapters(campaign.root))
    click.echo(all_clear(campaign, len(campaign.warnings) + len(warnings)))
