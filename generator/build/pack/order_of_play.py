"""The order in which a session's handouts are handed over."""

from generator.model.campaign import Campaign
from generator.model.encounter import clue_handouts
from generator.model.session import Session


def handouts_in_play(campaign: Campaign, session: Session) -> tuple[str, ...]:
    """Each once: as its scenes and their clues call for them, then the session's others."""
    called: list[str] = []
    for scene in (campaign.encounters[id] for id in session.encounters):
        called += [*scene.handouts, *clue_handouts(scene)]
    return tuple(dict.fromkeys([*called, *session.handouts]))
