"""What a row of dots shows."""

from xml.etree.ElementTree import Element

from generator.document.tree import number

GROUP = 5


def faces_of(dots: Element) -> str:
    """A letter for each: x free, * filled, o empty."""
    free, filled = int(number(dots, "free")), int(number(dots, "filled"))
    return ("x" * free + "*" * filled).ljust(int(number(dots, "count", GROUP)), "o")
