"""Giving a document that cannot be written its problems, each with its file and line."""

import re
from html import unescape

from generator.build.jobs import Job, render_tree
from generator.build.orders import Order
from generator.compose.composer import Composer
from generator.document.style import root_style
from generator.document.theme import Theme
from generator.document.tree import RenderError, checked
from generator.limits import PROBLEMS
from generator.model.campaign import Campaign
from generator.problems import Problem

_LETTER = re.compile(r"[^\0-\x7f]|&#?\w+;")
_MOST_LETTERS = 20


def problems_of(error: RenderError, composer: Composer, order: Order, job: Job) -> list[Problem]:
    """Positions would slow every build, so only a document that has failed is composed again with them."""
    from generator.compose.positions import placed_tree

    if letters := unprintable(composer.campaign, job.theme, job.markup.decode()):
        return letters  # a writer stops at the first, but the user wants them all
    tree, places, place = placed_tree(composer.campaign, order.aid, order.context)
    if tree is not None:
        try:
            render_tree(job, checked(tree))
        except RenderError as again:
            error, place = again, places.get((again.element, again.part), place)
    return [place.problem(error.message, error.hint)]


def unprintable(campaign: Campaign, theme: Theme, markup: str) -> list[Problem]:
    """Each line of the campaign that has a letter of this markup which cannot be printed."""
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
            for typed in _LETTER.finditer(line):
                if fault := faults.get(unescape(typed[0])):
                    problems.add(
                        text.place_of(number, line[: typed.start()]).problem(fault.message, fault.hint)
                    )
                if len(problems) == PROBLEMS:
                    return list(problems)
    return list(problems)
