"""Markdown, set in the document's vocabulary."""

from generator.compose.prose.setter import ProseSetter

__all__ = ["ProseSetter"]
