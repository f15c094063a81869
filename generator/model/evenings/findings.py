"""Describing what a session holds, and warning of what it lacks."""

from generator.model.campaign import Campaign
from generator.model.session import Session
from generator.problems import Problem
from generator.text.phrases import counted, listed, quoted


def found_in(campaign: Campaign, session: Session) -> str:
    """Describe what a session holds, as in “5 scenes (170 minutes), 3 people, 2 foes, 3 clues and 1 handout”."""
    scenes = [campaign.encounters[id] for id in session.encounters]
    minutes = sum(scene.minutes or 0 for scene in scenes)
    people = {*session.cast, *(id for scene in scenes for id in scene.people)}
    counts = {
        "foe": len(campaign.cast(session)) - len(people),
        "clue": sum(len(scene.clues) for scene in scenes),
        "handout": len(session.handouts),
    }
    found = [counted(len(scenes), "scene") + (f" ({counted(minutes, 'minute')})" if minutes else "")]
    if people:
        found.append("1 person" if len(people) == 1 else f"{len(people)} people")
    return listed(found + [counted(number, noun) for noun, number in counts.items() if number])


def loose_ends(campaign: Campaign, session: Session) -> list[Problem]:
    """Return a warning if the session has no scenes, and one for each clue that leads to a scene in no session.

    A clue that names no known scene at all is reported when the campaign is read.
    """
    if not session.encounters:
        hint = "give each a heading such as “## Scene 1: The Docks” in its .md file, or list them under “encounters:”"
        return [session.place.problem("this session has no scenes", hint, warning=True)]
    played = {id for each in campaign.sessions.values() for id in each.encounters}
    return [
        clue.text.place.problem(
            f"this clue leads nowhere, as no session has {quoted(id)}",
            "list it under “encounters:”",
            warning=True,
        )
        for scene in session.encounters
        for clue in campaign.encounters[scene].clues
        for id in clue.leads_to
        if id not in played
    ]
