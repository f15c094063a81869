"""A session's file while it is under review."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from generator.model.campaign import Campaign
from generator.review.document_review import Review


class ReviewedFile(NamedTuple):
    """The review of one session's file, with what that file holds now."""

    file: str  # from the campaign's folder
    review: Review
    old: str  # the file's present text, which is empty for a new session
    revision: str  # of that text
    source: str = ""  # the name of the document that is being imported
    notes: Sequence[str] = ()  # about how that document was read
    pictures: Mapping[str, bytes] = MappingProxyType({})  # that come with it, by their paths in the campaign


def cast_names(campaign: Campaign) -> list[str]:
    """List the names and ids of the campaign's people, any of whom a “Foe:” line may name."""
    return [name for foe in campaign.foes.values() for name in (foe.name, foe.id)]
