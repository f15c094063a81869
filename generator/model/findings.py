"""What a session was found to hold, and what it lacks."""

from generator.model.campaign import Campaign
from generator.model.session import Session
from generator.problems import Problem
from generator.text.phrases import counted, listed, quoted


def found_in(campaign: Campaign, session: Session) -> str:
    """Such as “5 scenes (170 minutes), 3 people, 2 foes, 3 clues and 1 handout”."""
    scenes = [campaign.encounters[id] for id in session.encounters]
    minutes = sum(scene.minutes or 0 for scene in scenes)
    people = {*session.cast, *(id for scene in scenes for id in scene.people)}
    counts = {
        "foe": len(campaign.cast(session)) - len(people),
        "clue": sum(len(scene.clues) for scene in scenes),
        "handout": len(session.handouts),
    }
    found = [counted(len(scenes), "scene") + f" ({counted(minutes, 'minute')})" * bool(minutes)]
    found += [f"{len(people)} {'person' if len(people) == 1 else 'people'}"] * bool(people)
    return listed(found + [counted(number, noun) for noun, number in counts.items() if number])


def loose_ends(campaign: Campaign, session: Session) -> list[Problem]:
    """A clue that names no known scene is among the campaign's own warnings."""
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
