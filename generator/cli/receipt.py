"""Choosing aids by name, and saying what was made of them."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath

import click

from generator.build.kit import Built, group_of
from generator.build.shelf import Stocked
from generator.cli.columns import columns
from generator.compose.aids import Aid
from generator.compose.phrases import counted, listed
from generator.problems import suggest
from generator.rules.names import find

BOOK = "guide"


def chosen_aids(aids: Mapping[str, Aid], names: Sequence[str], format: str) -> list[Aid]:
    chosen = {}
    for name in names or (aids if format == "pdf" else [BOOK]):
        known = find(name, aids)
        if known is None:
            raise click.UsageError(f"there is no aid “{name}”; {suggest(name, aids)}")
        if format != "pdf" and known != BOOK:
            raise click.UsageError(f"“{known}” is for paper; only the {BOOK} comes as {format}")
        chosen[known] = aids[known]
    return list(chosen.values())


def list_aids(aids: Iterable[Aid]) -> None:
    _table([(aid.name, aid.about) for aid in sorted(aids, key=lambda aid: aid.folder)])


def shown(path: Path) -> str:
    """As short as it can be said from here."""
    path = Path(os.path.normpath(path.absolute()))
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def report(built: Built, aids: Sequence[Aid], format: str, folder: Path, named: bool) -> None:
    """A line for each aid. Unless they were asked for, those in a side folder share one line."""
    rows: list[tuple[str, ...]] = []
    aside: dict[str, list[str]] = {}
    for aid in aids:
        made = {
            p: entry
            for p, entry in built.entries.items()
            if entry.group == group_of(aid, format) and entry.files
        }
        path = next(iter(made), "")
        if not made:
            rows += [(aid.name, "not made", "the campaign has nothing for it yet")] * named
        elif aid.folder and not named:
            aside.setdefault(aid.folder, []).append(aid.name)
        elif aid.subject != "campaign":
            rows.append((f"{PurePosixPath(path).parent}/", counted(len(made), "file"), aid.about))
        else:
            rows.append((path, counted(made[path].pages, "page") if made[path].pages else "", aid.about))
    written, total = len(built.stocked.written), sum(len(entry.files) for entry in built.entries.values())
    same = total - written - len(built.stocked.kept)
    click.echo(
        f"Wrote {counted(written, 'file')} in {shown(folder)}{f' ({same} already up to date)' * (same > 0)}:"
    )
    _table(rows)
    for name, others in aside.items():
        click.echo(click.wrap_text(f"Also, in {name}/: {listed(others)}.", subsequent_indent="  "))
    report_tidying(built.stocked, folder)


def report_tidying(stocked: Stocked, folder: Path) -> None:
    for name in stocked.removed:
        click.echo(f"Removed {shown(folder / name)}, which is no longer made.")
    for name, new in stocked.moved.items():
        click.echo(f"{shown(folder / name)} was not as we left it, so that one is now {shown(folder / new)}.")
    for name in stocked.kept:
        path = shown(folder / name)
        click.echo(f'Kept {path}, which someone has filled in. Run: hyootrd import "{path}", then delete it.')


def _table(rows: Sequence[Sequence[str]]) -> None:
    if rows:
        click.echo(columns(("", *row) for row in rows))
