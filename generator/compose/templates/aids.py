"""This module finds the aids. Each is one template, with a header that says what it is made for."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from generator.bundled import BUNDLED
from generator.problems import Place, Problem, Refusal
from generator.text.near_misses import suggest

SUFFIX = ".xml.j2"
_HEADER = re.compile(r"\s*\{#-?(.*?)-?#\}", re.DOTALL)
_CHOICES = {
    "for": ("campaign", "character", "encounter", "foe", "handout", "session"),
    "audience": ("players", "gm"),
    "blank": ("no", "yes"),
}
_KEYS = ("about", "folder", *_CHOICES)

Variables = Mapping[str, object]  # A template's own variables, beside those that every template has.


class Aid(NamedTuple):
    """One kind of printable file, as its template's header describes it."""

    name: str
    template: str
    about: str = ""
    subject: str = "campaign"  # One file is made for each item of this kind.
    gm: bool = False  # Only a GM's aid is given the secrets.
    cards: bool = False  # A published deck is given only the secrets that its cards show.
    blank: bool = False  # Whether a character's aid is also made blank.
    folder: str = ""
    styles: str = ""  # The header's own theme rules.
    place: Place = Place()


def template_folders(root: Path) -> list[Path]:
    """Return the folders to look in for a template: the campaign's own, if it has one, and then ours."""
    own, bundled = root.resolve() / "templates", BUNDLED / "templates"
    if own == bundled or not own.is_dir():
        return [bundled]
    if problems := list(_ways_out(own)):
        raise Refusal(*problems)
    return [own, bundled]


def _ways_out(folder: Path) -> Iterator[Problem]:
    """Yield a problem for each link that leads out of a campaign's templates, and each special file.

    Through a link, a template could print any file on the disk, or the campaign's own secrets.
    """
    for path in chain([folder], folder.rglob("*")):
        place = Place(path.relative_to(folder.parent).as_posix())
        exists = os.path.exists(path)  # noqa: PTH110 - pathlib's raises an error where we may not look.
        if exists and not Path(os.path.realpath(path)).is_relative_to(folder):
            yield place.problem("is a link that leads out of templates/", "put a copy in its place")
            if path == folder:
                return
        elif exists and not (path.is_file() or path.is_dir()):
            yield place.problem("is not an ordinary file", "delete it")


def read_template(path: Path, folder: Path) -> tuple[str, Place]:
    """Return the text of a template or a theme, and its place for messages."""
    place = Place(f"templates/{path.relative_to(folder).as_posix()}", 1)
    try:
        return path.read_text("utf-8-sig"), place
    except (UnicodeDecodeError, OSError) as error:
        raise place.refusal(f"this cannot be read ({error})", "save it as UTF-8") from None


def find_aids(folders: Sequence[Path], subfolder: str = "aids") -> dict[str, Aid]:
    """Return the aids in a subfolder of the template folders, by name.

    A campaign's own take the place of ours.
    """
    aids = {}
    for folder in reversed(folders):
        for path in sorted(folder.glob(f"{subfolder}/[!.]*{SUFFIX}")):
            name = path.name.removesuffix(SUFFIX)
            aids[name] = _aid(name, f"{subfolder}/{path.name}", *read_template(path, folder))
    return aids


def _aid(name: str, template: str, text: str, place: Place) -> Aid:
    """Return the aid that a template's header describes. Refuse a header that has mistakes."""
    match = _HEADER.match(text)
    header, label, styles = (match[1] if match else "").partition("\nstyles:")
    lines = header.split("\n")
    values = {key.strip().lower(): value.strip() for key, _, value in (line.partition(":") for line in lines)}
    if problems := list(_problems(lines, place)):
        raise Refusal(*problems)
    chosen = {key: values.get(key, "").lower() or choices[0] for key, choices in _CHOICES.items()}
    return Aid(
        name,
        template,
        about=values.get("about", ""),
        subject=chosen["for"],
        gm=chosen["audience"] == "gm",
        blank=chosen["blank"] == "yes",
        folder=values.get("folder", ""),
        styles=label + styles,
        place=place._replace(line=len(lines)),
    )


def _problems(lines: list[str], place: Place) -> Iterator[Problem]:
    for number, line in enumerate(lines, 1):
        key, colon, value = (part.strip().lower() for part in line.partition(":"))
        here = place._replace(line=number)
        if colon and key not in _KEYS:
            yield here.problem(f"an aid's header has no “{key}”", suggest(key, [*_KEYS, "styles"]))
        elif value and value not in _CHOICES.get(key, [value]):
            yield here.problem(f"“{key}” cannot be “{value}”", suggest(value, _CHOICES[key]))
        elif key == "folder" and not re.fullmatch(r"[\w -]*", value):
            yield here.problem(f"“{value}” is not a folder's name", "use one plain word, such as extras")
