"""The Check screen sets every page of the campaign, to find every problem or to download all the aids."""

from pathlib import Path

from starlette.responses import Response

from generator.app.own_process import in_own_process
from generator.app.state import AppState
from generator.app.views.publishing import MadeDownload, as_download, offer
from generator.app.views.replies import Reply, RequestFields, fragment, page
from generator.build.full_check import all_clear, check_every_page
from generator.build.load import read_campaign, read_faultless_campaign, with_settings
from generator.build.orders import orders_for
from generator.build.pipeline import build
from generator.build.workers import workers
from generator.compose.composer import Composer
from generator.problems import Problem, Refusal
from generator.text.phrases import counted


def checking(app: AppState, request: RequestFields) -> Response:
    """Show the buttons that check the whole campaign and that make every aid."""
    return page(app, app.read(), "tools/checking")


def check(app: AppState, request: RequestFields) -> Reply:
    """Check every page, and answer with a dialog that lists the problems and warnings."""
    title, problems = in_own_process(_checked, app.root, app.requests.choices)
    return Reply(dialog=fragment("tools/checked", title=title, problems=problems))


def make_all(app: AppState, request: RequestFields) -> Reply:
    """Make every aid, and answer with a dialog that offers them as one zip."""
    return offer(app, "Every aid is ready", in_own_process(_every_aid, app.root, app.requests.choices))


def _checked(root: Path, choices: dict[str, str | None]) -> tuple[str, list[Problem]]:
    try:
        campaign = with_settings(read_faultless_campaign(root), **choices)
        with workers() as pool:
            warnings = [*campaign.warnings, *check_every_page(campaign, pool)]
    except Refusal as refusal:
        faults = [problem for problem in refusal.problems if not problem.warning]
        return f"{counted(len(faults), 'problem')} to mend", refusal.problems
    return all_clear(campaign, len(warnings)).removesuffix("."), warnings


def _every_aid(root: Path, choices: dict[str, str | None]) -> MadeDownload:
    composer = Composer(with_settings(read_campaign(root), **choices))
    orders = list(orders_for(composer, composer.aids.values()))
    with workers() as pool:
        made = build(composer, orders, pool)
    files = {path: data for each in made.values() for path, data in each.files.items()}
    # An aid with a file for each hero has a folder, and one note does for all of it.
    notes = {
        order.path.partition("/")[0]: "For the GM only. It shows secrets."
        if order.aid.gm
        else order.aid.about
        for order in orders
    }
    return MadeDownload(as_download(f"{root.name}-", "aids", files), notes, composer.setter.warnings)


VIEWS = {"checking": checking}
ACTIONS = {"check": check, "make-all": make_all}
