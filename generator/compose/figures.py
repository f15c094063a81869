"""Numbers as they are printed."""

from fractions import Fraction

from generator.rules import odds


def signed(number: int) -> str:
    """+2, +0 or −2, with a true minus sign."""
    return f"{number:+d}".replace("-", "−")


def percent(share: Fraction, places: int = 0) -> str:
    return f"{odds.percent(share, places)}%"
