"""Markdown, set in the document's vocabulary."""

from generator.compose.markdown.setter import ProseSetter

__all__ = ["ProseSetter"]
