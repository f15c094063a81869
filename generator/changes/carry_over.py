"""Carrying a scene that was not played over into a later session."""

from collections.abc import Iterator

from generator.changes.edits.cast import overrides
from generator.changes.edits.keys import ItemKeys
from generator.changes.edits.whole_text import open_text
from generator.changes.play_marks import name_for
from generator.model.campaign import Campaign
from generator.model.encounter import Clue, Encounter, Foe
from generator.model.session import Session
from generator.sources.adventure.lines import AdventureText, as_the_gms
from generator.sources.adventure.outline import outline
from generator.sources.adventure.passages import passages_in
from generator.sources.adventure.sections import BOLD, Section
from generator.sources.foe_lines import DETAILS, foe_line
from generator.sources.markdown.comments import escaped
from generator.text.names import fold
from generator.text.phrases import quoted


def carry_over(campaign: Campaign, scene_id: str, source: Session, target: Session) -> dict[str, str]:
    """Return the new text of the file that must change for the target session to have this scene. Write nothing.

    A scene of an adventure is copied to the end of the target's scenes, where it can be rewritten to suit.
    The session that it came from stays as it was played. A scene with a file of its own is listed by its id.
    """
    scene, file = campaign.encounters[scene_id], target.place.file
    if fold(scene.title) in (fold(campaign.encounters[id].title) for id in target.encounters):
        message = f"{quoted(target.title)} has a scene called {quoted(scene.title)} already"
        raise target.place.refusal(message, "rename that scene first, if it is another one")
    text = open_text(campaign.root, file).text
    keys = ItemKeys(file, text)
    keys = ItemKeys(file, text, keys.position_at(target.place.line))
    home = open_text(campaign.root, scene.place.file).text
    found = outline(home)
    section = next((it for it in found.sections if it.kind == "scene" and it.line == scene.place.line), None)
    holds_documents = keys.is_markdown and not keys.several and not keys.node([(Session, "notes")])
    if not (section and holds_documents):
        listed = [id for id in target.encounters if campaign.encounters[id].place.file != file]
        return {file: keys.with_value([(Session, "encounters")], [*listed, scene_id])}
    body = "\n".join(_copied_lines(campaign, scene, section, home.split("\n"), found.document))
    return {file: _with_scene(text, scene, body.strip("\n"))}


def _with_scene(text: str, scene: Encounter, body: str) -> str:
    """Return the text with a new scene below its last one, numbered if that one is."""
    lines, sections = text.split("\n"), [each for each in outline(text).sections if each.head]
    last = next((each for each in reversed(sections) if each.kind == "scene"), None)
    above_the_rest = next(
        (each.line - 1 for each in sections if each.kind in ("handout", "after")), len(lines)
    )
    end = last.last_line if last else above_the_rest
    level = last.level if last and last.level < BOLD else 2
    number = f" {int(last.label) + 1}" if last and last.label.isdecimal() else ""
    time = f" ({scene.minutes} min)" if scene.minutes else ""
    heading = f"{'#' * level} Scene{number}: {escaped(scene.title)}{time}"
    pieces = ["\n".join(lines[:end]).rstrip("\n"), heading, body, "\n".join(lines[end:]).strip("\n")]
    return "\n\n".join(filter(None, pieces)) + "\n"


def _copied_lines(
    campaign: Campaign, scene: Encounter, section: Section, written: list[str], document: AdventureText
) -> Iterator[str]:
    """Yield a scene's lines as they are written, except for those that name other things.

    A name such as “Handout A” or “Scene 3” means something else in another document, so those lines are
    written afresh with full names. The footnotes and addresses that the scene cites follow it.
    """
    clues = {clue.text.place.line: clue for clue in scene.clues}
    names = {
        "people": [f"With: {campaign.foes[id].name}" for id in scene.people],
        "handouts": [
            f"Handout: {name_for(campaign.handouts, id, campaign.handouts)}" for id in scene.handouts
        ],
        "foes": [line for foe in scene.foes for line in _foe_lines(campaign, foe)],
        "id": [],
    }
    replaced: dict[int, list[str]] = {}
    for passage in passages_in(section):
        first = passage.written[0].number
        is_tactics = passage.key == "tactics" and "foes" not in names  # above every foe, it is only a note
        if (
            passage.key in ("people", "handouts", "foes", "id", "clues")
            or passage.role == "task"
            or is_tactics
        ):
            replaced |= {line.number: [] for line in passage.written}
            is_clue = passage.lines and first in clues
            replaced[first] = [_clue(campaign, clues[first])] if is_clue else names.pop(passage.key, [])
    for line in section.lines:
        yield from replaced.get(line.number, [written[line.number - 1]])
    yield from (line for lines in names.values() for line in lines)  # those whose headings stood in the scene
    yield from (line.text for line in document.cited_by(as_the_gms(section.lines)))


def _foe_lines(campaign: Campaign, foe: Foe) -> list[str]:
    """Return the lines that bring this foe on, with whatever the scene changes of them."""
    own = overrides(foe, campaign.foes)
    details = {key: own[key] for key in DETAILS if key in own}
    if "skills" in details:
        damage = {skill: f" ({amount} damage)" for skill, amount in foe.skill_damage.items()}
        details["skills"] = ", ".join(
            f"{it} {bonus:+}{damage.get(it, '')}" for it, bonus in foe.skills.items()
        )
    if foe.rated and not foe.id:
        details["rating"] = foe.rating
    tactics = [f"Tactics: {escaped(' '.join(foe.tactics.split()))}"] if "tactics" in own else []
    return [f"Foe: {foe_line(foe.name, details)}", *tactics]


def _clue(campaign: Campaign, clue: Clue) -> str:
    """Return a clue as an unticked task, with the full names of the scenes and handouts that it leads to."""
    scenes, handouts = campaign.encounters, campaign.handouts
    ends = [f"(leads to {name_for(scenes, id, scenes)})" for id in clue.leads_to]
    ends += [f"(leads to {name_for(handouts, id, handouts)})" for id in clue.handouts]
    return " ".join(["- [ ]", escaped(" ".join(clue.text.partition("\n\n")[0].split())), *ends])
