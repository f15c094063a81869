"""Chances as they are printed."""

from fractions import Fraction

from generator.rules import odds


def percent(share: Fraction, places: int = 0) -> str:
    return f"{odds.percent(share, places)}%"
