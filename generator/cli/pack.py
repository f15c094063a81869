import click

from generator.build.workers import workers
from generator.cli import options
from generator.cli.progress import progress

EXAMPLES = """\b
Examples:
  hyootrd pack episode-1                       gm.pdf, players.pdf and cards.pdf
  hyootrd pack episode-1 --theme ink-saver
  hyootrd pack episode-1 --changed             what you have edited since
  hyootrd pack episode-1 --only vera-kestrel   one lost sheet, card or handout
  hyootrd pack episode-1 --list                each piece's id and stamp
"""


@click.command(epilog=EXAMPLES)
@click.argument("name", metavar="SESSION")
@click.option("--changed", is_flag=True, help="Reprint what differs from the last whole pack.")
@click.option("--only", metavar="ID", multiple=True, help="Reprint this piece. It can be given again.")
@click.option("--list", "listing", is_flag=True, help="Name every piece with its stamp, and make nothing.")
@options.paper
@options.theme
@options.seed
@options.out
def command(
    name: str, changed: bool, only: tuple[str, ...], listing: bool, out: str | None, **settings: str | None
) -> None:
    """Make everything for one game night, in output/sessions/SESSION/.

    Reprints go to reprint/ in that folder. They keep the pack's --paper, --theme and --seed.
    """
    if changed + bool(only) + listing > 1:
        raise click.UsageError("choose one of --changed, --only and --list")
    with workers() as pool, progress():
        from generator.build.load import with_settings
        from generator.build.output_folder import OutputFolder
        from generator.build.pack import Packer
        from generator.build.pack.last_pack import last_pack
        from generator.build.record import Options
        from generator.cli import pack_summary as receipt
        from generator.cli.current_campaign import open_campaign, output_path, warn
        from generator.cli.summary import refuse_failures
        from generator.compose.composer import Composer
        from generator.sources.loader import pick

        with output_path(out) as path:
            campaign, folder = open_campaign(), OutputFolder(path)
            session = pick(campaign.sessions, name, "session")
            last = last_pack(folder, session.id) if changed or only or listing else None
            given = Options.model_validate(settings).given
            kept = {key: value for key, value in (last.options if last else ()) if value and key not in given}
            receipt.kept_options(kept)
            campaign = with_settings(campaign, **kept, **given)
            packer = Packer(Composer(campaign), session, Options.model_validate(kept | given), folder, pool)
            if listing:
                return receipt.list_pieces(packer.pieces())
            packed = packer.only(only) if only else packer.changed(last) if last else packer.whole()
    warn(packer.composer.setter.warnings)
    if only or last:
        receipt.reprint(packed, last.pieces if last and changed else [], campaign.settings, path)
    else:
        receipt.whole(packed, campaign.settings, session, path, in_place_of_reprint=changed)
    refuse_failures(packed.changes)
