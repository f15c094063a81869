"""This module reads what a row of dots shows."""

from xml.etree.ElementTree import Element

from generator.document.tree import number

GROUP = 5


def faces_of(dots: Element) -> str:
    """Return one letter for each dot of a <dots>: `x` if it is free, `*` if it is filled, `o` if it is empty."""
    free, filled = int(number(dots, "free")), int(number(dots, "filled"))
    return ("x" * free + "*" * filled).ljust(int(number(dots, "count", GROUP)), "o")
