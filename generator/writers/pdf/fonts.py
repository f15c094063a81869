"""The former place of `inline.fonts`."""

from generator.writers.pdf.inline.fonts import runs

__all__ = ["runs"]
