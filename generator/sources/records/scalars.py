"""Reading a yes or no, or one of several words, as people type them."""

from collections.abc import Sequence

from generator.text.lengths import size_name
from generator.text.names import squeeze
from generator.text.near_misses import suggest
from generator.text.phrases import quoted
from generator.text.plain import BadValue, plain
from generator.text.slugs import slug

YES_OR_NO = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


def yes_or_no(text: str) -> bool:
    if squeeze(text) not in YES_OR_NO:
        raise BadValue(f"cannot be {quoted(text)}", "write yes or no")
    return YES_OR_NO[squeeze(text)]


def choice(choices: Sequence[str], text: str) -> str:
    """Return which of the choices was typed, or raise BadValue. A size may be typed as its measurements."""
    wanted = squeeze(size_name(text, choices) or slug(plain(text)))
    for known in choices:
        if squeeze(known) == wanted:
            return known
    raise BadValue(f"cannot be {quoted(text)}", suggest(text, choices))
