"""Chances as they are printed."""

from fractions import Fraction

from generator.rules import odds


def percent(share: Fraction, places: int = 0) -> str:
    """Write a chance as a percentage, such as 58%."""
    return f"{odds.percent(share, places)}%"
