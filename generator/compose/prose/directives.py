"""The lines that begin with `:::`."""

from collections.abc import Callable

from markupsafe import Markup

from generator.compose.prose.draft import Draft
from generator.compose.prose.engine import Engine
from generator.model.campaign import Campaign

Macro = Callable[..., Markup]


class Directives:
    def __init__(self, campaign: Campaign, macro: Macro, engine: Engine, draft: Draft) -> None:
        self._engine, self._draft = engine, draft

    def read(self) -> None:
        self._engine.add_blocks(self._draft.root, self._draft.text, self._draft.text)
