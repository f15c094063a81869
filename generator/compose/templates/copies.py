"""This module completes a campaign's copy of a macro file with the macros that later releases added to ours."""

from collections.abc import Callable
from functools import cache
from typing import Any

from jinja2 import FileSystemLoader, Template, TemplateNotFound
from jinja2.environment import TemplateModule

from generator.bundled import BUNDLED

_OURS = FileSystemLoader(BUNDLED / "templates")


class CopiedModule(TemplateModule):
    """An imported macro file, which takes any macro that it lacks from our file of the same name."""

    _original: Callable[[], TemplateModule | None]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or (original := self._original()) is None:
            raise AttributeError(name)
        return getattr(original, name)


class CopiedTemplate(Template):
    """A template that is imported as a `CopiedModule`."""

    def make_module(self, *args: Any, **kwargs: Any) -> TemplateModule:
        @cache
        def original() -> TemplateModule | None:
            try:
                ours = _OURS.load(self.environment, self.name or "", self.globals)
            except TemplateNotFound:
                return None
            return TemplateModule(ours, ours.new_context(*args, **kwargs))

        module = CopiedModule(self, self.new_context(*args, **kwargs))
        module._original = original
        return module
