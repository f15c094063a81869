"""`hyootrd import`"""

from collections.abc import Iterator
from difflib import ndiff
from pathlib import Path
from typing import get_args

import click

from generator.build.further import further_problems
from generator.changes.forms.conflicts import Difference, Keep, worded
from generator.changes.forms.importer import Imported, import_forms, preview_forms
from generator.changes.heroes import open_heroes
from generator.cli.campaign import campaign_root
from generator.cli.changes import name_of
from generator.problems import Place, Refusal

EXAMPLES = """\b
Examples:
  hyootrd import vera.pdf gus.pdf
  hyootrd import output/fillable/blank.pdf --dry-run
  hyootrd import vera.pdf --keep both      count her spending and your award
"""
_SHORT = 60  # letters that are shown on one line


@click.command("import", epilog=EXAMPLES)
@click.argument("paths", metavar="PDF...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--yes", "-y", is_flag=True, help="Write without asking.")
@click.option("--dry-run", is_flag=True, help="Show the changes, and write nothing.")
@click.option(
    "--keep",
    type=click.Choice(get_args(Keep), case_sensitive=False),
    help="Settle what was changed on both the sheet and in the file. Both adds up the changes to a total.",
)
@click.option(
    "--as", "id", metavar="ID", callback=name_of, help="The hero it is for, or an id for a new one."
)
def command(paths: tuple[Path, ...], yes: bool, dry_run: bool, keep: Keep | None, id: str | None) -> None:
    """Read filled-in sheets into the character files. Only what the player changed is applied."""
    if id and len(paths) > 1:
        raise click.UsageError("--as names one hero, so it takes one PDF")
    root, agreed = campaign_root(), None
    # With -C, a sheet may be named from the campaign's folder too.
    found = [path if path.exists() or not (root / path).exists() else root / path for path in paths]
    if dry_run or not yes:
        agreed = preview_forms(root, found, keep, id)
        _show(paths, agreed)
        if not any(each.differences for each in agreed):
            return
        if dry_run or not _agreed():
            click.echo("Nothing was written.")
            return
    imported, files = import_forms(root, found, keep, id, agreed=agreed)
    if not agreed:
        _show(paths, imported)
    for path in files:
        click.echo(f"Wrote {path.relative_to(root).as_posix()}.")
    for problem in further_problems(open_heroes(root)) if files else ():
        click.echo(f"Before the next build, mend {problem}", err=True)


def _show(paths: tuple[Path, ...], imported: list[Imported]) -> None:
    for path, each in zip(paths, imported, strict=True):
        click.echo("\n".join(_account(path, each)))


def _agreed() -> bool:
    try:
        return click.confirm("Write these changes?")
    except click.Abort:
        raise Refusal(Place().problem("nothing was written", "answer y, or add --yes")) from None


def _account(path: Path, imported: Imported) -> Iterator[str]:
    character = imported.character
    if imported.differences:
        what = "a new hero," if imported.is_new else "changes to"
        yield f"{path}: {what} {character.name}, in {character.place.file}"
    else:
        yield f"{path}: no changes to {character.name}."
    for difference in imported.differences:
        yield from (f"  {line}" for line in _shown(difference))
    yield from (f"  Note: {remark}" for remark in imported.remarks)


def _shown(difference: Difference) -> Iterator[str]:
    """Long text is shown whole, since the GM is agreeing to it."""
    what, old, new = difference
    if any(isinstance(side, str) and (len(side) > _SHORT or "\n" in side) for side in (old, new)):
        yield f"{what}:"
        lines = ndiff((old or "").splitlines(), (new or "").splitlines())
        for line in (line for line in lines if line[0] in "+-"):
            yield from click.wrap_text(line, 100, "  ", "    ").splitlines()
    elif old in (None, ""):
        yield f"{what}: + {worded(new)}"
    elif new in (None, ""):
        yield f"{what}: - {worded(old)}"
    else:
        yield f"{what}: {worded(old)} -> {worded(new)}"
