"""The earlier place of `item_yaml`, until its callers have moved."""

from generator.changes.edits.yaml_text import item_yaml

__all__ = ["item_yaml"]
