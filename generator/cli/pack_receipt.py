"""Saying what a pack holds, and how to print it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import click

from generator.build.pack import Packed, Stack
from generator.build.pack.pieces import Piece
from generator.cli.columns import columns
from generator.cli.receipt import report_tidying, shown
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
    click.echo(columns(("", f"{stack.aid.name}.pdf", stack.aid.about) for stack in packed.stacks))
    report_tidying(packed.changes, out)
    if session.headline or session.exploits:
        click.echo("For the heroes' magazine covers, run: hyootrd build covers")
    _printing(packed.stacks, settings)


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
    if packed.stacks:
        _printing(packed.stacks, settings)


def _printing(stacks: Sequence[Stack], settings: Settings) -> None:
    total = counted(sum(stack.sheets for stack in stacks), "sheet")
    click.echo(f"\nPrint on {total} of {settings.paper.title()} at 100% (actual size, not “fit to page”):")
    click.echo(
        columns(
            ("", f"{stack.aid.name}.pdf", counted(stack.sheets, "sheet"), _sides(stack, settings))
            for stack in stacks
        )
    )


def _sides(stack: Stack, settings: Settings) -> str:
    sides = f"two-sided, flip on the {stack.flip} edge" if stack.flip else "one-sided"
    if stack.aid.name == "cards":
        finish = "cut out and fold" if settings.cards.backs == "fold" else "cut out"
        return f"{sides}, on stiff paper if you have it; {finish}"
    return f"{sides}; keep any blank pages" if stack.flip and stack.sheets > 1 else sides
