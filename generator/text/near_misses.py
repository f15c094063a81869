"""Working out which known name a mistyped one was meant to be."""

import re
from collections.abc import Collection, Iterable
from difflib import SequenceMatcher

from generator.text.names import find, fold, squeeze
from generator.text.plain import BadValue

SLIP = 0.86  # the likeness of “Strenght” to “Strength”, and more than that of “Motto” or “Covers” to any key
_LONGEST = 200  # characters that are compared
_SHORTEST_ABBREVIATION = 3
_LIKENESS_WITH_ANOTHER_INITIAL = 0.88
_LIKENESS_OF_ONE_WORD = 0.65
_ENDINGS = re.compile(r"(?:.?ing|.?er|e|s){0,3}")


def near_miss(typed: str, choices: Iterable[str]) -> str | None:
    """Return the choice that `typed` misspells (`wonds`), rewords (`Lockpicking`) or shortens (`Str`), if any."""
    typed, choices = typed[:_LONGEST], list(choices)
    return (
        misspelt(typed, choices)
        or next((known for known in choices if _rewords(typed, known) or _rewords(known, typed)), None)
        or _shortened(typed, choices)
    )


def misspelt(typed: str, choices: Iterable[str], likeness: float = 0.75) -> str | None:
    """Return the choice that is spelt most like `typed`, if the two have at least this likeness."""
    word, nearest = squeeze(typed), None
    matcher = SequenceMatcher(b=word)
    for known in choices:
        matcher.set_seq1(other := squeeze(known[:_LONGEST]))
        # Slips seldom touch the first letter, so Research is not taken for Search.
        least = likeness if word[:1] == other[:1] else max(likeness, _LIKENESS_WITH_ANOTHER_INITIAL)
        if (bound := matcher.quick_ratio()) < least or _has_another_word(typed, known):
            continue
        ratio = matcher.ratio()
        if bound == 1 and len(word) > 3:  # the same letters, in another order
            ratio = max(ratio, _LIKENESS_WITH_ANOTHER_INITIAL)
        if ratio >= least:
            nearest, likeness = known, ratio + 1e-9  # a later choice must do better
    return nearest


def _has_another_word(typed: str, known: str) -> bool:
    """Return whether two names are alike only in the words that they share, as Pick Pocket and Pick Lock are."""
    words, others = fold(typed).split("_"), fold(known).split("_")
    different = [pair for pair in zip(words, others, strict=False) if pair[0] != pair[1]]
    if len(words) != len(others) or len(different) != 1:
        return False
    return SequenceMatcher(None, *different[0]).ratio() < _LIKENESS_OF_ONE_WORD


def _rewords(typed: str, known: str) -> bool:
    """Return whether `typed` is the words of `known` in any order, with endings such as -ing."""
    rest = squeeze(typed)
    for word in fold(known).split("_"):
        stem = word.removesuffix("e") if len(word) > 3 else word
        if len(stem) < _SHORTEST_ABBREVIATION or stem not in rest:
            return False
        rest = rest.replace(stem, " ", 1)
    return rest[0] == " " and all(map(_ENDINGS.fullmatch, rest.split()))


def _shortened(typed: str, choices: list[str]) -> str | None:
    """Return the first choice that has all the words of `typed`, or else the only one that starts with it."""
    name = fold(typed).removesuffix(".")
    words = set(name.split("_"))
    whole = next((known for known in choices if words <= set(fold(known).split("_"))), None)
    longer = {known for known in choices if fold(known).startswith(name)}
    return whole or (longer.pop() if len(longer) == 1 and len(name) >= _SHORTEST_ABBREVIATION else None)


def did_you_mean(meant: str) -> str:
    return f"did you mean “{meant}”?"


def one_of(choices: Iterable[str], most: int = 20) -> str:
    """Return a remedy that lists the accepted names."""
    names = list(dict.fromkeys(choices))
    if not names:
        return "there are none to choose from yet"
    return f"use one of: {', '.join(names[:most])}{' …' if len(names) > most else ''}"


def suggest(typed: str, choices: Iterable[str], *, most: int = 20) -> str:
    """Return a remedy for an unknown name, which offers the nearest name or else lists the accepted ones."""
    choices = list(choices)
    meant = near_miss(typed, choices)
    return did_you_mean(meant) if meant else one_of(choices, most)


def known_name(typed: str, names: Collection[str], noun: str) -> str:
    """Return the spelling that `typed` has among `names`, or raise BadValue if it is none of them."""
    if (name := find(typed, names)) is None:
        raise BadValue(f"there is no {noun} “{typed}”", suggest(typed, names))
    return name
