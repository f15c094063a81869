"""What an edition is: the documents that it needs, and the step that turns them into its files."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from generator.build.orders import Order
from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid, find_aids
from generator.problems import Problem

FOLDER = "publish"


class EditionFiles(NamedTuple):
    """An edition's files, by their paths from the output folder."""

    files: Mapping[str, bytes]
    notes: Mapping[str, str]  # what to say of a file or a folder
    faults: tuple[Problem, ...] = ()


class Edition(NamedTuple):
    about: str
    orders: Sequence[Order]  # editions share the work of those with equal paths
    finish: Callable[..., EditionFiles]  # given what each order made
    gm: bool = False  # whether it shows what players should not see


@dataclass
class Publisher:
    """What every edition is made with."""

    composer: Composer
    trim: str
    pool: Executor
    interior: str | None = None  # in place of the campaign's

    @cached_property
    def _aids(self) -> dict[str, Aid]:
        return self.composer.aids | find_aids(self.composer.folders, "editions")

    def aid(self, name: str) -> Aid:
        """Whatever its header says, a template is given no secrets here."""
        return self._aids[name]._replace(gm=False)
