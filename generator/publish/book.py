"""A book that can be published. Every edition is made from this one description."""

from dataclasses import dataclass

from generator.model.campaign import Campaign
from generator.model.settings import BookDetails
from generator.problems import Place

FOLDER = "publish"


@dataclass(frozen=True)
class Book:
    """A template, the parts that it prints, its audience and its metadata.

    The parts are a campaign that holds nothing else, so that no template can print what the book must not
    hold. That campaign's `settings.book` is this book's metadata.
    """

    template: str
    parts: Campaign
    gm: bool  # whether its readers are GMs, who are shown its secrets
    folder: str  # where its editions go, from the output folder
    details_place: Place  # the file in which its `book:` keys are written
    sessions: tuple[str, ...] = ()  # the ids of its adventures, in order; the guide has none

    @property
    def details(self) -> BookDetails:
        """The book's title, author, cover and the rest of its metadata."""
        return self.parts.settings.book


def guide(campaign: Campaign) -> Book:
    """Describe the campaign's players' guide as a book."""
    return Book("guide", campaign, False, FOLDER, Place("content/campaign.yaml"))
