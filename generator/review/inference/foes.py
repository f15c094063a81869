"""Finding the foes that a paragraph names, whether in this game's terms or in another game's."""

import re
from collections.abc import Collection, Iterator

from generator.review.blocks import Block
from generator.sources.foe_lines import details_in
from generator.sources.markdown.headings import without_markup
from generator.text.names import find
from generator.text.numbers import NUMERALS

_WORD = r"(?!(?:and|or|with|by|in|on|at|of|to|from|are|is|the|an?|more|other) )[^\W\d][\w'’-]*"
_NAME = r"(?:(?:Dr|Mrs?|St|Sgt|Capt)\. )?(?!(?:Then|If|When|Now|Here|And|But) )[^\W\da-z][\w'’-]*"
_COUNT = rf"(?<![\w+])(?:\d+ ?(?:[-–]|to) ?)?(?P<count>[1-9]\d?|(?i:{'|'.join(NUMERALS)}|a dozen|a pair of))"
_WHO = re.compile(
    rf"(?:{_COUNT} ?[x×]?(?P<many>(?: {_WORD}){{1,3}})|(?<![\w-])(?P<named>{_NAME}(?: {_NAME}){{0,3}})"
    rf"|\b(?i:an?|the) (?P<one>{_WORD}(?: {_WORD})?))$"
)
# This game's numbers, as in “6 sailors (Novice, 4 wounds)” or “Moran, skilled, 8 wounds”.
_OUR_NUMBERS = re.compile(
    r" \(((?:[^()]|\([^()]*\)){3,120})\)"
    r"|(?:[,:]| [-–—]) (\w+, \d+ wounds?(?: each)?(?:, (?:mob|\d\w* damage|(?:damage|armou?r) \d\w*)){0,3})"
)
# Many publishers set the name of a creature in bold wherever it has a stat block.
_IN_BOLD = re.compile(
    rf"(?:{_COUNT}|\b(?P<article>[Aa]n?)) (?:more )?(?:{_WORD} ){{0,3}}\[?(?:\*\*|__)\[?(?P<name>[^\W\d][\w'’ -]{{2,30}})\]?"
)
_NOT_A_CREATURE = re.compile(
    r"\b(?:check|roll|test|save|throw|damage|points?|gold|[gsc]p|feet|foot|hours?|minutes?|rounds?|days?|door|action|turn"
    r"|potions?|scrolls?|key|trap|clue|note|letter|map|success|failure)\b",
    re.IGNORECASE,
)
_FIGHTERS = re.compile(
    rf"{_COUNT} (?:more )?(?P<name>(?:{_WORD} ){{0,2}}(?:(?:guard|thug|goon|bandit|cultist|soldier|gangster|pirate|mook"
    r"|minion|zombie|skeleton|goblin|orc|robot|assassin|trooper|raider|hoodlum|ruffian|ghoul)s|(?:hench|gun)men))\b"
)
_STATISTIC = re.compile(
    r"\b(?:HP|hp|AC|HD|STR|CON|DEX|(?i:hit points|hit dice|armou?r class|toughness|stamina)):? ?\d"
    r"|\b\d+ ?(?:HP|hp|HD|STR|DEX|(?i:armou?r))\b"
)
_TIMES = re.compile(r"(.+?) ?[x×] ?(\d+)$")
_NAME_COLUMN = re.compile(r"(?:name|npc|character|person|who|foe|villain|monster|creature|enemy)s?", re.I)
_LAST_NOUN = re.compile(rf"\b(?:this|that|an?|the) ({_WORD}(?: {_WORD})?):?$")  # “…must fight the clay golem”
_STAT_BLOCK_LINES = 3  # the most lines between one statistic of a stat block and the next
_LONGEST_NAME = 40  # characters


def has_statistics(words: str) -> bool:
    """Say whether the words give at least two of another game's statistics, such as hit points and armour."""
    return len(_STATISTIC.findall(words)) >= 2


def foes_named(block: Block, ratings: Collection[str], heading: str) -> Iterator[str]:
    """Yield the value of a “Foe:” line for each foe in the block. `heading` names a nameless stat block."""
    if block.shape == "table":
        yield from _tabled(block, ratings)
        return
    yield from _with_our_numbers(block.words, ratings)
    if has_statistics(block.words):
        yield from _with_statistics(block, heading)
    for found in _IN_BOLD.finditer(block.text):
        is_common_noun = found["name"].islower() or not found["article"]
        if is_common_noun and not _NOT_A_CREATURE.search(found["name"]):
            yield _counted(found["count"] or "", found["name"])
    for found in _FIGHTERS.finditer(without_markup(_IN_BOLD.sub(".", block.text))):
        yield _counted(found["count"], found["name"])


