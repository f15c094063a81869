"""The order in which a session's handouts are handed over."""

from generator.model.campaign import Campaign
from generator.model.encounter import clue_handouts
from generator.model.session import Session


def handouts_in_play(campaign: Campaign, session: Session) -> tuple[str, ...]:
    """Return the ids of the handouts in the order that scenes and clues call for them, and then the rest."""
    called: list[str] = []
    for scene in (campaign.encounters[id] for id in session.encounters):
        called += [*scene.handouts, *clue_handouts(scene)]
    return tuple(dict.fromkeys([*called, *session.handouts]))


def opening_handouts(campaign: Campaign, session: Session) -> set[str]:
    """Return the ids of the handouts that the first scene gives out without a clue having to be found."""
    if not session.encounters:
        return set()
    first = campaign.encounters[session.encounters[0]]
    return set(first.handouts) - set(clue_handouts(first))
