"""The one emitter of YAML. It writes plain data as a person would type it, for a new file or an old one.

The signs of a comment are escaped, so that they read back as text, unless the text is `Verbatim`.
"""

import sys
from collections.abc import Sequence
from typing import Any

import yaml

from generator.model.item import ItemData
from generator.sources.markdown.comments import escaped

_WIDTH = 100


def item_yaml(data: ItemData | Sequence[ItemData]) -> str:
    """Return the text of one item, or of a list of items. Keys keep their order, and every line is ended."""
    if isinstance(data, Sequence):
        texts = (item_yaml(each).rstrip("\n").replace("\n", "\n  ") for each in data)
        return "".join(f"- {text}\n" for text in texts).replace("\n  \n", "\n\n")
    lines = (line for key, value in data.items() for line in entry_lines(key, value, 0, 2, spread=True))
    return "".join(f"{line}\n" for line in lines)


def one_line(data: object, quote: str = "") -> str:
    """Return the data on one line, in a form that is safe inside brackets. `quote` is the mark to prefer."""
    if isinstance(data, dict):
        return "{" + ", ".join(f"{one_line(key)}: {one_line(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list | tuple):
        return "[" + ", ".join(map(one_line, data)) + "]"
    return "" if data is None else _scalar(data, quote, in_brackets=True)


def list_item(data: object, quote: str = "") -> str:
    """Return the data on one line as an item of a list, where a single pair needs no brackets."""
    written = one_line(data, quote)
    is_single_pair = isinstance(data, dict) and len(data) == 1 and None not in data.values()
    return written[1:-1] if is_single_pair else written


def value_lines(
    data: object, indent: int, step: int, quote: str = "", *, spread: bool = False
) -> tuple[str, list[str]]:
    """Return the text that follows a key or a dash on its line, and the lines that go below it.

    The lines are indented by `indent`, and each deeper level by `step` more. A list or table stays on one
    line while it is short, unless `spread` asks for a line for each entry.
    """
    if isinstance(data, str) and _suits_literal_block(data):
        return "|-", [" " * indent + line if line else "" for line in escaped(data).split("\n")]
    if isinstance(data, str):
        return _scalar(data, quote, in_brackets=False), []
    if not isinstance(data, dict | list | tuple) or not data or not (spread or _is_long(data)):
        return one_line(data), []
    pairs = data.items() if isinstance(data, dict) else [(None, item) for item in data]
    return "", [line for key, value in pairs for line in entry_lines(key, value, indent, step)]


def entry_lines(key: str | None, data: object, indent: int, step: int, *, spread: bool = False) -> list[str]:
    """Return the lines of a key with its value, or of an item of a list if `key` is None."""
    margin = " " * indent
    if key is None and isinstance(data, dict):
        if len(data) > 1 and (_is_long(data) or any(isinstance(value, dict) for value in data.values())):
            first, *rest = value_lines(data, indent + 2, step, spread=True)[1]
            return [f"{margin}- {first.lstrip()}", *rest]
        return [f"{margin}- {list_item(data)}"]
    head, lines = value_lines(data, indent + step, step, spread=spread)
    label = "-" if key is None else f"{value_lines(key, 0, 0)[0]}:"
    return [f"{margin}{label} {head}".rstrip(" "), *lines]


def _scalar(data: object, quote: str, *, in_brackets: bool) -> str:
    """Return one value on one line. PyYAML decides whether it needs quotes."""
    style = None
    if isinstance(data, str):
        if not data.isprintable():
            style = '"'  # only double quotes can hold an escape
        elif quote in ("'", '"'):
            style = quote
        data = str(escaped(data))
    listed = yaml.safe_dump(
        [data], default_flow_style=in_brackets, default_style=style, allow_unicode=True, width=sys.maxsize
    )
    return listed[1:-2] if in_brackets else listed[2:-1]  # without the list's brackets or dash


def _suits_literal_block(text: str) -> bool:
    """Return whether the text has several lines that a `|-` block would keep exactly."""
    return "\n" in text and text == text.strip() and text.replace("\n", "").isprintable()


def _is_long(data: dict[str, Any] | Sequence[Any]) -> bool:
    written = one_line(data)
    return len(written) > _WIDTH or "\\n" in written
