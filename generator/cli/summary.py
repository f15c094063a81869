"""Choosing aids by name, and saying what was made of them."""

import os
import shlex
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath

import click

from generator.build.output_folder import Changes, OutputFolder
from generator.build.record import Group
from generator.cli.columns import columns
from generator.cli.options import chosen
from generator.compose.templates.aids import Aid
from generator.problems import Problem, Refusal
from generator.publish.stale import Stale
from generator.text.phrases import counted, listed

BOOK = "guide"


def chosen_aids(aids: Mapping[str, Aid], names: Sequence[str], format: str) -> list[Aid]:
    """Return the aids that were named or, if none was, all that come in this format."""
    names = chosen(names or (aids if format == "pdf" else [BOOK]), aids, "aid")
    if format != "pdf" and (others := [name for name in names if name != BOOK]):
        raise click.UsageError(f"“{others[0]}” is for paper; only the {BOOK} comes as {format}")
    return [aids[name] for name in dict.fromkeys(names)]


def list_aids(aids: Iterable[Aid]) -> None:
    _table([(aid.name, aid.about) for aid in sorted(aids, key=lambda aid: aid.folder)])


def shown(path: Path) -> str:
    """Return a path as a message shows it: from the current folder if it lies there, and otherwise in full."""
    path = Path(os.path.normpath(path.absolute()))
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def report(changes: Changes, aids: Sequence[Aid], format: str, folder: OutputFolder, named: bool) -> str:
    """Describe what was made, with a line for each aid.

    The aids in a side folder share one line, unless they were `named` on the command line.
    """
    rows: list[tuple[str, ...]] = []
    aside: dict[str, list[str]] = {}
    total = 0
    for aid in aids:
        made = {
            p: entry
            for p, entry in folder.entries.items()
            if entry.group == Group(format, aid.name) and entry.files
        }
        path = next(iter(made), "")
        total += sum(len(entry.files) for entry in made.values())
        if not made:
            if named:
                rows.append((aid.name, "not made", "the campaign has nothing for it yet"))
        elif aid.folder and not named:
            aside.setdefault(aid.folder, []).append(aid.name)
        elif aid.subject != "campaign":
            rows.append((f"{PurePosixPath(path).parent}/", counted(len(made), "file"), aid.about))
        else:
            rows.append((path, counted(made[path].pages, "page") if made[path].pages else "", aid.about))
    written = len(changes.written)
    same = total - written - len(changes.kept) - len(changes.failed)
    unchanged = f" ({same} already up to date)" if same > 0 else ""
    lines = [
        f"Wrote {counted(written, 'file')} in {shown(folder.path)}{unchanged}:",
        columns(("", *row) for row in rows) if rows else "",
        *(
            click.wrap_text(f"Also, in {name}/: {listed(others)}.", subsequent_indent="  ")
            for name, others in aside.items()
        ),
    ]
    return "\n".join(filter(None, lines))


def report_tidying(changes: Changes, folder: Path) -> None:
    """Say which files were removed, which were moved out of the way, and which filled-in forms were kept."""
    for name in changes.removed:
        click.echo(f"Removed {shown(folder / name)}, which is no longer made.")
    for name, new in changes.moved.items():
        click.echo(f"{shown(folder / name)} was not as we left it, so that one is now {shown(folder / new)}.")
    for name in changes.kept:
        path = shown(folder / name)
        click.echo(f'Kept {path}, which someone has filled in. Run: hyootrd import "{path}", then delete it.')


def report_stale(stale: Sequence[Stale], folder: Path, out: str | None) -> None:
    """List the files that are out of date, each with the command that makes it again."""
    if stale:
        click.echo("Out of date, and may still show what you have since changed or made secret:")
        paths = [shown(folder / it.path) + ("/" if it.path.endswith("/") else "") for it in stale]
        _table([(path, _remedy(it, out)) for path, it in zip(paths, stale, strict=True)])


def _remedy(stale: Stale, out: str | None) -> str:
    """Return the command line that makes a stale file again, or advice to delete the file."""
    if not stale.command:
        return "no longer made, so delete it"
    start = click.get_current_context().obj
    options = stale.options.given | ({"out": out} if out else {})
    words = ["hyootrd", *([] if start == "." else ["-C", start]), *stale.command]
    words += [word for name, value in options.items() for word in (f"--{name}", value)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def report_drafts(files: Sequence[str]) -> None:
    """Name the files that were left out of the guide as drafts."""
    if files:
        click.echo(f"Left out of the guide, as drafts: {listed(files)}.")


def refuse_held_back(held_back: Mapping[str, Sequence[Problem]], changes: Changes) -> None:
    """Name the aids that a mistake has held back, and refuse with those mistakes."""
    if held_back:
        click.echo(
            click.wrap_text(f"Not up to date, because of the mistakes below: {listed(list(held_back))}.")
        )
        raise Refusal(
            *(each for problems in held_back.values() for each in problems), *changes.failed.values()
        )


def refuse_failures(changes: Changes) -> None:
    """Refuse if any file could not be written. Call it last, since the other files have been written."""
    if changes.failed:
        raise Refusal(*changes.failed.values())


def _table(rows: Sequence[Sequence[str]]) -> None:
    if rows:
        click.echo(columns(("", *row) for row in rows))
