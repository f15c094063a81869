"""The `check` command, which lists every problem in a campaign."""

from math import inf

import click

from generator.build.workers import workers
from generator.cli.progress import progress


@click.command(epilog="\b\nExample:\n  hyootrd -C my-serial check")
def command() -> None:
    """List every problem in the campaign's files, with its line and a remedy. Writes nothing."""
    with workers() as pool, progress():
        from generator.build.load import read_faultless_campaign
        from generator.build.orders import orders_for
        from generator.build.pack.packer import pack_orders
        from generator.build.pipeline import build
        from generator.cli.current_campaign import campaign_root, warn
        from generator.cli.summary import report_drafts
        from generator.compose.composer import Composer
        from generator.invent.table_files import check_tables
        from generator.sources.draft_chapters import draft_chapters
        from generator.sources.report import Report
        from generator.text.phrases import counted, listed

        campaign = read_faultless_campaign(campaign_root())
        warn(campaign.warnings)
        composer = Composer(campaign)
        # Only setting the pages shows that every letter has a font and everything fits.
        report = Report(most=inf)
        with report.gathering():
            build(composer, [*orders_for(composer, composer.aids.values()), *pack_orders(composer)], pool)
        with report.gathering():
            check_tables(campaign)
        report.close()
    warn(composer.setter.warnings)
    report_drafts(draft_chapters(campaign.root))
    nouns = ("character", "encounter", "foe", "session", "handout", "chapter")
    counts = [counted(len(items), noun) for noun in nouns if (items := getattr(campaign, f"{noun}s"))]
    warned = len(campaign.warnings) + len(composer.setter.warnings)
    warnings = f", but {counted(warned, 'warning')}" if warned else ""
    click.echo(f"No problems in {listed(counts)}{warnings}.")
