"""Saying what a pack holds, and how to print it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from generator.build.pack.pieces import Piece
from generator.build.pack.saved_pack import SavedPack
from generator.build.pack.sending import LATER
from generator.build.record import Options
from generator.cli.columns import columns
from generator.cli.summary import report_tidying, shown
from generator.model.campaign import Campaign
from generator.model.evenings.findings import found_in
from generator.model.session import Session
from generator.text.phrases import counted, listed


def report_kept_options(options: Options, given: Options) -> None:
    """Name the options that were taken from the last pack, and not typed this time."""
    if kept := [f"--{name} {value}" for name, value in options.given.items() if name not in given.given]:
        click.echo(f"As in the last pack: {' '.join(kept)}")


def list_pieces(pieces: Iterable[Piece]) -> None:
    """Print a line for each piece, with its file, its stamp and the number of its copies."""
    copies: dict[tuple[str, str], list[Piece]] = {}
    for piece in pieces:
        copies.setdefault(piece.original, []).append(piece)
    rows = [
        ("", f"{piece.file}.pdf", piece.kind, piece.id, f"rev {piece.stamp}", _times(len(others) + 1))
        for piece, *others in copies.values()
    ]
    click.echo(columns(rows))


def report_pack(
    pack: SavedPack, campaign: Campaign, session: Session, since: Session | None, out: Path
) -> None:
    """Say what a new pack holds, what it leaves out, and how to print it."""
    click.echo(f"Found {found_in(campaign, session)}.")
    click.echo(f"Packed “{session.title}” in {shown(pack.folder)}:")
    click.echo(columns(("", pdf.file, pdf.aid.about) for pdf in pack.pdfs))
    if since and pack.compared:
        _report_left_out(pack, since)
    if pack.parcels:
        _report_parcels(pack)
    report_tidying(pack.changes, out)
    if session.headline or session.exploits:
        click.echo("For the heroes' magazine covers, run: hyootrd build covers")
    _report_printing(pack)


def report_reprint(pack: SavedPack, before: Sequence[Piece], out: Path) -> None:
    """Say which pieces to reprint, and which of the pieces from `before` to take out of the pile."""
    if pack.chosen:
        click.echo(f"To reprint, in {shown(pack.folder)}:")
        list_pieces(pack.chosen)
    else:
        click.echo("Nothing to reprint: no piece is new or changed since the last pack.")
    now = {piece.copy for piece in pack.pieces}
    if withdrawn := [piece for piece in before if piece.copy not in now]:
        click.echo("No longer in the pack, so take these out of the pile:")
        click.echo(columns(("", piece.kind, piece.id, _which_copy(piece)) for piece in withdrawn))
    report_tidying(pack.changes, out)
    if pack.pdfs:
        _report_printing(pack)


def _report_left_out(pack: SavedPack, since: Session) -> None:
    chosen = set(pack.chosen)
    held = Counter(piece.label for piece in pack.pieces if piece not in chosen)
    if held:
        names = [f"{name} {_times(copies)}".strip() for name, copies in held.items()]
        click.echo(f"Left out, as you printed them for “{since.title}”: {listed(names)}.")
    else:
        click.echo(f"Nothing is left out, as everything is new or has changed since “{since.title}”.")


def _report_parcels(pack: SavedPack) -> None:
    click.echo(f"To send, in {shown(pack.folder / 'send')}:")
    names: dict[str, list[str]] = {}
    for parcel in pack.parcels:
        folder, _, name = parcel.path.rpartition("/")
        names.setdefault(folder, []).append(name)
    click.echo(columns(("", f"{folder}/", ", ".join(files)) for folder, files in names.items()))
    if any(parcel.later for parcel in pack.parcels):
        click.echo(f"Keep each {LATER}/ folder back, and send its handouts when the heroes come to them.")


def _report_printing(pack: SavedPack) -> None:
    total = counted(sum(pdf.sheets for pdf in pack.pdfs), "sheet")
    click.echo(f"\nPrint on {total} of {pack.paper.title()} at 100% (actual size, not “fit to page”):")
    click.echo(columns(("", pdf.file, counted(pdf.sheets, "sheet"), pdf.printing) for pdf in pack.pdfs))


def _times(copies: int) -> str:
    return f"×{copies}" if copies > 1 else ""


def _which_copy(piece: Piece) -> str:
    if piece.reader:
        return f"{piece.reader}'s copy"
    return f"copy {piece.number}" if piece.number > 1 else ""
