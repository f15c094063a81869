"""Markdown, set in the document's vocabulary. `setter.py` is what templates call."""
