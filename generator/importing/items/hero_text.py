"""Heroes as a player types them in an email or a chat."""

import re
from collections import defaultdict
from collections.abc import Iterator
from math import inf

from generator import limits
from generator.importing.items.key_labels import key_for, typed_words
from generator.importing.plan import TypedItem
from generator.model.character import NUMBERS, Character
from generator.model.families import FAMILIES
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
    """A second “Name:” starts another hero. Each line that is not used gets a note."""
    if text.rstrip().count("\n") >= limits.IMPORT_ROWS:
        message = f"has more than the limit of {limits.IMPORT_ROWS:,} lines"
        raise Place(file).refusal(message, "keep only the lines about the hero")
    reader, earlier = _HeroTextReader(), inf  # how deeply the message that a hero answers is quoted
    for number, line in enumerate(text.rstrip().split("\n"), 1):
        words = LocatedText.at(typed_words(_QUOTING.sub("", line)), Place(file, number))
        depth = line[: len(line) - len(_QUOTING.sub("", line))].count(">")
        if words and depth < earlier:
            earlier = inf
        if depth >= earlier:
            reader.unused += [words] * bool(words)
            continue
        if (reply := _REPLY.search(words)) and any("name" in values for _, values in reader.heroes):
            earlier, reader.open = depth + bool(reply["quoted"]), ""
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
    def __init__(self) -> None:
        self.heroes: list[tuple[Place, defaultdict[str, list[LocatedText]]]] = []
        self.unused: list[LocatedText] = []
        self.open = ""  # the key whose value may go on in the next line
        self.above = ""

    def take(self, line: LocatedText) -> None:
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
        """In a list of skills, “Magic 2” is one more skill, and in a story “Will” is a word."""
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
        if not self.heroes or (key == "name" and "name" in self.heroes[-1][1]):
            self.heroes.append((value.place, defaultdict(list)))
        if value:
            self.heroes[-1][1][key].append(value)
        self.open = key if key in (*_LISTS, *_PROSE) or not value else ""

    def _goes_on(self, words: str, line: LocatedText) -> bool:
        """Adds the line to the open value, if it belongs there."""
        values, bulleted = self.heroes[-1][1], words != line
        held, labelled = values.get(self.open), _LABEL.fullmatch(words)
        wrapped = len(self.above) >= _WRAPPED and not bulleted
        if self.open in _PROSE:
            # A later paragraph may be chat with the GM, and would be printed on the sheet.
            if held and not self.above:
                return False
            if labelled and not (wrapped or bulleted) and ":" in words:
                return False
            if held:
                held[-1] = LocatedText.at(f"{held[-1]}\n{line}", held[-1].place)
                return True
        elif held and wrapped and ("," in self.above or self.open == "ties") and not labelled:
            held[-1] = LocatedText.at(f"{held[-1]} {words}", held[-1].place)
            return True
        elif self.open in FAMILIES:
            if not (
                bulleted
                or _ENDS_IN_DOTS.fullmatch(words)
                or (
                    self.above
                    and len(words.split()) < 4
                    and not labelled
                    and (not held or self._is_column(held))
                )
            ):
                return False
        elif (
            held
            and not bulleted
            and (labelled or not self.above or not (self.above.endswith(",") or self._is_column(held)))
        ):
            return False
        self._set(self.open, LocatedText.at(words, line.place))
        return True

    def _is_column(self, held: list[LocatedText]) -> bool:
        """Whether the entries so far stand one to a line, below their label."""
        return self.above == held[-1]


def _numbers(words: str) -> list[tuple[str, str]]:
    """The parts of a line such as “Str 3, Will 2”. One that is no number of a hero's has no key."""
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
    """“Name: Dan, Player: Marco” gives two values. Prose runs to the end of its line."""
    at = 0
    for gap in _NEXT_LABEL.finditer(text):
        if key not in (*_PROSE, *_LISTS) and gap.start() >= at and (following := key_for(Character, gap[1])):
            yield key, text[at : gap.start()].strip()
            key, at = following, gap.end() + len(gap[1]) + 1
    yield key, text[at:].strip()
