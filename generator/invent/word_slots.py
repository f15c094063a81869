"""Filling in the {words} of a table's prose."""

import re
from collections.abc import Mapping, Sequence

from generator.invent.picker import Picker
from generator.text.names import fold

_SLOT = re.compile(r"(?<!\{)\{(\w[\w -]*)\}")
_OPENS_SENTENCE = re.compile(r"(^|[.!?] )“?$")


def slots(text: str) -> list[str]:
    """Return the names of the {words} in a text."""
    return _SLOT.findall(text)


class Wording:
    """Fills in the {words} of one scene or hero. Each word is dealt when it is first needed, and then kept."""

    def __init__(self, picker: Picker, words: Mapping[str, Sequence[str]], given: Mapping[str, str]) -> None:
        self.picker, self.words = picker, words
        self.chosen = {fold(name): word for name, word in given.items() if word}

    def __call__(self, text: str) -> str:
        return _SLOT.sub(self._word, str(text).strip())

    def _word(self, slot: re.Match[str]) -> str:
        """Return the word for one slot, with a capital if it opens a sentence."""
        name = fold(slot[1])
        if name not in self.chosen:
            self.chosen[name] = self.picker.deal(self.words[name])
        word = self.chosen[name]
        return word[:1].upper() + word[1:] if _OPENS_SENTENCE.search(slot.string[: slot.start()]) else word
