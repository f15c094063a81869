"""Putting the parts of a scene or a session in the order of their lines."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from generator.model.encounter import Encounter, clue_handouts
from generator.model.parts import Part
from generator.model.session import Session
from generator.sources.records.drafts import Draft

_LISTS = {"clues": "clues", "people": "with", "foes": "foes", "handouts": "handouts", "tracks": "tracks"}

AtLine = tuple[int, Part]


def scene_parts(encounter: Encounter, draft: Draft) -> tuple[Part, ...]:
    """Return a scene's prose, lists and keys as parts, in the order in which they are written."""
    found = list(_passages(encounter, draft))
    if encounter.text and "parts" not in draft:  # the body of a .md file has no line among the keys
        found.append((draft.lines.get("text", 0), Part("aloud", encounter.text)))
    with_clues = {Part("handouts", (id,)) for id in clue_handouts(encounter)}  # the clue lists those
    for key, kind in _LISTS.items():
        values = range(len(encounter.foes)) if key == "foes" else getattr(encounter, key)
        found += [(draft.at(key, n).line, Part(kind, (value,))) for n, value in enumerate(values)]
    found = [(line, part) for line, part in found if part.kind != "handouts" or part not in with_clues]
    if lines := [draft.lines[key] for key in ("challenge", "skills") if key in draft]:
        found.append((min(lines), Part("contest")))
    if any(value for _, value in encounter.perception):
        found.append((draft.at("perception").line, Part("perception")))
    found += [
        (draft.at(key).line, Part(key, value))
        for key in ("consequence", "secret")
        if (value := getattr(encounter, key))
    ]
    return tuple(_grouped(_in_order(found)))


def session_parts(session: Session, draft: Draft) -> tuple[Part, ...]:
    """Return a session's parts in order: the recap, the text, and then scenes from files of their own."""
    found = list(_passages(session, draft))
    placed = {part.value for _, part in found if part.kind == "scene"}
    return (
        *(Part(key, value) for key in ("previously", "secret") if (value := getattr(session, key))),
        *_in_order(found),
        *(Part("scene", id) for id in session.encounters if id not in placed),
    )


def _passages(item: Encounter | Session, draft: Draft) -> Iterator[AtLine]:
    """Yield the parts that the adventure's reader found or else, for a file of keys, the notes."""
    if "parts" in draft:
        yield from draft["parts"]
    elif item.notes:
        from generator.sources.adventure.lines import with_labels_apart

        yield item.notes.place.line, Part("notes", with_labels_apart(item.notes))


def _in_order(found: Iterable[AtLine]) -> list[Part]:
    """Return the parts sorted by their lines."""
    return [part for _, part in sorted(found, key=itemgetter(0))]


def _grouped(parts: list[Part]) -> Iterator[Part]:
    """Join neighbouring entries of one list, such as three clues, into one part."""
    for kind, run in groupby(parts, itemgetter(0)):
        if kind in _LISTS.values():
            yield Part(kind, tuple(value for part in run for value in part.value or ()))
        else:
            yield from run
