import click

from generator.build.workers import workers
from generator.cli import options
from generator.cli.progress import progress

EXAMPLES = """\b
Examples:
  hyootrd pack episode-1                       gm, players, handouts and cards
  hyootrd pack episode-1 --theme ink-saver
  hyootrd pack episode-2 --since episode-1     without what the players still hold
  hyootrd pack episode-1 --send                also files to send to the players
  hyootrd pack episode-1 --changed             what you have edited since
  hyootrd pack episode-1 --only vera-kestrel   one lost sheet, card or handout
  hyootrd pack episode-1 --list                each piece's id and stamp
"""


@click.command(epilog=EXAMPLES)
@click.argument("name", metavar="SESSION")
@click.option("--since", metavar="SESSION", help="Leave out what the players hold, unchanged, from its pack.")
@click.option("--send", is_flag=True, help="Also make a PDF for each player and a PNG of each handout.")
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
    if (reprints := changed + bool(only) + listing) > 1:
        raise click.UsageError("choose one of --changed, --only and --list")
    if reprints and (send or since is not None):
        raise click.UsageError("--since and --send make a new pack, so drop --changed, --only or --list")
    with workers() as pool, progress():
        from generator.build.output_folder import OutputFolder
        from generator.build.pack.last_pack import last_pack
        from generator.build.pack.packer import Packer, pack_session
        from generator.build.record import Options
        from generator.cli import pack_summary as receipt
        from generator.cli.current_campaign import open_campaign, output_path, warn
        from generator.cli.summary import refuse_failures
        from generator.sources.loader import pick

        with output_path(out) as path:
            campaign, folder = open_campaign(), OutputFolder(path)
            session, given = pick(campaign.sessions, name, "session"), Options.model_validate(settings)
            earlier = None if since is None else pick(campaign.sessions, since, "session")
            last = last_pack(folder, session.id) if reprints else None
            if only or listing or last:
                packer = Packer(campaign, session, folder, pool, given, last.options if last else None)
                if listing:
                    receipt.kept_options(packer.options, given)
                    return receipt.list_pieces(packer.pieces())
                packed = packer.changed(last) if last and changed else packer.only(only)
            else:
                packed = pack_session(campaign, session, folder, pool, given, earlier, send)
    receipt.kept_options(packed.options, given)
    warn(packed.warnings)
    if only or last:
        receipt.reprint(packed, last.pieces if last and changed else [], path)
    else:
        if changed or (earlier and not packed.compared):
            click.echo("There is no earlier pack to compare with, so this is the whole of it.")
        receipt.whole(packed, campaign, session, earlier, path)
    refuse_failures(packed.changes)