def _counted(count: str, name: str) -> str:
    """Return a foe's name with its count in digits, as in “6 sailors”. A single foe gets a capital instead."""
    words = {"a pair of": 2, "a dozen": 12} | {word: number for number, word in enumerate(NUMERALS, 1)}
    number = int(count) if count.isdecimal() else words.get(count.lower(), 1)
    name = name.strip()
    return f"{number} {name}" if number > 1 else name[0].upper() + name[1:]


def _who_ends(words: str) -> str:
    """Return the foe that these words end with, such as “6 drowned sailors”, or else ""."""
    found = _WHO.search(words[-80:])
    return _counted(found["count"] or "", found["many"] or found["named"] or found["one"]) if found else ""


def _with_our_numbers(words: str, ratings: Collection[str]) -> Iterator[str]:
    """Yield the foes that are named with this game's rating or wounds after them."""
    for found in _OUR_NUMBERS.finditer(words):
        details = details_in(found[1] or found[2], ratings) or {}
        is_telling = "wounds" in details or find(details.get("rating", ""), ratings)
        if is_telling and (who := _who_ends(words[: found.start()])):
            yield _foe_value(who, details)


def _foe_value(who: str, details: dict[str, str]) -> str:
    """Return the words after “Foe:” for a foe with these details, as in “6 sailors, novice, 4 wounds”."""
    forms = {
        "rating": "{}",
        "wounds": "{} wounds",
        "armour": "armour {}",
        "damage": "{} damage",
        "mob": "mob",
    }
    return ", ".join([who, *(form.format(details[key]) for key, form in forms.items() if key in details)])


def _with_statistics(block: Block, heading: str) -> Iterator[str]:
    """Yield the name of each stat block: the words in front of its first statistic, or a line just above."""
    lines = [without_markup(line).strip(" #>*-_|\t") for line in block.body]
    previous = -_STAT_BLOCK_LINES - 1
    for number, line in enumerate(lines):
        if not (found := _STATISTIC.search(line)):
            continue
        is_first, previous = number - previous > _STAT_BLOCK_LINES, number
        if is_first and has_statistics(" ".join(lines[number : number + _STAT_BLOCK_LINES + 1])):
            above = lines[max(number - _STAT_BLOCK_LINES, 0) : number]
            name = _name_near(line[: found.start()], [each for each in above if each], heading)
            name = re.sub(r" ?\([^()]*\)|[,;]", "", name)
            times = _TIMES.match(name)
            yield _counted(times[2], times[1]) if times else name


def _name_near(in_front: str, lines_above: list[str], heading: str) -> str:
    """Return the likeliest name for a stat block, given the words in front of it and the lines above it."""
    last_noun = _LAST_NOUN.search(lines_above[-1]) if lines_above else None
    candidates = [
        _who_ends(in_front.strip(" (:,.–—-")),
        *filter(_is_like_a_name, lines_above),
        heading,
        _counted("", last_noun[1]) if last_noun else "",
    ]
    return next(filter(None, candidates), "Unnamed foe")


def _is_like_a_name(line: str) -> bool:
    """Say whether a line is short enough, and unlike enough to a sentence, to name a stat block."""
    return (
        len(line) <= _LONGEST_NAME and line[0].isupper() and line[-1] not in '.!?,"”' and line.count(" ") < 5
    )


def table_rows(table: Block) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield each row's name and its other cells by their headings, if the table has a column of names."""
    rows = [
        [without_markup(cell).strip() for cell in re.split(r"(?<!\\)\|", line.strip().strip("|"))]
        for line in table.body
    ]
    column = next((heading for heading in rows[0] if _NAME_COLUMN.fullmatch(heading)), None)
    for row in rows[2:] if column else ():
        cells = {heading: cell for heading, cell in zip(rows[0], row, strict=False) if cell.strip("-–—")}
        if column in cells:
            yield cells.pop(column), cells


def _tabled(table: Block, ratings: Collection[str]) -> Iterator[str]:
    """Yield a foe for each row of a table that has a column of names and some statistics."""
    for name, cells in table_rows(table):
        details = dict[str, str]()
        for heading, cell in cells.items():
            details |= details_in(f"{heading}: {cell}", ratings) or {}
        statistics = " ".join(f"{heading} {cell}" for heading, cell in cells.items())
        if details.keys() & {"rating", "wounds"} or has_statistics(statistics):
            ours = {} if has_statistics(statistics) else details
            yield _foe_value(_counted(details.get("count", ""), name.replace(",", "")), ours)
