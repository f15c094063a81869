"""`hyootrd review` proposes the marks of adventures, and writes those that the GM accepts."""

from math import inf
from pathlib import PurePosixPath

import click

from generator.changes.versions import Cause
from generator.cli.current_campaign import campaign_root, warn
from generator.cli.options import name_of
from generator.cli.review_dialogue import settle_review, show_review
from generator.importing.documents.sitting import Sitting
from generator.model.campaign import Campaign
from generator.sources.adventure.format_gate import old_documents
from generator.sources.folder.content_index import ContentIndex
from generator.sources.loader import load_with_faults, pick
from generator.sources.report import Report
from generator.sources.source import MARKDOWN
from generator.text.slugs import slug

EXAMPLES = """\b
Examples:
  hyootrd review episode-3     see what is suggested for one adventure, and answer
  hyootrd review               the same for every adventure
  hyootrd review --yes         accept it all, as when bringing a 0.2 campaign up to date
"""


@click.command("review", epilog=EXAMPLES)
@click.argument("session", required=False, callback=name_of)
@click.option("--yes", "-y", is_flag=True, help="Accept every suggestion without asking.")
def command(session: str | None, yes: bool) -> None:
    """Suggest an adventure's scenes, people, foes and handouts, and show every word that players would get."""
    campaign, _ = load_with_faults(campaign_root())
    sitting = Sitting.of_files(campaign, [] if old_documents(campaign.root) else _files(campaign, session))
    if sitting.cause is Cause.UPGRADE:
        click.echo(
            "This campaign is in format 1. Marking the players' text in its adventures brings it up to date.\n"
        )
    elif not sitting.files and not sitting.writes():
        click.echo("This campaign has no adventure document to review.")
    for reviewed in list(sitting.files):
        show_review(reviewed)
        is_asked = not yes and (session or reviewed.review.outcome.text != reviewed.old)
        if is_asked and not settle_review(reviewed, "Accept?"):
            if sitting.cause is Cause.UPGRADE:
                click.echo("Nothing was written, since all the adventures change format together.")
                return
            sitting.files.remove(reviewed)
        click.echo()
    _write(sitting)


def _files(campaign: Campaign, session: str | None) -> list[str]:
    """Return the file of the session that is named, or else those of all the sessions that are documents.

    A document with a mistake can be reviewed too, since the review may be what mends it.
    """
    files = ContentIndex(campaign.root, Report(most=inf)).files("sessions")
    documents = [file for file in files if file.lower().endswith(MARKDOWN)]
    if not session:
        return documents
    by_name = [file for file in documents if slug(PurePosixPath(file).stem) == slug(session)]
    if by_name and session not in campaign.sessions:
        return by_name[:1]
    return [pick(campaign.sessions, session, "session").place.file]


def _write(sitting: Sitting) -> None:
    """Write what was accepted, name the files, and print any problems that they have."""
    if not sitting.writes():
        click.echo("Nothing was written.")
        return
    for file in sitting.accept():
        click.echo(f"Wrote {file}.")
    click.echo("The text that was replaced is kept among each file's versions.")
    with sitting.trial() as trial:
        warn(trial.problems)
