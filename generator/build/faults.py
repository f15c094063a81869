"""This module finds the file and line to blame when a document cannot be written."""

import re
from html import unescape

from generator.build.jobs import Job, render_tree
from generator.build.orders import Order
from generator.compose.composer import Composer
from generator.compose.templates.errors import with_step_for_copies
from generator.document.style import root_style
from generator.document.theme import Theme
from generator.document.tree import RenderError, checked
from generator.limits import PROBLEMS
from generator.model.campaign import Campaign
from generator.problems import Problem

_LETTER = re.compile(r"[^\0-\x7f]|&#?\w+;")
_MOST_LETTERS = 20


def problems_of(error: RenderError, composer: Composer, order: Order, job: Job) -> list[Problem]:
    """Return the problems behind a writer's error, each with its file and line.

    Keeping positions would slow every build, so only a document that has failed is composed again with them.
    """
    from generator.compose.positions import placed_tree

    if letters := unprintable(composer.campaign, job.theme, job.markup.decode()):
        return letters  # A writer stops at the first, but the user wants them all.
    tree, places, place = placed_tree(composer.campaign, order.aid, order.context)
    if tree is not None:
        try:
            render_tree(job, checked(tree))
        except RenderError as again:
            error, place = again, places.get((again.element, again.part), place)
    return [place.problem(error.message, with_step_for_copies(error.hint, place, composer.folders))]


def unprintable(campaign: Campaign, theme: Theme, markup: str) -> list[Problem]:
    """Return a problem for each line of the campaign that puts an unprintable letter in this markup."""
    from generator.writers.pdf.inline.fonts import runs

    faults: dict[str, RenderError] = {}
    for letter in sorted(set(unescape(markup))):
        try:
            runs(letter.strip(), root_style(theme))
        except RenderError as error:
            faults[letter] = error
            if len(faults) == _MOST_LETTERS:
                break
    problems: set[Problem] = set()
    for text in campaign.unusual if faults else ():
        for number, line in enumerate(text.split("\n")):
            for found in _LETTER.finditer(line):
                if fault := faults.get(unescape(found[0])):
                    problems.add(
                        text.place_of(number, line[: found.start()]).problem(fault.message, fault.hint)
                    )
                if len(problems) == PROBLEMS:
                    return list(problems)
    return list(problems)
