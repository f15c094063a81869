"""`hyootrd import` shows what some files would change in the campaign, and then writes it."""

from collections.abc import Iterator
from difflib import unified_diff
from itertools import islice
from pathlib import Path
from typing import get_args

import click

from generator.cli.current_campaign import campaign_root
from generator.cli.options import name_of
from generator.cli.review_dialogue import settle_review, show_review
from generator.importing import Choices, FilePlan, Kind, NamedFile, Plan, Reviewing, apply_import, plan_import
from generator.importing.filled_sheets.conflicts import Difference, Keep, worded
from generator.importing.plan import Notes
from generator.problems import Place, Refusal
from generator.sources.report import Report

EXAMPLES = """\b
Examples:
  hyootrd import party.xlsx                heroes, foes or encounters, one to a row
  hyootrd import dan.eml                   a hero from a player's email
  hyootrd import ice-house.docx            an adventure, as the session ice-house
  hyootrd import vera.pdf gus.pdf          filled-in sheets
  hyootrd import vera.pdf --keep both      count her spending and your award
"""
_SHORT = 60  # letters that are shown on one line


@click.command("import", epilog=EXAMPLES)
@click.argument("paths", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--yes", "-y", is_flag=True, help="Write without asking.")
@click.option("--dry-run", is_flag=True, help="Show the changes, and write nothing.")
@click.option(
    "--keep",
    type=click.Choice(get_args(Keep), case_sensitive=False),
    help="Settle what was changed on both the sheet and in the file. Both adds up the changes to a total.",
)
@click.option(
    "--as",
    "id",
    metavar="ID",
    callback=name_of,
    help="The hero or session it is for, or an id for a new one.",
)
@click.option(
    "--notes",
    type=click.Choice(get_args(Notes), case_sensitive=False),
    help="Print a hero's Notes on their sheet, as usual, or keep them as the GM's secret.",
)
@click.option("--as-chapter", is_flag=True, help="Make a document a chapter of the players' guide.")
@click.option(
    "--kind",
    type=click.Choice(get_args(Kind), case_sensitive=False),
    help="What the files hold, where their names and headings do not say.",
)
def command(
    paths: tuple[Path, ...],
    yes: bool,
    dry_run: bool,
    keep: Keep | None,
    id: str | None,
    notes: Notes | None,
    as_chapter: bool,
    kind: Kind | None,
) -> None:
    """Bring in spreadsheets, adventures, emailed heroes and filled-in sheets. The changes are shown first."""
    if as_chapter and kind not in (None, "chapter"):
        raise click.UsageError(f"--as-chapter does not go with --kind {kind}")
    root = campaign_root()
    plan = plan_import(root, _files(root, paths), Choices("chapter" if as_chapter else kind, id, keep, notes))
    if plan.problems:
        raise Refusal(*plan.problems)
    click.echo("\n".join(line for file in plan.files for line in _account(file)))
    for problem in plan.warnings:
        click.echo(problem if problem.warning else f"Before the next build, mend {problem}", err=True)
    if not plan.writes:
        return
    for adventure in plan.adventures:
        show_review(adventure)
    agreed = None if dry_run else plan if yes else _as_agreed(plan)
    if agreed:
        click.echo("\n".join(f"Wrote {file}." for file in apply_import(agreed)))
    else:
        click.echo("Nothing was written.")


def _as_agreed(plan: Plan) -> Plan | None:
    """Ask whether to go ahead, and return the plan with the GM's corrections to its adventures, or else None."""
    if not plan.adventures:
        return plan if _agreed() else None
    for adventure in plan.adventures:
        is_last = adventure is plan.adventures[-1]
        if not settle_review(adventure, "Write these changes?" if is_last else f"Accept {adventure.source}?"):
            return None
    answers = {adventure.source: adventure.review.answers for adventure in plan.adventures}
    return plan_import(plan.root, plan.given, plan.choices, Reviewing(answers))


def _files(root: Path, paths: tuple[Path, ...]) -> list[NamedFile]:
    """Read the files. A path that is not found from here is looked for from the campaign's folder."""
    report, files = Report(), []
    for path in paths:
        with report.gathering():
            found = path if path.exists() or not (root / path).exists() else root / path
            files.append(NamedFile.read(found, str(path)))
    report.close()
    return files


def _agreed() -> bool:
    try:
        return click.confirm("Write these changes?")
    except click.Abort:
        raise Place().refusal("nothing was written", "answer y, or add --yes") from None


def _account(file: FilePlan) -> Iterator[str]:
    """Yield the lines that say what importing one file would add or change."""
    for outcome in file.outcomes:
        if outcome.differences:
            what = f"a new {outcome.noun}," if outcome.is_new else "changes to"
            yield f"{file.name}: {what} {outcome.name}, in {outcome.file}"
        else:
            yield f"{file.name}: no changes to {outcome.name}."
        for heading, differences in outcome.by_reader.items():
            if heading:
                yield f" {heading}:"
            yield from (f"  {line}" for difference in differences for line in _shown(difference))
        yield from (f"  Note: {note}" for note in outcome.notes)
    yield from (f"{file.name}: {note}" for note in file.notes)


def _shown(difference: Difference) -> Iterator[str]:
    """Yield the lines that show one difference. Long text is shown whole, since the GM is agreeing to it."""
    what, old, new = difference
    if any(isinstance(side, str) and (len(side) > _SHORT or "\n" in side) for side in (old, new)):
        yield f"{what}:"
        diff = unified_diff(str(old or "").splitlines(), str(new or "").splitlines(), n=0)
        for line in (line for line in islice(diff, 2, None) if line[0] in "+-"):  # after its two headers
            yield from click.wrap_text(f"{line[0]} {line[1:]}", 100, "  ", "    ").splitlines()
    elif old in (None, ""):
        yield f"{what}: + {worded(new)}"
    elif new in (None, ""):
        yield f"{what}: - {worded(old)}"
    else:
        yield f"{what}: {worded(old)} -> {worded(new)}"
