"""Choosing the control that shows each key of a file in a form, and the options that it offers."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple, get_args, get_origin

from generator.app.choices import offered
from generator.app.views import wording
from generator.app.views.editing.edited_file import EditedFile
from generator.changes.forms.box_text import comment_note
from generator.changes.forms.boxes import Box, boxes_of
from generator.model.campaign import Campaign
from generator.model.item import Item, Picture, Prose
from generator.problems import Place, Refusal
from generator.sources.items import name_key
from generator.sources.records.scalars import YES_OR_NO
from generator.sources.register import Register
from generator.text.names import find, squeeze

ControlKind = Literal["line", "text", "choice", "heroes", "picture", "group", "elsewhere"]

# An adventure says these in its text, so they get boxes only where its front matter has them already.
_IN_AN_ADVENTURE = ("encounters", "handouts", "cast", "previously")


class Control(NamedTuple):
    """One control of a form, or a group of them, ready for the template."""

    kind: ControlKind
    box: Box
    words: str
    usual: str  # what an empty box stands for
    options: Mapping[str, str]  # each value with its label
    lines: range  # of the file
    inner: Sequence["Control"]

    @property
    def note(self) -> str:
        """A warning to show in place of the hint, while a comment in the box is not closed."""
        return comment_note(self.words)

    def holds(self, line: int) -> bool:
        """Return whether this control, or one within it, shows the given line of the file."""
        return any(each.holds(line) for each in self.inner) if self.inner else line in self.lines


def controls_of(campaign: Campaign, document: EditedFile, typed: Mapping[str, str]) -> list[Control]:
    """Return a control for each key of the file. Where `typed` has text for a box, that text is shown."""
    if not (keys := document.keys):
        return []

    def control(box: Box, within: object) -> Control:
        default = "" if box.field.is_required() else box.field.get_default(call_default_factory=True)
        usual = getattr(within, box.keys[-1], default)
        words, options = typed.get(box.name, box.words or ""), _options(campaign, box)
        kind = _kind(box, words)
        if kind == "choice":
            words = _chosen(box, words, options)
        if kind == "heroes":
            words = "\n".join(_hero_id(options, name) for name in words.splitlines() if name)
        if kind in ("choice", "heroes"):
            options |= {value: value for value in words.splitlines() if value not in options}
        lines = keys.lines(box.node) if box.node else range(0)
        inner = [control(each, usual) for each in box.inner]
        return Control(kind, box, words, _said(usual), options, lines, inner)

    boxes = [box for box in boxes_of(keys, document.model) if _is_shown(document, box)]
    return [control(box, campaign.rules if document.kind == "rules" else None) for box in boxes]


def _is_shown(document: EditedFile, box: Box) -> bool:
    """Return whether a key gets a box. It does not if it is changed in the text, or with Rename."""
    if not issubclass(document.model, Item):
        return True
    if box.name == name_key(document.model):  # or else Rename sees to it
        return not document.has_body and not (document.keys and document.keys.several)
    in_the_text = [document.model.body, *(_IN_AN_ADVENTURE if document.kind == "sessions" else ())]
    return not (document.has_body and box.name in in_the_text and not box.node)


def _kind(box: Box, words: str) -> ControlKind:
    """Return the kind of control that suits a box and the text in it."""
    kind = box.field.annotation
    if box.shape == "group" or box.words is None:
        return "group" if box.shape == "group" else "elsewhere"
    if box.name in ("characters", "to"):
        return "heroes"
    if get_origin(kind) is Literal or kind is bool or box.name == "theme":
        return "choice"
    if Picture in get_args(kind):
        return "picture"
    return "text" if box.shape != "words" or kind is Prose or "\n" in words else "line"


def _options(campaign: Campaign, box: Box) -> dict[str, str]:
    """Return the values that a box offers, each with its label."""
    if box.name in ("characters", "to"):
        return {id: hero.name for id, hero in campaign.characters.items()}
    kind, rules = box.field.annotation, campaign.rules
    values: Iterable[object] = {"challenge": rules.challenges, "rating": rules.foe_ratings}.get(
        box.keys[-1], box.field.examples or []
    )
    if box.name == "theme":
        values = offered(campaign.root)["theme"]
    elif get_origin(kind) is Literal or kind is bool:
        values = get_args(kind) or ["yes", "no"]
    return {str(value): wording.title(str(value)) for value in values}


def _chosen(box: Box, words: str, options: Mapping[str, str]) -> str:
    """Return the option that a file's words stand for, however they are spelt, or else the words."""
    if box.field.annotation is bool and squeeze(words) in YES_OR_NO:
        return _said(YES_OR_NO[squeeze(words)])
    return find(words, options) or words


def _hero_id(heroes: Mapping[str, str], typed: str) -> str:
    """Return the id of the hero that a name or an id stands for, or else the words as they are."""
    with suppress(Refusal):
        return Register(heroes, "hero").id_of(typed, Place())
    return typed


def _said(value: object) -> str:
    """Return a default value as the text that an empty box shows in grey."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return "\n".join(f"{key}: {said}" for key, each in value.items() if (said := _said(each)))
    if type(value) is tuple:
        return "\n".join(map(_said, value))
    return "" if value is None or hasattr(value, "model_dump") else str(value)
