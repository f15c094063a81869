"""This package turns a Word file into Markdown and pictures."""
