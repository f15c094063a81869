"""Finding what a returned form is to be compared with: the form as it was made, or as it was last imported.

A player may go on using one form, so only what is new since its last import counts. Two copies of a form
look alike, so a return is taken to follow an earlier one only if it still has all of that one's spending.
"""

from collections.abc import Sequence
from typing import NamedTuple

from generator.form_record import Values
from generator.ledger.history import points
from generator.ledger.imports import checksum
from generator.model.heroes.character import TOTALS, Change
from generator.model.heroes.form_fields import is_dot
from generator.model.item import Prose
from generator.sources.forms.returned_form import ReturnedForm
from generator.sources.forms.sheet import typed_text

_TICKS = {True: "ticked", False: "clear"}


class Baseline(NamedTuple):
    """The state of a form that its return is compared with."""

    fields: Values
    moved: dict[str, int | None]  # what the history has added to each total since; None if that is unknown
    earlier: Change | None = None  # the import that it stands on
    lacking: Change | None = None  # an import of this form, some of whose changes this copy does not have
    unrecorded: bool = False  # whether the first release, whose imports are in no history, may have read it


def form_id(form: ReturnedForm) -> str:
    """Return a checksum that is the same for every copy of one form, however it is filled in."""
    return checksum([form.facts, form.made])


def filled(form: ReturnedForm) -> dict[str, Prose]:
    """Return the fields that the player has changed, each with its new value as text for the hero's history."""
    return {name: now for name, made in form.made.items() if (now := _text(form.now[name])) != _text(made)}


def baseline(form: ReturnedForm, history: Sequence[Change], saved: int) -> Baseline:
    """Return the state to compare a returned form with, found from the hero's history.

    The first `saved` entries are on disk. Any after them come from this same import, whose files are in no
    known order.
    """
    id, now = form_id(form), filled(form)
    returns = [at for at in reversed(range(len(history))) if history[at].form == id]
    same = [at for at in returns if history[at].filled == now]
    followed = same or [at for at in returns if set(filter(_is_spending, history[at].filled)) <= now.keys()]
    if not followed:
        lacking = history[returns[0]] if returns else None
        unrecorded = _fact(form, "history_experience") is None
        return Baseline(form.made, _moved_since_made(form, history), None, lacking, unrecorded)
    earlier = history[at := followed[0]]
    kept = dict(earlier.filled)
    if not same and at >= saved:
        kept = {name: text for name, text in kept.items() if _is_spending(name) or now.get(name) == text}
    elif not kept.items() & now.items():  # with nothing in common, it may be a fresh copy
        kept = {name: text for name, text in kept.items() if name in now}
    fields = {name: _field(kept[name], made) if name in kept else made for name, made in form.made.items()}
    moved: dict[str, int | None] = {total: points(history[at + 1 :], total) for total in TOTALS}
    lacks = at < saved and kept != earlier.filled
    return Baseline(fields, moved, earlier, earlier if lacks else None)


def _moved_since_made(form: ReturnedForm, history: Sequence[Change]) -> dict[str, int | None]:
    """Return what the history has added to each total since the form was made, or None where that is unknown.

    A form records what the history then added up to. An early form records only how long it was.
    """
    length, moved = _fact(form, "history") or 0, dict[str, int | None]()
    for total in TOTALS:
        if (then := _fact(form, f"history_{total}")) is not None:
            moved[total] = points(history, total) - then
        else:
            moved[total] = points(history[length:], total) if length <= len(history) else None
    return moved


def _fact(form: ReturnedForm, name: str) -> int | None:
    """Return a number that the form recorded when it was made, or None if it did not record it."""
    try:
        return int(form.facts[name])
    except (KeyError, ValueError, TypeError):
        return None


def _is_spending(name: str) -> bool:
    """Return whether a field holds a total or a dot."""
    return name in TOTALS or is_dot(name)


def _text(value: str | bool) -> Prose:
    """Return a field's value as the text that a history keeps."""
    return Prose(_TICKS[value]) if isinstance(value, bool) else typed_text(value)


def _field(text: str, made: str | bool) -> str | bool:
    """Return the value of a field from a history's text. `made` shows whether the field is a tick."""
    return text == _TICKS[True] if isinstance(made, bool) else text
