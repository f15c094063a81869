"""Pandoc's and kramdown's attribute lists, such as `{#id .class lang=en}`. Only the id is of use."""

import re

_ATTRIBUTE = r"""(?:#[^\s{}]++|\.[A-Za-z][\w.-]*+|[\w-]++=(?:"[^"]*+"|'[^']*+'|[^\s{}]++))"""
ATTRIBUTE_LIST = rf"\{{\s*+(?:{_ATTRIBUTE}\s*+)++\}}"
KRAMDOWN_LIST = rf"\{{:\s*+(?:{_ATTRIBUTE}\s*+)++:?\}}"
ENDING_LIST = re.compile(rf"(?:\{{\s*+(?:(?:{_ATTRIBUTE}|-)\s*+)++\}}|{KRAMDOWN_LIST})\s*$")  # of a heading
_ID = re.compile(r"[{:\s]#([^\s{}]+)")


def id_in(attributes: str) -> str:
    """Return the id in an attribute list, or "" if it has none."""
    found = _ID.search(attributes)
    return found[1] if found else ""
