"""Making text that was typed or pasted fit to print."""

import re
from unicodedata import normalize

# What XML forbids, and the invisible marks that ride along with a pasted web page.
_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]")
_ODD_SPACE = re.compile("[\v\f\x85\u2000-\u200a\u2028\u2029\u205f\u3000]")
# A no-break space is meant in “50 m”, but not beside a space, after a list's marker or along a sentence.
_STRAY_NO_BREAK = re.compile(
    r"^[ \xa0]*(?:[^\w\s]+|\d+[.)])?[ \xa0]+|[ \xa0]{2,}|\xa0$|(?:\xa0\S+){4,}", re.MULTILINE
)
_TRAILING = re.compile(r"(?<! ) +(?=\n[ >]*(.?))")  # two spaces end a line, if the paragraph goes on
_AS_TYPED = r"""<[A-Za-z/!?][^<>]*>|\{\{[^{}]*\}\}|\{%[^{}]*%\}|://\S*[^\s"']|'(?<=\d')\d+"?"""
# Each choice begins with a plain character, which lets the search skip ahead.
_MARKS = re.compile(rf"""{_AS_TYPED}|--+|\.\.\.+|"|\'""")
_ELIDED = re.compile(r"\d\d(?:s|ers?\b|\b)(?!')|(?:em|tis|twas|til|cause|bout|n)\b", re.IGNORECASE)
_SHIELDED = re.compile("\x02(\\d+)\x03")
_LIGATURES = {"--": "–", "---": "—", "...": "…"}
_OPENERS = "([{“‘/"
_DASHES = "-–—"


def printable(text: str) -> str:
    """Remove the characters that cannot be printed, and make unusual spaces ordinary."""
    if not text.replace("\n", "").isprintable():
        text = _UNPRINTABLE.sub("", _ODD_SPACE.sub(" ", text))
    return normalize("NFC", text)


def tidy(text: str) -> str:
    """Make line ends, tabs and spaces regular, and remove what cannot print. Every line keeps its number."""
    text = printable(text.replace("\r\n", "\n").replace("\r", "\n")).expandtabs(4).replace("\u202f", "\xa0")
    if "\xa0" in text:
        text = _STRAY_NO_BREAK.sub(lambda run: run[0].replace("\xa0", " "), text)
    if " \n" in text:
        text = _TRAILING.sub(_line_ending, text)
        text = re.sub(r"(?m)^ +$", "", text)
    return text.rstrip()


def _line_ending(spaces: re.Match[str]) -> str:
    """Keep two spaces at the end of a line where they break a paragraph that goes on, and else none."""
    paragraph_goes_on = bool(spaces[1])
    return "  " if len(spaces[0]) > 1 and paragraph_goes_on else ""


def smarten(text: str, before: str = " ") -> str:
    """Give text curly quotes, dashes and ellipses. `before` is the letter that precedes the text."""
    opened = -1

    def replace(mark: re.Match[str]) -> str:
        nonlocal opened
        start, end = mark.span()
        previous, following = text[start - 1] if start else before, text[end : end + 1]
        if mark[0] not in ('"', "'"):
            option = mark[0] == "--" and previous.isspace() and following.isalpha()
            return mark[0] if option else _LIGATURES.get(mark[0], mark[0])
        opens = previous.isspace() or previous in _OPENERS or opened == start
        opens = (opens or (previous in _DASHES and following.isalnum())) and not following.isspace()
        if opens and not (mark[0] == "'" and _ELIDED.match(text, end)):
            opened = end
            return "“" if mark[0] == '"' else "‘"
        return "”" if mark[0] == '"' else "’"

    return _MARKS.sub(replace, text)


def escape(text: str) -> str:
    """Write the ampersands and angle brackets of a text as XML entities."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def shield(text: str) -> str:
    """Hide a text's punctuation from Markdown, in the codes that it uses for escaped characters."""
    return re.sub(r"^\d|[!-/:-@\[-`{-~\n]", lambda mark: f"\x02{ord(mark[0])}\x03", text)


def unshield(text: str) -> str:
    """Turn the codes of shielded and escaped characters back into those characters."""
    return _SHIELDED.sub(lambda code: chr(int(code[1])), text) if "\x02" in text else text


def typeset(text: str, before: str = " ", *, breaks: bool = False) -> str:
    """Return words as they print, with single spaces and curly quotes. `breaks` keeps the ends of lines."""
    if "  " in text or "\n" in text:
        text = re.sub(r" ?\n ?", "\n" if breaks else " ", re.sub("  +", " ", text))
    return unshield(smarten(text, before))


def running_text(text: str, *, breaks: bool = False) -> str:
    """Write words that hold no Markdown as markup. `breaks` keeps the ends of lines."""
    return escape(typeset(text, breaks=breaks)).replace("\n", "<br/>")
