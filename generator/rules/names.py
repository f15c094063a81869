"""Names are compared in `generator.text.names`."""

from generator.text.names import find, fold

__all__ = ["find", "fold"]
