"""Stage one: a paragraph is collected into spans, measured, and broken into lines."""
