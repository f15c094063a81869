"""Reading heroes as a player types them in an email or a chat."""

import re
from collections import defaultdict
from collections.abc import Iterator
from math import inf

from generator import limits
from generator.importing.items.key_labels import key_for, typed_words
from generator.importing.plan import TypedItem
from generator.model.heroes.character import NUMBERS, Character
from generator.model.heroes.families import FAMILIES
from generator.model.item import LocatedText
from generator.problems import Place
from generator.text.phrases import quoted
from generator.text.remedies import choosing

_PROSE = ("background", "notes", "secret")
_LISTS = (*FAMILIES, "equipment", "ties")
_QUOTING = re.compile(r"^[>\s]+")
_BULLET = re.compile(r"^(?:[-*•–·]\s+|•|\d{1,2}[.)]\s+|#+\s+)")
_LABEL = re.compile(r"[*_]*([^\W\d][\w '’()-]{0,30}?)[*_]*\s*(?::|=|\s[-–—]\s|\t)[*_]*\s*(.*)")
_NAMED_NUMBER = re.compile(
    r"[*_]*([^\W\d][^\d:=,;/|*]{0,30}?)[*_:=\s]*([-+−]?\d+(?:[.,]\d+)?)(?:/\d+)?(?!\w)[\s,;/|.]*"
)
_NUMBER_FIRST = re.compile(r"(\d+)\s+([^\W\d][^\d:=,;/|.]{0,30}?)\s*(?:[,;/|.]\s*|$)")
_NEXT_LABEL = re.compile(r"(?:[,;|/]\s*+|(?<!\s)(?:\s{2,}+|\t))(?=([^\W\d][\w ]{0,20}):)")
_ENDS_IN_DOTS = re.compile(r".{1,60}[\s:(+](?:\d{1,2}(?: dots?)?\)?|[●•○]+)[,;.]?")
_SIGN_OFF = re.compile(
    r"--+$|__+$|(?:sent from|get outlook for)\b|on .{5,200} wrote:$|(?:from|to|cc|subject|date|sent):"
    r"|(?:many )?(?:thanks|thank you|cheers|regards|(?:best|kind)(?: \w+)?|see you|ta)\b(?:[\w ,]{0,20}!|,[\w ]{0,20}|)$|p\.?s\b",
    re.IGNORECASE,
)
_REPLY = re.compile(r"(?P<quoted>\bwrote:$)|^-+ ?original message ?-+$", re.IGNORECASE)
_NAME = re.compile(r"(?:[\"“']?[^\W\d_a-z][\w.'’-]*[\"”']?(?: |$)){1,5}")
_WRAPPED = 60  # characters, past which a mail program may have broken the line


def heroes_in(file: str, text: str, notes: list[str]) -> list[TypedItem]:
    """Return the heroes in a text, and add a note for each line that is not used.

    A second “Name:” starts another hero. An earlier message that is quoted below a hero is not read.
    """
    if text.rstrip().count("\n") >= limits.IMPORT_ROWS:
        message = f"has more than the limit of {limits.IMPORT_ROWS:,} lines"
        raise Place(file).refusal(message, "keep only the lines about the hero")
    reader = _HeroTextReader()
    earlier_depth = inf  # how deeply the earlier message is quoted, while its lines are being passed over
    for number, line in enumerate(text.rstrip().split("\n"), 1):
        unquoted = _QUOTING.sub("", line)
        words = LocatedText.at(typed_words(unquoted), Place(file, number))
        depth = line.count(">", 0, len(line) - len(unquoted))
        if depth >= earlier_depth:
            if words:
                reader.unused.append(words)
            continue
        if words:
            earlier_depth = inf
        if (reply := _REPLY.search(words)) and any("name" in values for _, values in reader.heroes):
            earlier_depth, reader.open = depth + 1 if reply["quoted"] else depth, ""
        reader.take(words)
    heroes = [TypedItem("characters", place, dict(values)) for place, values in reader.heroes if values]
    if not heroes:
        hint = choosing("kind", "session").within(
            "start lines with “Name:”, “Strength:” and so on; if it is an adventure, "
        )
        raise Place(file).refusal("has no hero that can be read", hint)
    first = heroes[0]
    above = [line for line in reader.unused if line.place < first.place][-1:]
    if "name" not in first.values and above and _NAME.fullmatch(title := above[0].strip("#*_ ")):
        first.values["name"] = [LocatedText.at(title, above[0].place)]
        reader.unused = [line for line in reader.unused if line is not above[0]]
    notes += [f"Line {line.place.line} is not used: {quoted(line)}" for line in reader.unused]
    return heroes


