"""This module says what a template may reach. Anything that is not allowed here is out of its reach."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from fractions import Fraction
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from jinja2.exceptions import SecurityError
from jinja2.runtime import Context, LoopContext, Macro, Undefined
from jinja2.utils import Cycler, Joiner, Namespace
from markupsafe import Markup

from generator.compose.markdown.setter import ProseSetter
from generator.compose.templates.compiler import Compiler
from generator.compose.templates.copies import CopiedModule, CopiedTemplate
from generator.model.campaign import Campaign
from generator.model.evenings import memory
from generator.model.evenings.evening import evening
from generator.model.heroes.hero import Hero
from generator.model.item import LocatedText
from generator.model.mistakes import require_all
from generator.model.scene import rated
from generator.rules.prerolls import Prerolls
from generator.rules.rulebook import Record

_PLAIN = (str, Markup, int, float, Fraction, tuple, list, set, range, dict, LoopContext, Cycler, Joiner)
_CHANGES_A_TABLE = frozenset({"clear", "pop", "popitem", "setdefault", "update"})
_OPEN = (Namespace, CopiedModule, SimpleNamespace)  # These hold only what was put there for templates.

# Of our own classes a template sees the fields and properties, and these names besides.
_HELPERS: dict[type, tuple[str, ...]] = {
    Hero: ("ability", "best_of", "best_in_contest", "in_a_fight"),
    Prerolls: ("tests", "contest", "consequences", "perception"),
    ProseSetter: ("chapter", "anchor", "blocks", "inline"),
    LocatedText: ("at", "place"),
    Macro: ("name", "arguments"),
    LoopContext: ("depth0",),
    Cycler: ("items",),
}
_CONTENTS = (
    "characters",
    "encounters",
    "foes",
    "sessions",
    "handouts",
    "chapters",
    "house_rules",
    "settings",
    "rules",
)


def contents_of(campaign: Campaign) -> SimpleNamespace:
    """Return what a template sees as `campaign`: its items, and the questions that it may ask about them.

    The campaign's folder stays hidden. Even a bound method would print that, so each question is a closure.
    """
    contents = {name: getattr(campaign, name) for name in _CONTENTS}

    def of_every_session(question: Callable[[Campaign], object]) -> object:
        require_all(campaign.sessions)
        return question(campaign)

    return SimpleNamespace(
        **contents,
        party=lambda session: campaign.party(session),
        cast=lambda session: campaign.cast(session),
        evening=lambda session: evening(campaign, session),
        rating_of=lambda foe: rated(foe.rating, campaign.rules.foe_ratings),
        loose_ends=lambda session: memory.loose_ends_before(campaign, session),
        last_played=lambda session: memory.last_played(campaign, session),
        last_seen=lambda session, foe: memory.last_seen(campaign, session, foe),
        changes_since=lambda session, foe: memory.changes_since(campaign, session, foe),
        whos_who=lambda: of_every_session(memory.whos_who),
        story_so_far=lambda: of_every_session(memory.story_so_far),
    )


def functions_of(module: ModuleType) -> SimpleNamespace:
    """Return the public functions and classes that a module defines, and nothing that it imports."""
    own = {name: value for name, value in vars(module).items() if not name.startswith("_")}
    return SimpleNamespace(
        **{n: v for n, v in own.items() if getattr(v, "__module__", "") == module.__name__}
    )


@cache
def allowed(kind: type) -> frozenset[str]:
    """Return the names of the attributes that a template may read on a value of this type."""
    names = {name for plain in _PLAIN if issubclass(kind, plain) for name in dir(plain)}
    names.update(name for owner, helpers in _HELPERS.items() if issubclass(kind, owner) for name in helpers)
    if issubclass(kind, tuple):
        names.update(getattr(kind, "_fields", ()))
    if kind.__module__.startswith("generator.") and kind is not Campaign:
        names.update(_data_of(kind))
    return frozenset(name for name in names if not name.startswith("_"))


def _data_of(kind: type) -> Iterator[str]:
    """Yield the names of the fields and properties of one of our own records."""
    if issubclass(kind, Record):
        yield from kind.model_fields
    elif is_dataclass(kind) and kind.__module__.startswith(("generator.model.", "generator.rules.")):
        yield from (field.name for field in fields(kind))
    elif not issubclass(kind, tuple):
        return
    for owner in kind.__mro__:
        if owner.__module__.startswith("generator."):
            yield from (
                n for n, value in vars(owner).items() if isinstance(value, property | cached_property)
            )


class Sandbox(Compiler):
    """The Jinja environment that runs templates.

    A template may change the lists and tables that it makes, but none that lies within `shared`.
    """

    template_class = CopiedTemplate

    def __init__(self, folders: Sequence[Path], shared: tuple[object, ...]) -> None:
        super().__init__(folders)
        self._shared = shared

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Return an attribute or an entry of a value, if a template may read it, and otherwise Undefined."""
        kind: type = type(obj)
        if attribute not in allowed(kind) and not (kind in _OPEN and _holds(obj, attribute)):
            try:
                return obj[attribute]
            except (TypeError, LookupError):
                return self._missing(obj, kind, attribute)
        value = getattr(obj, attribute)
        if attribute in ("format", "format_map"):
            return self.wrap_str_format(value) or value
        if attribute in _CHANGES_A_TABLE and isinstance(obj, dict) and id(obj) in self._tables:
            raise SecurityError("a template cannot change the campaign, only a .copy() of its tables")
        return list(value) if kind is Hero and type(value) is list else value

    def getitem(self, obj: Any, argument: Any) -> Any:
        try:
            return obj[argument]
        except (TypeError, LookupError):
            if isinstance(argument, str):
                return self.getattr(obj, str(argument))
            return self.undefined(obj=obj, name=argument)

    def call(self, context: Context, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        """Call a function for a template. Whatever a template can reach, it may call."""
        return context.call(function, *args, **kwargs)

    def namespace(self, value: object) -> Namespace:
        """Return the value if it is a namespace(), and refuse any other as the target of `set a.b`."""
        if not isinstance(value, Namespace):
            raise SecurityError("only a namespace() can be given a value with a dot")
        return value

    def _missing(self, obj: object, kind: type, name: str) -> Undefined:
        """Return the Undefined for a missing name, with a message that lists the names that there are."""
        if isinstance(obj, Record | SimpleNamespace | Hero):
            known = vars(obj) if isinstance(obj, SimpleNamespace) else allowed(kind)
            return self.undefined(f"there is no “{name}” here, only {', '.join(sorted(known))}", obj, name)
        if kind is CopiedModule:
            return self.undefined(f"the imported file has nothing called “{name}”", obj, name)
        if names := getattr(kind, "_fields", ()):
            return self.undefined(f"there is no “{name}” here, only {', '.join(names)}", obj, name)
        return self.undefined(obj=obj, name=name)

    @cached_property
    def _tables(self) -> set[int]:
        return set(_table_ids(self._shared))


def _holds(obj: object, name: str) -> bool:
    return not name.startswith("_") and hasattr(obj, name)


def _table_ids(value: object) -> Iterator[int]:
    """Yield the id of every mapping within a value, however deep it lies."""
    if isinstance(value, Mapping):
        yield id(value)
        value = tuple(value.values())
    elif isinstance(value, Record | Campaign):
        value = tuple(vars(value).values())
    for inner in value if isinstance(value, tuple) else ():
        if not isinstance(inner, str | int):
            yield from _table_ids(inner)
