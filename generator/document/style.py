"""This module works out an element's properties in points."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any
from xml.etree.ElementTree import Element

from generator.document.properties import COLOURS, INCH, MM, PROPERTIES, Length, Properties, Value
from generator.document.theme import Rule, Theme, merged
from generator.document.tree import RenderError
from generator.text.near_misses import suggest

SMALLEST_TEXT = 7.0  # Shrinking stops here. A label that is smaller to begin with keeps its size.

_DEFAULTS = {name: rule.read(rule.default) for name, rule in PROPERTIES.items()}
_INHERITED = [name for name, rule in PROPERTIES.items() if rule.inherited]
_ALIGN = {"center": "centre"}


class Style(Properties):
    """The properties of an element, worked out in points.

    An element inherits the properties of type from its parent. The rule for its tag comes next, and then the
    rule for each of its classes, in the order written.
    """

    def __init__(self, theme: Theme, values: Rule = _DEFAULTS, rules: Mapping[str, Rule] | None = None):
        self.theme, self._values = theme, values
        self._rules = theme.styles if rules is None else rules
        self._made: dict[tuple[object, ...], Style] = {}
        self._origin: tuple[object, ...] = root_style, (theme,)
        vars(self).update(values)
        self.floor = max(self.floor, theme.press.smallest_type)
        nominal = values["size"].number
        self.size = max(nominal * self.zoom, min(nominal, SMALLEST_TEXT), self.floor)
        for name, value in values.items():
            if isinstance(value, Length) and name != "size":
                setattr(self, name, self.points(value))
            elif name in ("margin", "padding"):
                setattr(self, name, tuple(map(self.points, value)))
            elif name in COLOURS:
                setattr(self, name, theme.colours[value])
        if self.line:  # It is thickened here, and not as it is drawn, so that double rules stay apart.
            self.line = max(self.line, theme.press.thinnest_line)
        if self.mirror:
            self.margin = theme.press.margins(self.margin)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the steps that made the style, so that another process can reuse its own copy."""
        return self._origin

    def points(self, length: Length) -> float:
        """Return a length in points, at this style's type size and zoom."""
        units = {"mm": MM, "in": INCH, "em": self.size, "x": self.size}
        return length.number * units.get(length.unit, self.zoom)

    def of(self, element: Element) -> "Style":
        """Return the style of a child element."""
        key = element.tag, element.get("class", ""), element.get("align")
        try:
            return self._made.get(key) or self.inside(*key)
        except RenderError as error:
            raise error.at(element) from None

    def inside(self, tag: str, classes: str = "", align: str | None = None) -> "Style":
        """Return the style of a child that has this tag, these classes and this alignment."""
        if made := self._made.get((tag, classes, align)):
            return made
        values: dict[str, Any] = _DEFAULTS | {name: self._values[name] for name in _INHERITED}
        rules = self._rules
        for name in (tag, *(f".{name}" for name in classes.split())):
            if name != tag and name not in rules:
                known = [other[1:] for other in rules if other.startswith(".")]
                raise RenderError(f"the theme has no class “{name[1:]}”", suggest(name[1:], known))
            rule = rules.get(name, {})
            values |= {key: value for key, value in rule.items() if key in PROPERTIES}
            if within := {key[1:]: value for key, value in rule.items() if key not in PROPERTIES}:
                rules = merged(rules, within)
        size = values["size"]
        if size.unit:
            unit = {"mm": MM, "in": INCH}.get(size.unit, self._values["size"].number)
            values["size"] = Length(size.number * unit)
        if align:
            values["align"] = _ALIGN.get(align, align)
        made = self._made[tag, classes, align] = Style(self.theme, values, rules)
        made._origin = Style.inside, (self, tag, classes, align)
        return made

    def changed(self, /, **changes: Value) -> "Style":
        """Return this style with some properties set as a theme would set them."""
        key = tuple(changes.items())
        if key not in self._made:
            self._made[key] = Style(self.theme, {**self._values, **changes}, self._rules)
            self._made[key]._origin = partial(Style.changed, **changes), (self,)
        return self._made[key]


@lru_cache(maxsize=8)
def root_style(theme: Theme) -> Style:
    """Return the style from which all others in a theme descend. It keeps those that have been worked out."""
    return Style(theme)
