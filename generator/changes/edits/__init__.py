"""This package changes heroes, foes and encounters in their files, and leaves the rest of each file alone."""

from generator.changes.edits.items import edited_files, item_files, items_in, new_file, text_with_items

__all__ = ["edited_files", "item_files", "items_in", "new_file", "text_with_items"]
