"""The earlier names of `forms.hero`, until its callers have moved."""

from generator.changes.forms.hero import TypedHero, typed_into

__all__ = ["TypedHero", "typed_into"]
