"""Aids: Jinja and Markdown become documents."""