class _HeroTextReader:
    """Gathers heroes' values from lines of text, which are given to `take` in order."""

    def __init__(self) -> None:
        self.heroes: list[tuple[Place, defaultdict[str, list[LocatedText]]]] = []
        self.unused: list[LocatedText] = []
        self.open = ""  # the key whose value may go on in the next line
        self.above = ""  # the line before this one

    def take(self, line: LocatedText) -> None:
        """Read one line as labelled values, as more of the open value, or else as unused."""
        words = _BULLET.sub("", line)
        if _SIGN_OFF.match(line):
            self.open = ""
        if not line:
            pass
        elif labelled := self._labelled(words, line):
            for key, value in labelled:
                self._set(key, LocatedText.at(value, line.place))
        elif not (self.open and self._goes_on(words, line)):
            self.open = ""
            self.unused.append(line)
        self.above = line

    def _labelled(self, words: str, line: LocatedText) -> list[tuple[str, str]]:
        """Return the keys and values that a line states, or none if it has no known label.

        In a list of skills, “Magic 2” is one more skill, and in a story “Will” is only a word.
        """
        if numbers := _numbers(words):
            self.unused += [LocatedText.at(part, line.place) for key, part in numbers if not key]
            return [(key, part) for key, part in numbers if key]
        label = _LABEL.fullmatch(words)
        key = key_for(Character, label[1] if label else words.strip("*_"))
        if not key or (self.open in FAMILIES and label and label[2].isdecimal()):
            return []
        if not label and (key not in (*_LISTS, *_PROSE) or (self.open and words != line and "#" not in line)):
            return []
        return list(_on_one_line(key, label[2] if label else ""))

    def _set(self, key: str, value: LocatedText) -> None:
        """Give the latest hero a value, or start another hero if it is a second name."""
        if not self.heroes or (key == "name" and "name" in self.heroes[-1][1]):
            self.heroes.append((value.place, defaultdict(list)))
        if value:
            self.heroes[-1][1][key].append(value)
        self.open = key if key in (*_LISTS, *_PROSE) or not value else ""

    def _goes_on(self, words: str, line: LocatedText) -> bool:
        """Add a line to the open value if it belongs there, and return whether it did.

        `words` is the line without its bullet.
        """
        held = self.heroes[-1][1].get(self.open, [])
        is_bulleted, has_label = words != line, bool(_LABEL.fullmatch(words))
        is_wrapped = len(self.above) >= _WRAPPED and not is_bulleted
        if self.open in _PROSE:
            # A later paragraph may be chat with the GM, and would be printed on the sheet.
            is_new_paragraph = held and not self.above
            if is_new_paragraph or (has_label and ":" in words and not (is_wrapped or is_bulleted)):
                return False
            if held:
                held[-1] = LocatedText.at(f"{held[-1]}\n{line}", held[-1].place)
                return True
        elif held and is_wrapped and not has_label and ("," in self.above or self.open == "ties"):
            held[-1] = LocatedText.at(f"{held[-1]} {words}", held[-1].place)
            return True
        elif not (is_bulleted or self._is_next_entry(words, held, has_label)):
            return False
        self._set(self.open, LocatedText.at(words, line.place))
        return True

    def _is_next_entry(self, words: str, held: list[LocatedText], has_label: bool) -> bool:
        """Return whether a line without a bullet is one more entry of the open list."""
        follows_on = bool(self.above) and not has_label
        if self.open in FAMILIES:
            is_short_name = follows_on and len(words.split()) < 4 and (not held or self._is_column(held))
            return is_short_name or bool(_ENDS_IN_DOTS.fullmatch(words))
        return not held or (follows_on and (self.above.endswith(",") or self._is_column(held)))

    def _is_column(self, held: list[LocatedText]) -> bool:
        """Return whether the entries so far stand one to a line, below their label."""
        return self.above == held[-1]


def _numbers(words: str) -> list[tuple[str, str]]:
    """Return the keys and values of a line such as “Str 3, Will 2”. An unknown part has an empty key."""
    words = re.sub(r"(?i)^[*_]*(?:stats|attributes)[*_:\s]+", "", words[: limits.NAME_LENGTH])
    for form, name, value in ((_NAMED_NUMBER, 1, 2), (_NUMBER_FIRST, 2, 1)):
        parts, at = [], 0
        while part := form.match(words, at):
            key, at = key_for(Character, part[name]), part.end()
            parts.append((key, part[value]) if key in NUMBERS else ("", part[0].strip(" ,;/|")))
        if parts and at == len(words) and parts[0][0]:
            return parts
    return []


def _on_one_line(key: str, text: str) -> Iterator[tuple[str, str]]:
    """Yield each key and value of a line such as “Name: Dan, Player: Marco”. Prose takes the whole line."""
    at = 0
    for gap in _NEXT_LABEL.finditer(text):
        if key not in (*_PROSE, *_LISTS) and gap.start() >= at and (following := key_for(Character, gap[1])):
            yield key, text[at : gap.start()].strip()
            key, at = following, gap.end() + len(gap[1]) + 1
    yield key, text[at:].strip()
