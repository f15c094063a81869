"""The earlier names of `forms.boxes`, until its callers have moved."""

from generator.changes.forms.boxes import Box as KeyBox
from generator.changes.forms.boxes import boxes_of, file_of
from generator.changes.forms.boxes import text_with_boxes as with_typed

__all__ = ["KeyBox", "boxes_of", "file_of", "with_typed"]
