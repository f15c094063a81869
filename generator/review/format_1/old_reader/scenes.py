"""The passages of a scene, and of the session's own text."""

from collections.abc import Iterator

from generator.model.encounter import Encounter
from generator.model.session import Session
from generator.review.format_1.old_reader.asides import without_asides
from generator.review.format_1.old_reader.lines import TextLine, labelled
from generator.review.format_1.old_reader.passages import Passage, keys_of, passages
from generator.sources.adventure.keys import notice_key
from generator.sources.adventure.titles import minutes_in

SESSION_KEY_OF = keys_of(Session, {"characters": "heroes", "text": "read aloud"}, but=("exploits",))
_KEY_OF = keys_of(
    Encounter,
    {
        "text": "read aloud, read out, boxed text",
        "skills": "skill",
        "perception": "notice",
        "consequence": "consequences, consequence 6, consequence (6)",
    },
)


def scene_passages(lines: list[TextLine]) -> Iterator[Passage]:
    """Yield a scene's passages, with the GM's asides taken out of the text to read aloud."""
    for key, run in passages(lines, _key_of, as_scene=True):
        if key == "text":
            yield from without_asides(run)
        elif key == "perception":  # an entry of a list under “Perception:”
            label = labelled(run[0])
            level = label and notice_key(f"notice {label.label}")
            yield (
                Passage(level, [run[0].with_text(label.value), *run[1:]])
                if label and level
                else Passage("notes", run)
            )
        else:
            yield Passage(key, run)


def note_passages(lines: list[TextLine]) -> Iterator[Passage]:
    """Yield the passages of the session's own text, in which only “Read aloud:” is a key."""
    return passages(lines, lambda *label: "text" if SESSION_KEY_OF(*label) == "text" else None, as_scene=True)


def recap_passages(lines: list[TextLine]) -> Iterator[Passage]:
    """Yield the passages under “Previously”, where all prose was the recap unless it was labelled as the GM's."""

    def key_of(label: str, value: str) -> str | None:
        return "secret" if SESSION_KEY_OF(label, value) in ("secret", "notes") else None

    for key, run in passages(lines, key_of, as_scene=True):
        yield Passage("text" if key == "notes" else key, run)


def _key_of(label: str, value: str) -> str | None:
    """Return the scene's key that a label set in format 1, or None."""
    if level := notice_key(label):
        return level
    if label.lower() in ("time", "length", "duration") and minutes_in(value):
        return "minutes"
    key = _KEY_OF(label, value)
    return None if key == "perception" and value else key
