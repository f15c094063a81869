"""This module finds further problems in a campaign that has mistakes, so that the user hears of all at once."""

from contextlib import suppress

from generator.build.faults import unprintable
from generator.compose.composer import Composer
from generator.model.campaign import Campaign
from generator.model.item import prose_in
from generator.problems import Problem, Refusal

MOST_ITEMS = 500  # No more are checked, because a refusal must be quick.


def extra_problems(campaign: Campaign) -> list[Problem]:
    """Return the mistakes in a campaign's Markdown, and the letters in it that no font has."""
    kinds = (campaign.characters, campaign.encounters, campaign.foes, campaign.sessions, campaign.handouts)
    items = [item for kind in kinds for item in kind.values()][:MOST_ITEMS]
    try:
        composer = Composer(campaign)
        for prose in prose_in((campaign.settings, campaign.house_rules, *items)):
            composer.setter.blocks(prose)
        own = [chapter for chapter in campaign.chapters.values() if chapter.place.file.startswith("content/")]
        for chapter in own:
            with suppress(Refusal):
                composer.setter.chapter(chapter)
        letters = unprintable(campaign, composer.theme, "".join(campaign.unusual))
    except Refusal as refusal:
        return refusal.problems
    return composer.problems + letters
