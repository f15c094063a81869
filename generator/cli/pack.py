"""The `pack` command, which makes everything for one game night."""

import click

from generator.build.workers import workers
from generator.cli import options
from generator.cli.progress import progress

EXAMPLES = """\b
Examples:
  hyootrd pack episode-1                       gm, players, handouts and cards
  hyootrd pack episode-1 --theme ink-saver
  hyootrd pack episode-2 --since episode-1     only what is new since that night
  hyootrd pack episode-1 --send                also a folder to send to each player
  hyootrd pack episode-1 --changed             what you have edited since
  hyootrd pack episode-1 --only vera-kestrel   one lost sheet, card or handout
  hyootrd pack episode-1 --list                each piece's id and stamp
"""


@click.command(epilog=EXAMPLES)
@click.argument("name", metavar="SESSION")
@click.option("--since", metavar="SESSION", help="Leave out what its pack printed and has not changed.")
@click.option(
    "--send", is_flag=True, help="Also make a folder for each player, with their sheet and handouts."
)
@click.option("--changed", is_flag=True, help="Reprint what differs from the last whole pack.")
@click.option("--only", metavar="ID", multiple=True, help="Reprint this piece. It can be given again.")
@click.option("--list", "listing", is_flag=True, help="Name every piece with its stamp, and make nothing.")
@options.paper
@options.theme
@options.seed
@options.out
def command(
    name: str,
    since: str | None,
    send: bool,
    changed: bool,
    only: tuple[str, ...],
    listing: bool,
    out: str | None,
    **settings: str | None,
) -> None:
    """Make everything for one game night, in output/sessions/SESSION/.

    Reprints go to reprint/ in that folder. They keep the pack's --paper, --theme and --seed.
    """
    reprints = [option for option in (changed, only, listing) if option]
    if len(reprints) > 1:
        raise click.UsageError("choose one of --changed, --only and --list")
    if reprints and (send or since is not None):
        raise click.UsageError("--since and --send make a new pack, so drop --changed, --only or --list")
    with workers() as pool, progress():
        from generator.build.output_folder import OutputFolder
        from generator.build.pack.last_pack import last_pack
        from generator.build.pack.packer import pieces_of
        from generator.build.pack.saved_pack import PackWriter, pack_session
        from generator.build.record import Options
        from generator.cli import pack_summary as summary
        from generator.cli.current_campaign import open_campaign, output_path, warn
        from generator.cli.summary import refuse_failures
        from generator.sources.loader import pick

        with output_path(out) as path:
            campaign, folder = open_campaign(), OutputFolder(path)
            session, given = pick(campaign.sessions, name, "session"), Options.model_validate(settings)
            earlier = None if since is None else pick(campaign.sessions, since, "session")
            last = last_pack(folder, session.id) if reprints else None
            if only or listing or last:
                writer = PackWriter(campaign, session, folder, pool, given, last.options if last else None)
                if listing:
                    summary.report_kept_options(writer.options, given)
                    return summary.list_pieces(pieces_of(writer.composer, session))
                packed = writer.reprint_changes(last) if last and changed else writer.reprint_only(only)
            else:
                packed = pack_session(campaign, session, folder, pool, given, earlier, send)
    summary.report_kept_options(packed.options, given)
    warn(packed.warnings)
    if only or last:
        summary.report_reprint(packed, last.pieces if last and changed else [], path)
    else:
        if changed or (earlier and not packed.compared):
            click.echo("There is no earlier pack to compare with, so this is the whole of it.")
        summary.report_pack(packed, campaign, session, earlier, path)
    refuse_failures(packed.changes)
