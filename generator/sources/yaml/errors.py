"""YAML's complaints, put into words that a GM can act on."""

import re

import yaml

from generator import limits
from generator.problems import Place, Problem

QUOTE = "put the whole text in quotes, or start it with | and write it on the lines below"
QUOTE_ALL = "put all its lines in one pair of quotes, or start it with |"
STRAIGHTEN = 'put straight quotes (") at both ends, and turn off smart quotes in your editor'
TOO_DEEP = f"this is nested deeper than the limit of {limits.NESTING}", "flatten it"

_ENOUGH = 5_000  # characters of a line to judge it by
_ENTRY = re.compile(r"\s*(?:-\s+)*(?:[^\s\"'\[{][^:]*:\s+)?(?P<value>.*)")
CURLY_QUOTES = tuple("“”‘’„«»")
_HALF_CURLY = re.compile(r'^[^"]*[:-] +"[^"]*[“”]\s*$')
_TAB = re.compile(r"[ -]*\t")
_NO_SPACE = re.compile(r"\s*(?:- +)?([\w -]+):(\S.*)")
_BARE = re.compile(r"\s*[^\s#-][^:]*")


def explain(error: yaml.MarkedYAMLError, file: str, text: str) -> Problem:
    """Turn a YAML syntax error into a problem that names the line that is really at fault, and a remedy."""
    lines = text.split("\n")
    said = f"{error.context}, {error.problem}"
    found = error.problem_mark.line if error.problem_mark else 0
    begun = error.context_mark.line if error.context_mark else found
    # An open quote or bracket is noticed far below the line that is at fault.
    number = min(begun if re.search("simple key|quoted scalar|a flow", said) else found, len(lines) - 1)
    # A straight quote stays open past a curly one, up to the next straight quote or the end of the file.
    last = number + 1 if "quoted scalar" in said else number
    opened = next((above for above in reversed(range(last)) if '"' in lines[above]), number)
    if _HALF_CURLY.search(lines[opened][:_ENOUGH]):
        message = "this text opens with a straight quote and closes with a curly one"
        return Place(file, opened + 1).problem(message, STRAIGHTEN)
    if number and _is_cut_by_comment(lines[number - 1][:_ENOUGH], lines[number][:_ENOUGH]):
        return Place(file, number).problem("the # here starts a comment, which ends the text", QUOTE_ALL)
    if "mapping values" in said and number and _runs_on(lines[number - 1][:_ENOUGH], lines[number]):
        number -= 1
    return Place(file, number + 1).problem(*_cause(said, lines[number][:_ENOUGH].rstrip()))


def without_text(text: str, line: int) -> str:
    """Return the text with the value on this line replaced by “x”, so that the next error can be found."""
    lines = text.split("\n")
    if entry := _ENTRY.match(lines[line - 1][:_ENOUGH]):
        lines[line - 1] = entry.string[: entry.start("value")] + "x"
    return "\n".join(lines)


def _is_cut_by_comment(before: str, line: str) -> bool:
    """Return whether the line `before` has unquoted text with a # in it, which goes on in `line`."""
    entry = _ENTRY.match(before)
    cut = entry and entry["value"][:1].isalnum() and " #" in entry["value"]
    return bool(cut and line.startswith(" ") and _BARE.fullmatch(line))


def _runs_on(before: str, line: str) -> bool:
    """Return whether the line `before` lacks its colon, which YAML notices only on the next line."""
    level = len(before) - len(before.lstrip(" -")) == len(line) - len(line.lstrip())
    return level and bool(_NO_SPACE.fullmatch(before) or _BARE.fullmatch(before)) and line.count(": ") < 2


def _cause(said: str, line: str) -> tuple[str, str]:
    """Return a message and a remedy for what YAML `said` about this line."""
    entry = _ENTRY.match(line)
    value = entry["value"] if entry else ""
    if value[:1] in CURLY_QUOTES and "mapping values" in said:
        return "curly quotes do not protect a colon in YAML", STRAIGHTEN
    if _TAB.match(line):
        return "this line is indented with a tab", "indent with spaces only"
    if line.startswith("```"):
        return "this line of backticks is not YAML", "delete it, and the one at the end"
    if "nesting" in said:
        return TOO_DEEP
    if "escape" in said or "hexdecimal" in said:
        return "a backslash has a special meaning inside double quotes", "use single quotes, or a /"
    if "quoted scalar" in said:
        return "a quote is opened here and never closed", "add the closing quote"
    if "a flow" in said:
        hint = "close the bracket, put commas between entries, and put quotes round text with punctuation"
        return "what is in [ ] or { } here cannot be read", hint
    if tight := _NO_SPACE.fullmatch(line):
        return f"there is no space after “{tight[1]}:”", "put a space after the colon"
    if value[:1] in tuple("\"'*&!@`%[]{}|>?,") or value.startswith("- "):
        return f"text that starts with {value[0]} has a special meaning in YAML", QUOTE
    if "mapping values" in said and re.search(r":(\s|$)", value):
        return "a colon in this text reads as the start of another key", QUOTE
    if "simple key" in said or _BARE.fullmatch(line):
        return "this line is not “key: value”", "add the colon, or indent it to go on from the line above"
    if "mapping values" in said:
        return "this key is indented under a line of text", f"line it up with the other keys, or {QUOTE}"
    return "this line does not line up with the ones above", "indent keys that belong together equally"
