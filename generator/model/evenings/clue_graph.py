"""Which scenes of an evening lead to which, by way of their clues."""

from typing import NamedTuple

from generator.model.campaign import Campaign
from generator.model.encounter import Clue, Encounter
from generator.model.session import Session
from generator.problems import Problem
from generator.text.phrases import quoted


class Arrow(NamedTuple):
    """A clue that leads from one scene to another. Both are given by id."""

    source: str
    target: str
    clue: Clue


class ClueGraph(NamedTuple):
    """A session's scenes in running order, and the arrows between them."""

    scenes: list[Encounter]
    arrows: list[Arrow]


def clue_graph(campaign: Campaign, session: Session) -> ClueGraph:
    """Return the session's scenes, with an arrow for each clue that leads from one of them to another."""
    scenes = {id: campaign.encounters[id] for id in session.encounters if id in campaign.encounters}
    arrows = [
        Arrow(id, target, clue)
        for id, scene in scenes.items()
        for clue in scene.clues
        for target in clue.leads_to
        if target in scenes and target != id
    ]
    return ClueGraph(list(scenes.values()), arrows)


def unreached_scenes(campaign: Campaign, session: Session) -> list[Encounter]:
    """List the scenes after the first that no clue leads to. A session with no arrows at all has none."""
    scenes, arrows = clue_graph(campaign, session)
    reached = {arrow.target for arrow in arrows}
    return [scene for scene in scenes[1:] if scene.id not in reached] if arrows else []


def unreached_warnings(campaign: Campaign) -> list[Problem]:
    """Return a warning for each scene that no clue leads to, in the sessions whose clues lead to scenes."""
    return [
        scene.place.problem(
            f"no clue leads to {quoted(scene.title)}",
            f"end a clue of another scene with “(leads to {scene.title})”, unless you mean to spring this scene yourself",
            warning=True,
        )
        for session in campaign.sessions.values()
        for scene in unreached_scenes(campaign, session)
    ]
