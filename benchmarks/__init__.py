"""Whole commands, timed beside Typst and Chromium and at ten times the size."""
