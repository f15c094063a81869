"""Saying what a pack holds, and how to print it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import click

from generator.build.pack import Packed, PackFile
from generator.build.pack.pieces import Piece
from generator.cli.columns import columns
from generator.cli.summary import report_tidying, shown
from generator.model.session import Session
from generator.model.settings import Settings
from generator.text.phrases import counted


def kept_options(options: Mapping[str, str]) -> None:
    if options:
        click.echo(f"As in the last pack: {' '.join(f'--{name} {value}' for name, value in options.items())}")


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


def whole(packed: Packed, settings: Settings, session: Session, out: Path, in_place_of_reprint: bool) -> None:
    if in_place_of_reprint:
        click.echo("There is no earlier pack to compare with, so this is the whole of it.")
    click.echo(f"Packed “{session.title}” in {shown(packed.folder)}:")
    click.echo(columns(("", f"{pdf.aid.name}.pdf", pdf.aid.about) for pdf in packed.pdfs))
    report_tidying(packed.changes, out)
    if session.headline or session.exploits:
        click.echo("For the heroes' magazine covers, run: hyootrd build covers")
    _printing(packed.pdfs, settings)


def reprint(packed: Packed, before: Sequence[Piece], settings: Settings, out: Path) -> None:
    if packed.chosen:
        click.echo(f"To reprint, in {shown(packed.folder)}:")
        list_pieces(packed.chosen)
    else:
        click.echo("Nothing to reprint: no piece is new or changed since the last pack.")
    now = {piece.copy for piece in packed.pieces}
    if withdrawn := [piece for piece in before if piece.copy not in now]:
        click.echo("No longer in the pack, so take these out of the pile:")
        click.echo(columns(("", it.kind, it.id, it.reader and f"{it.reader}'s copy") for it in withdrawn))
    report_tidying(packed.changes, out)
    if packed.pdfs:
        _printing(packed.pdfs, settings)


def _printing(pdfs: Sequence[PackFile], settings: Settings) -> None:
    total = counted(sum(pdf.sheets for pdf in pdfs), "sheet")
    click.echo(f"\nPrint on {total} of {settings.paper.title()} at 100% (actual size, not “fit to page”):")
    click.echo(
        columns(
            ("", f"{pdf.aid.name}.pdf", counted(pdf.sheets, "sheet"), _sides(pdf, settings)) for pdf in pdfs
        )
    )


def _sides(pdf: PackFile, settings: Settings) -> str:
    sides = f"two-sided, flip on the {pdf.flip} edge" if pdf.flip else "one-sided"
    if pdf.aid.name == "cards":
        finish = "cut out and fold" if settings.cards.backs == "fold" else "cut out"
        return f"{sides}, on stiff paper if you have it; {finish}"
    return f"{sides}; keep any blank pages" if pdf.flip and pdf.sheets > 1 else sides
