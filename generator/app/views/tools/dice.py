"""The Dice screen gives the exact odds of a test or a contest, and rolls it. It changes no file."""

from starlette.responses import Response

from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields, fragment, page
from generator.model.campaign import Campaign
from generator.model.heroes.hero import Hero
from generator.problems import Place
from generator.rolling import chances, throws
from generator.rolling.attempt import DIFFICULT, Attempt, under_conditions, with_skill
from generator.sources.loader import pick
from generator.text.numbers import whole_number

_LARGEST = 1000  # a bonus or a modifier, either way


def dice(app: AppState, request: RequestFields) -> Response:
    """Show the form for one hero's skills, or for a bare bonus."""
    reading = app.read()
    character = reading.campaign.characters.get(request["hero"])
    skills = _skills_of(Hero(reading.campaign.rules, character)) if character else {}
    return page(app, reading, "tools/dice", hero=character, skills=skills)


def odds(app: AppState, request: RequestFields) -> Reply:
    """Answer with the working and the chart for the attempt that the form describes."""
    tried = _attempt(app.read().campaign, request)
    chance = chances.percent(chances.chance_of(tried, tried.hero_points))
    html = fragment(
        "tools/odds", tried=tried, chance=chance, working=chances.working(tried), bars=chances.bars(tried)
    )
    return Reply(more={"html": html})


def roll(app: AppState, request: RequestFields) -> Reply:
    """Roll the attempt that the form describes, and answer with how it went."""
    rolled = throws.roll(_attempt(app.read().campaign, request), request["seed"].strip() or None)
    return Reply(
        more={"heading": rolled.tried.heading(), "lines": list(rolled.lines()), "success": rolled.is_success}
    )


def _skills_of(hero: Hero) -> dict[str, Attempt]:
    """Return all that a hero can roll, by the word that names it."""
    attributes = [attribute for attribute, bonus in hero.natural.items() if bonus is not None]
    words = [
        *(ability.name for ability in hero.abilities),
        *(f"natural {each}" for each in attributes),
        DIFFICULT,
    ]
    return {word: with_skill(hero, word) for word in words}


def _attempt(campaign: Campaign, request: RequestFields) -> Attempt:
    if request["hero"]:
        hero = Hero(campaign.rules, pick(campaign.characters, request["hero"], "hero"))
        base = with_skill(hero, request["skill"])
    else:
        base = Attempt(campaign.rules, _signed(request, "bonus"))
    points = request.number("points", _LARGEST)
    return under_conditions(base, _signed(request, "modifier"), request["against"].strip() or None, points)


def _signed(request: RequestFields, name: str) -> int:
    with Place().refusing(f"the {name}"):
        return whole_number(request[name].strip() or "0", -_LARGEST, _LARGEST)


VIEWS = {"dice": dice}
ACTIONS = {"odds": odds, "roll": roll}
