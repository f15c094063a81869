"""More problems in a campaign that is too faulty to build, so that the user hears of all at once."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from generator.build.blame import unprintable
from generator.compose.composer import Composer
from generator.model.campaign import Campaign
from generator.model.item import Prose
from generator.problems import Place, Problem, Refusal
from generator.rules.rulebook import Record

MOST_ITEMS = 500  # a refusal must be quick


def further_problems(campaign: Campaign) -> list[Problem]:
    """Mistakes in Markdown, and letters that no font has."""
    shelves = (campaign.characters, campaign.encounters, campaign.foes, campaign.sessions, campaign.handouts)
    items = [item for shelf in shelves for item in shelf.values()][:MOST_ITEMS]
    texts = list(_texts((campaign.settings, campaign.house_rules, *items)))
    try:
        composer = Composer(campaign)
        for text in texts:
            if isinstance(text, Prose):
                composer.setter.blocks(text)
        own = [chapter for chapter in campaign.chapters.values() if chapter.place.file.startswith("content/")]
        for chapter in own:
            with suppress(Refusal):
                composer.setter.chapter(chapter)
        letters = unprintable("".join([*texts, *_texts(tuple(own))]), composer.theme, campaign.root, Place())
    except Refusal as refusal:
        return refusal.problems
    return composer.problems + letters


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Record):
        yield from _texts(tuple(field for name, field in value if name not in ("place", "id", "history")))
    elif isinstance(value, Mapping):
        yield from _texts(tuple(value.items()))
    elif isinstance(value, tuple):
        for entry in value:
            yield from _texts(entry)
