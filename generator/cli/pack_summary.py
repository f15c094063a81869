"""Saying what a pack holds, and how to print it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePosixPath

import click

from generator.build.pack.packer import Packed
from generator.build.pack.pieces import Piece
from generator.build.record import Options
from generator.cli.columns import columns
from generator.cli.summary import report_tidying, shown
from generator.model.campaign import Campaign
from generator.model.findings import found_in
from generator.model.session import Session
from generator.text.phrases import counted, listed


def kept_options(options: Options, given: Options) -> None:
    if kept := [f"--{name} {value}" for name, value in options.given.items() if name not in given.given]:
        click.echo(f"As in the last pack: {' '.join(kept)}")


def list_pieces(pieces: Iterable[Piece]) -> None:
    copies: dict[tuple[str, str], list[Piece]] = {}
    for piece in pieces:
        copies.setdefault(piece.original, []).append(piece)
    rows = [
        (
            "",
            f"{piece.file}.pdf",
            piece.kind,
            piece.id,
            f"rev {piece.stamp}",
            f"×{len(others) + 1}" * bool(others),
        )
        for piece, *others in copies.values()
    ]
    click.echo(columns(rows))


def whole(packed: Packed, campaign: Campaign, session: Session, since: Session | None, out: Path) -> None:
    click.echo(f"Found {found_in(campaign, session)}.")
    click.echo(f"Packed “{session.title}” in {shown(packed.folder)}:")
    click.echo(columns(("", pdf.file, pdf.aid.about) for pdf in packed.pdfs))
    if since and packed.compared:
        _left_out(packed, since)
    if packed.parcels:
        click.echo(f"To send, in {shown(packed.folder / 'send')}:")
        rows = [
            ("", PurePosixPath(it.path).name, f"for {listed(it.to or ['everyone'])}") for it in packed.parcels
        ]
        click.echo(columns(rows))
    report_tidying(packed.changes, out)
    if session.headline or session.exploits:
        click.echo("For the heroes' magazine covers, run: hyootrd build covers")
    _printing(packed)


def _left_out(packed: Packed, since: Session) -> None:
    chosen = set(packed.chosen)
    held = Counter(it.name or f"the {it.id.replace('-', ' ')}" for it in packed.pieces if it not in chosen)
    if held:
        names = [name + f" ×{copies}" * (copies > 1) for name, copies in held.items()]
        click.echo(f"Left out, as the players have them from “{since.title}”: {listed(names)}.")
    else:
        click.echo(f"Nothing is left out: the players have none of this, unchanged, from “{since.title}”.")


def reprint(packed: Packed, before: Sequence[Piece], out: Path) -> None:
    if packed.chosen:
        click.echo(f"To reprint, in {shown(packed.folder)}:")
        list_pieces(packed.chosen)
    else:
        click.echo("Nothing to reprint: no piece is new or changed since the last pack.")
    now = {piece.copy for piece in packed.pieces}
    if withdrawn := [piece for piece in before if piece.copy not in now]:
        click.echo("No longer in the pack, so take these out of the pile:")
        click.echo(columns(("", it.kind, it.id, _whose(it)) for it in withdrawn))
    report_tidying(packed.changes, out)
    if packed.pdfs:
        _printing(packed)


def _whose(piece: Piece) -> str:
    return f"{piece.reader}'s copy" if piece.reader else f"copy {piece.number}" * (piece.number > 1)


def _printing(packed: Packed) -> None:
    total = counted(sum(pdf.sheets for pdf in packed.pdfs), "sheet")
    click.echo(f"\nPrint on {total} of {packed.paper.title()} at 100% (actual size, not “fit to page”):")
    click.echo(columns(("", pdf.file, counted(pdf.sheets, "sheet"), pdf.printing) for pdf in packed.pdfs))
