"""The title, blurb and other metadata of an adventure's book, with a default for each that is not given."""

from textwrap import shorten

from generator.model.campaign import Campaign
from generator.model.item import Prose
from generator.model.session import Session
from generator.model.settings import BookDetails
from generator.text.phrases import listed

# The campaign's own `book:` keys describe the guide. Only these hold for its adventures too.
_SHARED_KEYS = {"author", "publisher", "credits", "trim", "interior"}
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()
_MOST_TITLES = 6  # on a back cover
_LONGEST_BLURB = 600  # letters, where the blurb is taken from the adventure's own text


def details_of(parts: Campaign) -> BookDetails:
    """Work out the metadata of the book that collects all of this campaign's sessions.

    The first session's `book:` keys come first, then the campaign's shared ones, then the defaults.
    """
    first, *others = sessions = list(parts.sessions.values())
    adventures = f"{_in_words(len(sessions)).capitalize()} adventures" if others else "An adventure"
    heroes, scenes = heroes_wanted(first), len(parts.encounters)
    if heroes:
        adventures += f" for {heroes}"
    elif scenes > 1:
        adventures += f" in {_in_words(scenes)} scenes"
    defaults = {
        "title": parts.settings.title if others else first.title,
        "subtitle": adventures,
        "blurb": _first_words_heard(parts, first),
    }
    shared = {key: value for key, value in parts.settings.book if key in _SHARED_KEYS}
    own = {
        key: value
        for key, value in first.book
        if value and key in first.book.model_fields_set and key in BookDetails.model_fields
    }
    details = BookDetails.model_construct().model_copy(update=defaults | shared | own)
    return details.model_copy(update={"blurb": _with_titles(details.blurb, sessions)}) if others else details


def heroes_wanted(session: Session) -> str:
    """Say how many heroes a session is for, as in “five heroes”, or return nothing if it has none."""
    number = session.book.heroes or _in_words(len(session.characters))
    if not number or "hero" in number.lower():
        return number
    return f"{number} hero" if number in ("1", "one") else f"{number} heroes"


def _in_words(number: int) -> str:
    """Spell out a small number. Zero gives nothing."""
    if not number:
        return ""
    return _NUMBERS[number - 1] if number <= len(_NUMBERS) else str(number)


def _first_words_heard(parts: Campaign, first: Session) -> Prose:
    """Make a blurb that gives nothing away, from the first paragraph that the players hear."""
    heard = [first.previously, *(parts.encounters[id].text for id in first.encounters[:1])]
    paragraphs = [paragraph for text in heard for paragraph in text.split("\n\n")]
    # A picture, a link or a footnote has no place on a cover, and each has a bracket.
    opening = next((text for text in paragraphs if text.strip() and not {"[", "#", "|"} & set(text)), "")
    return Prose.at(shorten(opening, _LONGEST_BLURB, placeholder="…"), first.place)


def _with_titles(blurb: Prose, sessions: list[Session]) -> Prose:
    """End a collected volume's blurb with the titles of its adventures, or with the first few of many."""
    titles = [session.title for session in sessions]
    if len(titles) > _MOST_TITLES:
        titles[_MOST_TITLES - 1 :] = [f"{len(titles) - _MOST_TITLES + 1} more"]
    return Prose.at(f"{blurb}\n\nIn this volume: {listed(titles)}.".lstrip(), blurb.place, blurb.offsets)
