"""Checking a whole campaign by setting every page of it, without writing anything."""

from concurrent.futures import Executor
from math import inf

from generator.build.orders import orders_for
from generator.build.pack.packer import pack_orders
from generator.build.pipeline import build
from generator.compose.composer import Composer
from generator.invent.table_files import check_tables
from generator.model.campaign import Campaign
from generator.problems import Problem
from generator.sources.report import Report
from generator.text.phrases import counted, listed


def check_every_page(campaign: Campaign, pool: Executor) -> list[Problem]:
    """Set every aid and pack, and read the tables. Return the warnings, or refuse with every problem.

    Only setting the pages shows that every letter has a font and that everything fits.
    """
    composer, report = Composer(campaign), Report(most=inf)
    with report.gathering():
        build(composer, [*orders_for(composer, composer.aids.values()), *pack_orders(composer)], pool)
    with report.gathering():
        check_tables(campaign)
    report.close()
    return composer.setter.warnings


def all_clear(campaign: Campaign, warnings: int) -> str:
    """Return the sentence that says what was checked and found to have no problems."""
    nouns = ("character", "encounter", "foe", "session", "handout", "chapter")
    counts = [counted(len(items), noun) for noun in nouns if (items := getattr(campaign, f"{noun}s"))]
    but = f", but {counted(warnings, 'warning')}" if warnings else ""
    return f"No problems in {listed(counts)}{but}."
