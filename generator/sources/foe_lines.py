"""Reading and writing foes as people jot them down, such as “6 Deckhands, novice, 4 wounds”."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping

from generator import limits
from generator.sources.records.skill_damage import DAMAGE
from generator.text.names import find
from generator.text.near_misses import misspelt
from generator.text.numbers import NUMERALS
from generator.text.phrases import quoted
from generator.text.plain import BadValue, plain

# A foe's line can give these keys, besides a name.
DETAILS = ("count", "rating", "wounds", "armour", "damage", "mob", "skills")

_COUNT_FIRST = re.compile(rf"(\d+|{'|'.join(NUMERALS)})(?: ?[x×] | ?×| )(.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(.+?) ?(?: x|×) ?(\d+)", re.IGNORECASE)
_KEYS = {"wound": "wounds", "hp": "wounds", "armor": "armour", "dmg": "damage", "x": "count", "×": "count"}
_KEY = r"(?P<key>wounds?|hp|armou?r|damage|dmg|rating|count|[x×])"
_NUMBER = r"(?P<value>[-+−]?\d[\d.d+]*)"
_DETAILS = [
    re.compile(form, re.IGNORECASE) for form in (rf"{_NUMBER} ?{_KEY}(?: each)?", rf"{_KEY}:? ?{_NUMBER}")
]
# A skill keeps the brackets of its damage, as in “Cosh +2 (1 damage)”. Any other bracket parts the line.
_PART = re.compile(rf"(?:(?<=\w )[-+−]\d+ ?{DAMAGE}|(?! [-–—] )[^,;()])+(?: [-–—] )?", re.IGNORECASE)
_STATS = re.compile(r"(?:\([^()]*\)|\.(?=\S)|[^,;.|·])+")
_SKILL = re.compile(rf"(?:skills?: )?([^\W\d][\w'’ -]{{0,30}} [-+−]\d+(?: ?{DAMAGE})?)", re.IGNORECASE)
_EXAMPLE = "write it like “6 Deckhands, novice, 4 wounds”, with armour, damage or mob if they apply"


def foes_in(line: str, ratings: Collection[str], id_of: Callable[[str], str | None]) -> list[dict[str, str]]:
    """Return the keys of each foe on a line. `id_of` finds a name in the cast.

    A part of the line that is no detail of the foe before it starts another foe.
    """
    foes: list[dict[str, str]] = []
    line = plain(line)
    for part in [line] if id_of(line) else _parts(line.rstrip("."), ratings, id_of):
        if foes and not _detail(part, ratings) and (skill := _SKILL.fullmatch(part)):
            foes[-1]["skills"] = ", ".join(filter(None, (foes[-1].get("skills"), skill[1])))
        elif not foes or not (detail := _detail(part, ratings)):
            foes.append(named_foe(part, id_of))
        elif detail[0] in foes[-1]:
            raise BadValue(f"gives its {detail[0]} twice in {quoted(line)}", _EXAMPLE)
        else:
            foes[-1][detail[0]] = detail[1]
        if len(foes) > 1 and part[0].islower() and foes[-1] == {"name": part}:
            raise BadValue(f"has {quoted(part)}, which is not understood", _EXAMPLE)
    return foes


def foe_line(name: str, details: Mapping[str, object]) -> str:
    """Return the line from which `foes_in` reads this name and these of the DETAILS."""
    parts = [f"{details['count']} {name}" if "count" in details else name]
    if "rating" in details:
        rating = str(details["rating"])
        parts.append(f"rating {rating}" if rating.isdecimal() else rating.lower())
    forms = {
        "wounds": "{} wounds",
        "armour": "armour {}",
        "damage": "{} damage",
        "mob": "mob",
        "skills": "{}",
    }
    if str(details.get("wounds")) == "1":
        forms["wounds"] = "1 wound"
    return ", ".join(parts + [form.format(details[key]) for key, form in forms.items() if key in details])


def _parts(line: str, ratings: Collection[str], id_of: Callable[[str], str | None]) -> Iterator[str]:
    """Yield each name and each detail on a line. The commas may be left out, as in “3 brakemen novice 3 wounds”."""
    for part in filter(None, (found[0].strip().rstrip("-–—").strip() for found in _PART.finditer(line))):
        words, details = part.split(), list[str]()
        while (
            len(words) > 1
            and len(details) < 6
            and not (id_of(" ".join(words)) or _detail(" ".join(words), ratings))
        ):
            last, two = words[-1], " ".join(words[-2:])
            if len(words) > 2 and " x" not in f" {two}" and any(form.fullmatch(two) for form in _DETAILS):
                words, details = words[:-2], [two, *details]
            elif (
                (details or last.islower())
                and (_is_rating(last, ratings) or last == "mob")
                and not words[-2].isdecimal()
            ):
                words, details = words[:-1], [last, *details]
            else:
                break
        yield from (" ".join(words), *details)


def details_in(text: str, ratings: Collection[str]) -> dict[str, str] | None:
    """Return the keys in a text such as “Elite, 20 wounds. Hatpin +3”, or None if it says anything else."""
    if len(text) > limits.NAME_LENGTH:
        return None
    details, skills = dict[str, str](), list[str]()
    for part in filter(None, map(str.strip, _STATS.findall(plain(text)))):
        key, value = _detail(part, ratings) or ("", "")
        if (
            key
            and key not in details
            and not part.isdecimal()
            and (key != "rating" or _is_rating(value, ratings))
        ):
            details[key] = value
        elif skill := _SKILL.fullmatch(part):
            skills.append(skill[1])
        else:
            return None
    return details | ({"skills": ", ".join(skills)} if skills else {})


def _is_rating(word: str, ratings: Collection[str]) -> bool:
    return bool(re.fullmatch(r"[-+−]\d+", word) or find(word, ratings))


def _detail(part: str, ratings: Collection[str]) -> tuple[str, str] | None:
    """Return the key and the value of a detail such as “4 wounds”, or None if the part is no detail."""
    if found := next(filter(None, (form.fullmatch(part) for form in _DETAILS)), None):
        return _KEYS.get(found["key"].lower(), found["key"].lower()), found["value"]
    if part.lower() in ("mob", "a mob"):
        return "mob", "yes"
    if part.isdecimal():
        return "count", part
    rating = re.sub(r"(?i)^rating:? ", "", part)
    if _is_rating(rating, ratings) or misspelt(rating, ratings):
        return "rating", rating
    return None


def named_foe(part: str, id_of: Callable[[str], str | None]) -> dict[str, str]:
    """Return the count and the name in words such as “2 Toughs”, with an id for the name if the cast has it."""
    if id := id_of(part):
        return {"id": id}
    if first := _COUNT_FIRST.fullmatch(part):
        count, name = first[1].lower(), first[2]
    elif last := _COUNT_LAST.fullmatch(part):
        name, count = last.groups()
    else:
        return {"name": part}
    forms = (name, name.removesuffix("s"), name.removesuffix("es"), re.sub("men$", "man", name))
    id = next(filter(None, map(id_of, forms)), None)
    number = str(NUMERALS.index(count) + 1) if count in NUMERALS else count
    return {"id": id, "count": number} if id else {"name": name, "count": number}
