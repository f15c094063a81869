"""New values, written to fit into a YAML text that is there already."""

import sys
from typing import Any

import yaml

from generator.model.item import ItemData
from generator.sources.markdown.comments import escaped

_WIDTH = 100


def flow(data: object, quote: str = "") -> str:
    """On one line, and safe inside brackets."""
    if isinstance(data, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(map(flow, data)) + "]"
    return "" if data is None else _scalar(data, quote, in_brackets=True)


def item(data: object, quote: str = "") -> str:
    """On one line, in a list, where a lone pair needs no brackets."""
    written = flow(data, quote)
    return (
        written[1:-1] if isinstance(data, dict) and len(data) == 1 and None not in data.values() else written
    )


def block(
    data: object, indent: int, step: int, quote: str = "", *, spread: bool = False
) -> tuple[str, list[str]]:
    """What follows a key or a dash, and the lines below it. `spread` gives each entry a line."""
    pad = " " * indent
    if isinstance(data, str) and _is_literal(data):
        return "|-", [line and pad + line for line in escaped(data).split("\n")]
    if isinstance(data, str):
        return _scalar(data, quote, in_brackets=False), []
    if not isinstance(data, dict | list) or not data or not (spread or _is_long(data)):
        return flow(data), []
    pairs = data.items() if isinstance(data, dict) else [(None, item) for item in data]
    return "", [line for key, value in pairs for line in entry(key, value, indent, step)]


def entry(key: str | None, data: object, indent: int, step: int, *, spread: bool = False) -> list[str]:
    """The lines of a key with its value, or of a list's item if there is no key."""
    if key is None and isinstance(data, dict):
        if len(data) > 1 and any(isinstance(value, dict) for value in data.values()):
            first, *rest = block(data, indent + 2, step, spread=True)[1]
            return [f"{' ' * indent}- {first.lstrip()}", *rest]
        return [f"{' ' * indent}- {item(data)}"]
    head, lines = block(data, indent + step, step, spread=spread)
    label = "-" if key is None else f"{block(key, 0, 0)[0]}:"
    return [f"{' ' * indent}{label} {head}".rstrip(" "), *lines]


def _scalar(data: object, quote: str, *, in_brackets: bool) -> str:
    """PyYAML decides whether it needs quotes."""
    style = None
    if isinstance(data, str):
        data, style = (
            str(escaped(data)),
            '"' if not data.isprintable() else quote if quote in ("'", '"') else None,
        )
    listed = yaml.safe_dump(
        [data], default_flow_style=in_brackets, default_style=style, allow_unicode=True, width=sys.maxsize
    )
    return listed[1:-2] if in_brackets else listed[2:-1]


def _is_literal(text: str) -> bool:
    return "\n" in text and text == text.strip() and text.replace("\n", "").isprintable()


def _is_long(data: dict[str, Any] | list[Any]) -> bool:
    written = flow(data)
    return len(written) > _WIDTH or "\\n" in written


def top_keys(data: ItemData) -> str:
    """An item's keys at the margin, with every line ended."""
    lines = (line for key, value in data.items() for line in entry(key, value, 0, 2, spread=True))
    return "".join(f"{line}\n" for line in lines)
