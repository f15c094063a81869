"""What a returned form is compared with: the form as it was made, or as it was last imported.

A player may go on using one form, so only what is new since its last import counts. Two copies of a form
cannot be told apart by a mark, so a return follows an earlier one only if it keeps all that one's spending.
"""

from collections.abc import Sequence
from typing import NamedTuple

from generator.form_record import Values
from generator.ledger.history import points
from generator.ledger.imports import checksum
from generator.model.character import TOTALS, Change
from generator.model.form_fields import is_dot
from generator.model.item import Prose
from generator.sources.forms.returned_form import ReturnedForm
from generator.sources.forms.sheet import typed_text

_TICKS = {True: "ticked", False: "clear"}


class Baseline(NamedTuple):
    fields: Values
    moved: dict[str, int | None]  # what the history has added to each total since; None if that is unknown
    earlier: Change | None = None  # the import that it stands on
    lacking: Change | None = None  # an import of this form, some of whose changes this copy does not have
    unrecorded: bool = False  # whether the first release, whose imports are in no history, may have read it


def form_id(form: ReturnedForm) -> str:
    return checksum([form.facts, form.made])


def filled(form: ReturnedForm) -> dict[str, Prose]:
    """The fields that the player has changed, as a history keeps them."""
    return {name: now for name, made in form.made.items() if (now := _text(form.now[name])) != _text(made)}


def baseline(form: ReturnedForm, history: Sequence[Change], saved: int) -> Baseline:
    """Entries after the first `saved` come from this same import, whose files are in no known order."""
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
    """A form knows what the history added up to, or else only how long it was."""
    length, moved = _fact(form, "history") or 0, dict[str, int | None]()
    for total in TOTALS:
        if (then := _fact(form, f"history_{total}")) is not None:
            moved[total] = points(history, total) - then
        else:
            moved[total] = points(history[length:], total) if length <= len(history) else None
    return moved


def _fact(form: ReturnedForm, name: str) -> int | None:
    try:
        return int(form.facts[name])
    except (KeyError, ValueError, TypeError):
        return None


def _is_spending(name: str) -> bool:
    return name in TOTALS or is_dot(name)


def _text(value: str | bool) -> Prose:
    return Prose(_TICKS[value]) if isinstance(value, bool) else typed_text(value)


def _field(text: str, made: str | bool) -> str | bool:
    return text == _TICKS[True] if isinstance(made, bool) else text
