"""The pictures and text boxes in Word's drawings, and how each picture is cropped and turned.

Word has two notations for a drawing, DrawingML and the older VML, and either may hold groups within groups.
Mammoth reads only some of them, so each drawing is replaced by plain pictures and text boxes that it does read.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from generator.importing.archives import attribute, tag_of

_OFFICE = "http://schemas.openxmlformats.org"
_WP, _A, _PIC = (
    f"{{{_OFFICE}/drawingml/2006/{name}}}" for name in ("wordprocessingDrawing", "main", "picture")
)
_EMBED = f"{{{_OFFICE}/officeDocument/2006/relationships}}embed"
_DRAWINGS = ("drawing", "pict", "object")
_SHAPES = ("wsp", "rect", "roundrect", "oval", "line", "shape")
_SIDES = ("left", "top", "right", "bottom")
LINKED_PICTURE = "A picture is left out, as it is only a link, or is a drawing. Insert it as a PNG or JPEG."


class Turn(NamedTuple):
    """How a picture or a group is placed: it is mirrored first, and then rotated."""

    mirrored: bool = False  # left to right
    upside_down: bool = False
    degrees: float = 0  # clockwise


class Framing(NamedTuple):
    """What Word does to a picture's file to show it."""

    crop: tuple[float, ...] = (0, 0, 0, 0)  # the shares that are cut from the left, top, right and bottom
    turns: tuple[Turn, ...] = ()  # its own, and then those of the groups that it is in
    shape: float = 0  # its width over its height on the page, before it is turned; 0 if that is not known


class WordPicture(NamedTuple):
    """One picture as it stands in the document."""

    description: str
    framing: Framing


@dataclass
class Drawings:
    """Simplifies a document's drawings. Each picture's description becomes its index in `pictures`."""

    w: str  # the document's namespace, in braces
    notes: list[str]
    pictures: list[WordPicture] = field(default_factory=list)

    def simplify(self, story: Element) -> None:
        """Replace every drawing in the body or the footnotes by its pictures and text boxes."""
        for run in list(story.iter(f"{self.w}r")):
            if any(tag_of(child) in _DRAWINGS for child in run):
                run[:] = [part for child in run for part in self._simplified(child)]

    def _simplified(self, drawing: Element) -> list[Element]:
        if tag_of(drawing) not in _DRAWINGS:
            return [drawing]
        if any(drawing.find(f".//{{*}}{tag}") is not None for tag in ("chart", "relIds")):
            self.notes.append("A chart or diagram is left out. Paste it into the document as a picture.")
        facts = drawing.find("*/{*}docPr")
        return list(self._parts(drawing, attribute(facts, "descr") or attribute(facts, "title"), ()))

    def _parts(self, holder: Element, description: str, turns: tuple[Turn, ...]) -> Iterator[Element]:
        """Yield a plain element for each picture and text box at or below `holder`."""
        if _is_hidden(holder):
            self.notes.append("A hidden picture or shape is left out.")
            return
        if any(turn := _turn_of(holder)):
            turns = (turn, *turns)
        if tag_of(holder) in _SHAPES and not _has_content(holder):
            self.notes.append("A drawn shape is left out. If it covered part of a picture, crop the picture.")
        for child in holder:
            match tag_of(child):
                case "txbxContent":
                    yield (box := Element(f"{self.w}pict"))
                    box.append(child)
                case "blipFill":
                    framing = Framing(_crop_of(child), turns, _shape_of(holder))
                    file = attribute(child.find("{*}blip"), "embed")
                    yield from self._picture(file, WordPicture(description, framing))
                case "imagedata":
                    crop = tuple(_share(child.get(f"crop{side}", "0"), whole=1) for side in _SIDES)
                    picture = WordPicture(holder.get("alt", ""), Framing(crop, turns, _shape_of(holder)))
                    file = next((id for key, id in child.items() if key.endswith("}id")), "")
                    yield from self._picture(file, picture)
                case _:
                    yield from self._parts(child, description, turns)

    def _picture(self, file: str, picture: WordPicture) -> Iterator[Element]:
        """Yield the plainest form of a picture. `file` is the id by which the document names its file."""
        if not file:
            self.notes.append(LINKED_PICTURE)
            return
        inner = inline = Element(f"{_WP}inline")
        SubElement(inline, f"{_WP}docPr", descr=str(len(self.pictures)))
        for tag in (f"{_A}graphic", f"{_A}graphicData", f"{_PIC}pic", f"{_PIC}blipFill", f"{_A}blip"):
            inner = SubElement(inner, tag)
        inner.set(_EMBED, file)
        self.pictures.append(picture)
        yield inline


