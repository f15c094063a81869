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
        "blurb": _blurb(parts, sessions),
    }
    shared = {key: value for key, value in parts.settings.book if key in _SHARED_KEYS}
    own = {
        key: value
        for key, value in first.book
        if value and key in first.book.model_fields_set and key in BookDetails.model_fields
    }
    return BookDetails.model_construct().model_copy(update=defaults | shared | own)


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


def _blurb(parts: Campaign, sessions: list[Session]) -> Prose:
    """Make a blurb that gives nothing away, from the first paragraph that the players hear."""
    first = sessions[0]
    heard = [first.previously, *(parts.encounters[id].text for id in first.encounters[:1])]
    paragraphs = [paragraph for text in heard for paragraph in text.split("\n\n")]
    # A picture, a link or a footnote has no place on a cover, and each has a bracket.
    opening = next((text for text in paragraphs if text.strip() and not {"[", "#", "|"} & set(text)), "")
    blurb = shorten(opening, _LONGEST_BLURB, placeholder="…")
    if len(sessions) > 1:
        titles = [session.title for session in sessions]
        named = titles if len(titles) <= 6 else [*titles[:5], f"{len(titles) - 5} more"]
        blurb += f"\n\nIn this volume: {listed(named)}."
    return Prose.at(blurb.strip(), first.place)
