"""Writing a number as one of Excel's formats shows it, such as `$#,##0.00`, `0%` or `d mmmm yyyy`.

An .xlsx file holds only the number and the format's code. The results are those of Excel in English.
"""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

# The codes that a file need not spell out. Excel shows 14 and 22 in the order of the reader's own country,
# which the file does not record, so here they have the order that reads only one way.
BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??"},
    **{5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)", 7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)"},
    **{14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 22: "yyyy-mm-dd h:mm"},
    **{18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 45: "mm:ss", 46: "[h]:mm:ss"},
    **{37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)"},
}
_TOKEN = re.compile(
    r"""(?P<quoted> "[^"]*" ) | (?P<escaped> \\. ) | (?P<padding> [_*]. ) | \[\$ (?P<currency> [^\]-]* ) [^\]]* \]
      | (?P<time> \[(?:h+|m+|s+)\] | am/pm | y+ | m+ | d+ | h+ | s+ ) | (?P<condition> \[[<>=][^\]]*\] )
      | (?P<colour> \[[^\]]*\] ) | (?P<general> general | @ ) | (?P<fraction> [#0?]*\ *[#0?]+/[#0-9?]+ )
      | (?P<digits> \.?[#0?][#0?,.]* (?:e[-+][#0]+)? ) | (?P<percent> % ) | (?P<end> ; ) | (?P<literal> . )""",
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_CODE = 255
_MONTHS = "January February March April May June July August September October November December".split()
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()

Section = list[tuple[str, str]]  # the kind and text of each token


def hides_text(code: str) -> bool:
    """Return whether a format shows nothing in place of text, as `;;;` does."""
    sections = _sections(code)
    return len(sections) > 3 and not any(kind == "general" for kind, _ in sections[3])


def shown_number(number: float, code: str, epoch: datetime) -> str:
    """Return a number as the format shows it, which may be as nothing. A date counts days from `epoch`."""
    sections, sign = _sections(code), "-" if number < 0 else ""
    if number < 0 and len(sections) > 1:
        section, sign = sections[1], ""
    else:
        section = sections[2 if number == 0 and len(sections) > 2 else 0]
    kinds = [kind for kind, _ in section]
    # Conditions, and digits in several groups as in a telephone number, give the plain number.
    is_conditional = any(kind == "condition" for each in sections for kind, _ in each)
    if not is_conditional and kinds.count("digits") < 2:
        with suppress(ArithmeticError, ValueError):
            if "time" in kinds:
                return _moment(number, section, epoch)
            size = abs(number) * 100 ** kinds.count("percent")
            return sign + "".join(_number_part(size, kind, text) for kind, text in section) if section else ""
    return f"{number:.15g}"


@lru_cache
def _sections(code: str) -> list[Section]:
    """Split a code into its sections, which are for positive numbers, negative numbers, zero and text."""
    sections: list[Section] = [[]]
    for token in _TOKEN.finditer(code[:_LONGEST_CODE]):
        kind = token.lastgroup or ""
        if kind == "end":
            sections.append([])
        elif kind not in ("padding", "colour"):
            text = {"quoted": token[0][1:-1], "escaped": token[0][1:]}.get(kind, token[kind])
            sections[-1].append((kind, text))
    return sections


def _number_part(size: float, kind: str, text: str) -> str:
    """Return what one token of a format shows of a number that has no sign."""
    if kind == "fraction":
        return _fraction(size, text)
    if kind == "general" or (kind == "digits" and "e" in text.lower()):
        return f"{size:.15g}"
    return _digits(size, text) if kind == "digits" else text


def _digits(size: float, pattern: str) -> str:
    """Write a number by a pattern such as `#,##0.00`. Each comma at its end divides by a thousand."""
    whole_pattern, point, decimals_pattern = pattern.rstrip(",").partition(".")
    thousands = len(pattern) - len(pattern.rstrip(","))
    exact = Decimal(f"{size:.15g}") / 1000**thousands
    rounded = exact.quantize(Decimal(10) ** -len(decimals_pattern), ROUND_HALF_UP, Context(prec=60))
    whole, _, decimals = f"{rounded:{',' if ',' in whole_pattern else ''}f}".partition(".")
    whole = whole.lstrip("0").zfill(whole_pattern.count("0"))
    return whole + point + decimals.rstrip("0").ljust(decimals_pattern.count("0"), "0")


def _fraction(size: float, pattern: str) -> str:
    """Write a number by a pattern such as `# ?/?` or `?/8`."""
    above, _, below = pattern.partition("/")
    whole, rest = divmod(size, 1) if " " in above else (0, size)
    if below.isdecimal() and int(below):
        top, bottom = round(rest * int(below)), int(below)
    else:
        top, bottom = Fraction(rest).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if top % bottom == 0:
        return str(int(whole) + top // bottom)
    return f"{int(whole)} {top}/{bottom}" if whole else f"{top}/{bottom}"


def _moment(days: float, section: Section, epoch: datetime) -> str:
    """Write a date, a time of day or a length of time."""
    seconds = round(days * 86_400)
    at = epoch + timedelta(seconds=seconds)
    codes = [text.lower() for kind, text in section if kind == "time"]
    hour = (at.hour - 1) % 12 + 1 if "am/pm" in codes else at.hour
    month, day = _MONTHS[at.month - 1], _DAYS[at.weekday()]
    names = {"mmm": month[:3], "mmmm": month, "mmmmm": month[0], "ddd": day[:3], "dddd": day}
    names |= {"am/pm": "AM" if at.hour < 12 else "PM", "yyy": str(at.year), "yyyy": str(at.year)}
    numbers = {"y": at.year % 100, "m": at.month, "d": at.day, "h": hour, "s": at.second}
    elapsed = {"h": seconds // 3600, "m": seconds // 60, "s": seconds}
    written = []
    for before, code, after in zip(["", *codes], codes, [*codes[1:], ""], strict=False):
        letters = code.strip("[]")
        if code in names:
            written.append(names[code])
        elif code != letters:
            written.append(str(elapsed[letters[0]]).zfill(len(letters)))
        else:
            is_minutes = code[0] == "m" and ("h" in before or "s" in after)
            written.append(str(at.minute if is_minutes else numbers[code[0]]).zfill(min(len(code), 2)))
    parts = iter(written)
    return "".join(next(parts) if kind == "time" else text for kind, text in section if kind != "general")
