"""Plain data as the YAML that a person would type."""

import re
import sys
from collections.abc import Sequence

import yaml

from generator.model.item import ItemData

_WIDTH = 100
_BREAKS = re.compile("\r\n?|[\x85\u2028\u2029]")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    text = _BREAKS.sub("\n", text)
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


def _is_word(value: object) -> bool:
    return isinstance(value, int | float) or (isinstance(value, str) and "\n" not in value)


def _list(dumper: _Dumper, values: Sequence[object]) -> yaml.Node:
    short = all(map(_is_word, values)) and len(str(values)) < _WIDTH - 20
    return dumper.represent_sequence("tag:yaml.org,2002:seq", values, flow_style=short)


_Dumper.add_multi_representer(str, _text)
_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(tuple, _list)


def item_yaml(data: ItemData | Sequence[ItemData]) -> str:
    """One item, or a list of them. Keys keep their order, and text is quoted wherever it must be."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=sys.maxsize)
