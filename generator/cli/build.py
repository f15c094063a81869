"""The `build` command, which makes the aids in the output folder."""

from collections.abc import Mapping
from concurrent.futures import Executor
from pathlib import Path

import click

from generator.build.last_build import LastBuild
from generator.build.workers import workers
from generator.cli import options
from generator.cli.current_campaign import campaign_root, open_campaign, output_path, warn
from generator.cli.progress import progress

EXAMPLES = """\b
Examples:
  hyootrd build                        every aid
  hyootrd build sheets cards           only these
  hyootrd build --paper letter --theme ink-saver
  hyootrd build guide --format epub
  hyootrd build --list                 the aids that there are
"""


@click.command(epilog=EXAMPLES)
@click.argument("names", metavar="[AID]...", nargs=-1)
@options.paper
@options.seed
@options.out
@click.option(
    "--format",
    type=click.Choice(["pdf", "html", "epub"], case_sensitive=False),
    default="pdf",
    help="The guide can also be a web site or an e-book.",
)
@options.theme
@click.option("--list", "listing", is_flag=True, help="Name every aid, and make nothing.")
def command(
    names: tuple[str, ...], out: str | None, format: str, listing: bool, **settings: str | None
) -> None:
    """Make every aid, or those named, in the campaign's output folder."""
    if listing:
        from generator.cli.summary import list_aids
        from generator.compose.composer import Composer

        return list_aids(Composer(open_campaign()).aids.values())
    with workers(names) as pool, progress(), output_path(out) as path:
        last = LastBuild(campaign_root(), path, (names, format, settings, out, Path.cwd()))
        if report := last.report():
            return click.echo(report)
        _build(names, format, settings, out, path, pool, last)


def _build(
    names: tuple[str, ...],
    format: str,
    settings: Mapping[str, str | None],
    out: str | None,
    path: Path,
    pool: Executor,
    last: LastBuild,
) -> None:
    """Bring the named aids up to date and say what was done. The report is kept if the next run may repeat it."""
    from generator.build.incremental import update_aids
    from generator.build.load import with_settings
    from generator.build.output_folder import OutputFolder
    from generator.build.record import Group, Options
    from generator.cli import summary
    from generator.compose.composer import Composer
    from generator.publish.stale import find_stale
    from generator.sources.draft_chapters import draft_chapters
    from generator.sources.usable_items import stopped_items

    campaign, folder = open_campaign(), OutputFolder(path)
    composer = Composer(with_settings(campaign, **settings))
    aids = summary.chosen_aids(composer.aids, names, format)
    changes, held_back = update_aids(composer, aids, format, Options.model_validate(settings), folder, pool)
    stale = list(find_stale(campaign, folder, [Group(format, aid.name) for aid in aids]))
    warn(composer.setter.warnings)
    complete = [aid for aid in aids if aid.name not in held_back]
    click.echo(summary.report(changes, complete, format, folder, named=bool(names)))
    drafts = draft_chapters(campaign.root) if summary.BOOK in [aid.name for aid in aids] else []
    summary.report_drafts(drafts)
    summary.report_tidying(changes, path)
    summary.report_stale(stale, path, out)
    summary.refuse_held_back(held_back, changes)
    summary.refuse_failures(changes)
    remarks = campaign.warnings or composer.setter.warnings or stopped_items(campaign) or drafts
    if not (remarks or stale or changes.kept or folder.outgoing):
        report = summary.report(changes._replace(written=[]), aids, format, folder, named=bool(names))
        shown = (*campaign.settings.fonts, *(src for it in folder.entries.values() for src in it.pictures))
        last.keep(report, [*folder.paths(), *(campaign.root / file for file in shown)])