def choose_alternatives(story: Element) -> None:
    """Keep one form of whatever Word saved twice: the newer for a drawing, and otherwise the older.

    The older form of a drawing may have lost its cropping.
    """
    for holder in story.findall(".//{*}AlternateContent/.."):
        holder[:] = [part for child in holder for part in _chosen(child)]


def _chosen(element: Element) -> list[Element]:
    if tag_of(element) != "AlternateContent":
        return [element]
    return element.findall("{*}Choice/{*}drawing")[:1] or element.findall("{*}Fallback/*")


def _has_content(shape: Element) -> bool:
    return any(tag_of(part) in ("txbxContent", "blipFill", "imagedata") for part in shape.iter())


def _is_hidden(holder: Element) -> bool:
    facts = [
        *holder.iterfind("{*}docPr"),
        *holder.iterfind("{*}cNvPr"),
        *holder.iterfind("{*}nvPicPr/{*}cNvPr"),
    ]
    hidden = any(each.get("hidden") in ("1", "true") for each in facts)
    return hidden or _vml_style(holder).get("visibility") == "hidden"


def _turn_of(holder: Element) -> Turn:
    """Return how a picture or a group is mirrored and rotated, in either notation."""
    for placing in (*holder.iterfind("{*}spPr/{*}xfrm"), *holder.iterfind("{*}grpSpPr/{*}xfrm")):
        mirrored, upside_down = (placing.get(flip) in ("1", "true") for flip in ("flipH", "flipV"))
        return Turn(mirrored, upside_down, int(placing.get("rot", "0")) / 60_000 % 360)
    style = _vml_style(holder)
    flip, rotation = style.get("flip", ""), style.get("rotation", "0")
    degrees = float(rotation[:-2]) / 65_536 if rotation.endswith("fd") else float(rotation)
    return Turn("x" in flip, "y" in flip, degrees % 360)


def _shape_of(holder: Element) -> float:
    """Return the width of a picture's frame over its height, or 0 if the file does not say."""
    extent, style = holder.find("{*}spPr/{*}xfrm/{*}ext"), _vml_style(holder)
    lengths = attribute(extent, "cx") or style.get("width"), attribute(extent, "cy") or style.get("height")
    width, height = (float(re.sub(r"[^\d.]", "", length or "") or 0) for length in lengths)
    return width / height if height else 0


def _vml_style(holder: Element) -> dict[str, str]:
    """Return the settings in a VML shape's `style` attribute."""
    settings = (setting.partition(":") for setting in holder.get("style", "").split(";"))
    return {name.strip(): setting.strip() for name, _, setting in settings}


def _crop_of(fill: Element) -> tuple[float, ...]:
    """Return the shares that DrawingML cuts from a picture's left, top, right and bottom."""
    cuts = fill.find("{*}srcRect")
    return tuple(_share(attribute(cuts, side[0]) or "0", whole=100_000) for side in _SIDES)


def _share(cut: str, whole: int) -> float:
    """Read a cut as a share of the picture. `whole` is the bare number that would cut all of it."""
    whole = {"%": 100, "f": 65_536}.get(cut[-1:], whole)
    return max(0, float(cut.rstrip("%f") or 0) / whole)
