"""This module reads themes, which are YAML files that give each tag and class its properties."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from pathlib import Path, PureWindowsPath
from typing import Any, Self
from zlib import crc32

import yaml

from generator import limits
from generator.bundled import BUNDLED
from generator.document.press import HOME, Press
from generator.document.properties import COLOURS, PROPERTIES, Colour, Value
from generator.document.vocabulary import PARTS, VOCABULARY
from generator.problems import Place, Problem, Refusal
from generator.text.near_misses import suggest

# A rule holds properties. Under the name of a tag or a class, it may also hold the rule for elements inside.
Rule = Mapping[str, Any]
FACES = ("regular", "italic", "bold", "bold_italic")
FALLBACK_ROLES = ("sans", "text")  # These are tried for a letter that an element's own font lacks.
SYMBOL_FONTS = ("symbols", "math", "emoji", "signs")  # These are tried after every other font.


class FontFile(str):
    """A font file's name with a checksum of its contents, so that a changed font counts as a new one."""

    path: Path
    place: Place  # Where a user's file names it.

    @classmethod
    def at(cls, path: Path, place: Place = Place()) -> Self:  # noqa: B008 - a tuple
        """Return the font file at `path`. `place` is where a user's file names it."""
        with path.open("rb") as stream:  # Our own fonts are sound, and begin with checksums of their tables.
            data = stream.read(1024 if path.is_relative_to(BUNDLED / "templates") else -1)
        file = cls(f"{path.stem}-{crc32(data):08x}")
        file.path, file.place = path, place
        return file


@dataclass(frozen=True)
class Theme:
    """The colours, fonts and style rules that a document is set with."""

    colours: Mapping[str, Colour | None] = field(default_factory=lambda: {"none": None})
    fonts: Mapping[str, Mapping[str, FontFile]] = field(default_factory=dict)  # By role, then by face.
    fallbacks: tuple[FontFile, ...] = ()  # The campaign's own font files.
    styles: Mapping[str, Rule] = field(default_factory=dict)
    cover: str = ""  # The document's classes while its cover is drawn for a screen.
    press: Press = HOME  # A print shop's limits, which every style obeys.

    @cached_property
    def look(self) -> str:
        """A digest of all that the theme sets. Themes with the same digest print alike."""
        return sha256(repr(self).encode()).hexdigest()

    def __hash__(self) -> int:
        return hash(self.look)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Theme) and self.look == other.look

    def __getstate__(self) -> dict[str, object]:
        """Return what is pickled. It includes `look`, so that no worker has to work that out again."""
        return {**vars(self), "look": self.look}


def merged(under: Rule, over: Rule) -> Rule:
    """Return the rule `under` with `over` laid on it. Rules that both have for inner elements are merged too."""
    both = {key: merged(under[key], over[key]) for key in over if isinstance(under.get(key), dict)}
    return {**under, **over, **both}


def overlay(theme: Theme, text: str, place: Place, font_folders: Sequence[Path] = ()) -> Theme:
    """Return the theme with the `colours`, `fonts` and `styles` of a YAML text laid over it."""
    try:
        root = yaml.compose(text, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = Place(place.file, place.line + (mark.line if mark else 0))
        hint = "check the indentation, and put colours such as '#9b231c' in quotes"
        raise where.refusal(f"this is not YAML ({getattr(error, 'problem', error)})", hint) from None
    reader = _ThemeReader(theme, place, font_folders)
    if root:
        reader.read(root)
    if reader.problems:
        raise Refusal(*reader.problems)
    return reader.theme


@dataclass
class _ThemeReader:
    """A reader that lays one YAML file over a theme, and gathers every problem in it."""

    theme: Theme
    place: Place
    font_folders: Sequence[Path]
    problems: list[Problem] = field(default_factory=list)
    rules: int = 0

    def read(self, root: yaml.Node) -> None:
        parts = self._entries(root, ("colours", "fonts", "styles", "cover"))
        if "cover" in parts:
            self.theme = replace(self.theme, cover=str(parts["cover"].value))
        for part, read in (("colours", self._colour), ("fonts", self._family), ("styles", self._rule)):
            entries = {name: read(node) for name, node in self._entries(parts.get(part)).items()}
            old = getattr(self.theme, part)
            new: dict[str, Any] = {part: merged(old, entries) if part == "styles" else {**old, **entries}}
            self.theme = replace(self.theme, **new)

    def _complain(self, node: yaml.Node, message: str, hint: str) -> None:
        self.problems.append(self._place(node).problem(message, hint))

    def _place(self, node: yaml.Node) -> Place:
        return Place(self.place.file, self.place.line + node.start_mark.line)

    def _entries(self, node: yaml.Node | None, known: Sequence[str] = ()) -> dict[str, yaml.Node]:
        """Return a YAML mapping's values by their keys in lower case. Complain of keys that are not `known`."""
        if not isinstance(node, yaml.MappingNode):
            if node is not None and node.value:
                self._complain(node, "this needs keys and values", "write them as “key: value”")
            return {}
        entries = {str(key.value).lower().replace("color", "colour"): value for key, value in node.value}
        for name in entries.keys() - known if known else ():
            self._complain(entries.pop(name), f"“{name}” is not known here", suggest(name, known))
        return entries

    def _colour(self, node: yaml.Node) -> Colour | None:
        if re.fullmatch(r"#[0-9a-fA-F]{6}", str(node.value)):
            red, green, blue = bytes.fromhex(node.value[1:])
            return red / 255, green / 255, blue / 255
        if node.value != "none":
            self._complain(node, "this is not a colour", "write it in quotes, like '#9b231c', or write none")
        return None

    def _family(self, node: yaml.Node) -> dict[str, FontFile]:
        faces = self._entries(node, FACES)
        if "regular" not in faces:
            self._complain(node, "this font has no regular face", "add “regular:” with a .ttf file")
        files = {}
        for face, name in faces.items():
            written = PureWindowsPath(str(name.value))  # This class knows both kinds of slash, and drives.
            folders = () if written.anchor or ".." in written.parts else self.font_folders
            candidates = (folder.joinpath(*written.parts) for folder in folders)
            if path := next(filter(os.path.isfile, candidates), None):
                files[face] = FontFile.at(path, self._place(name))
            else:
                self._complain(name, f"there is no font “{name.value}”", "put the file in templates/fonts/")
        return files

    def _rule(self, node: yaml.Node, depth: int = 0) -> Rule:
        self.rules += 1
        if depth > limits.NESTING or self.rules > limits.ITEM_VALUES:  # Aliases can multiply without end.
            raise self.place.refusal("this has too many rules inside each other", "use fewer aliases")
        rule: dict[str, Value | Rule] = {}
        for name, value in self._entries(node).items():
            if isinstance(value, yaml.MappingNode) and (
                name in VOCABULARY or name in PARTS or name[:1] == "."
            ):
                rule[f"<{name}"] = self._rule(value, depth + 1)
            elif name not in PROPERTIES:
                self._complain(value, f"“{name}” is not a property", suggest(name, PROPERTIES, most=40))
            else:
                try:
                    rule[name] = self._property(name, str(value.value))
                except ValueError as error:
                    self._complain(value, f"“{name}” cannot have this value", str(error))
        return rule

    def _property(self, name: str, value: str) -> Value:
        names = self.theme.colours if name in COLOURS else self.theme.fonts if name == "font" else None
        if names is not None and value not in names:
            raise ValueError(suggest(value, names))
        return PROPERTIES[name].read(value)
