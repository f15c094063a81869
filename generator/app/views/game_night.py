"""The Game night screen: a session's files, whole or in part, and a download for each player."""

from pathlib import Path
from typing import Any, NamedTuple, get_args

from starlette.responses import Response

from generator.app.live_updates import saved_as
from generator.app.loaded_campaign import LoadedCampaign
from generator.app.own_process import in_own_process
from generator.app.previews.pack_parts import part_of
from generator.app.previews.printable_files import is_packed
from generator.app.state import AppState
from generator.app.views.publishing import Download, as_download
from generator.app.views.replies import Reply, RequestFields, fragment
from generator.build.load import read_campaign, with_settings
from generator.build.orders import Order
from generator.build.pack.downloads import PackPart, earlier_nights, forget_download, latest_downloads
from generator.build.pack.sending import Parcel, parcels
from generator.build.workers import InProcess
from generator.compose.composer import Composer
from generator.model.campaign import Campaign
from generator.model.item import Item
from generator.problems import Place
from generator.sources.loader import pick
from generator.text.slugs import file_name, slug


class LaterHandout(NamedTuple):
    """A handout to keep back until its moment in play."""

    name: str  # the GM's name for it
    heroes: list[str]  # the names of those who get it
    download: Download


class FilesToSend(NamedTuple):
    """All the downloads of one night: one for each player, and one for each handout to keep back."""

    by_hero: list[tuple[str, list[str], Download]]  # each hero's name, what they get, and their download
    later: list[LaterHandout]


def night_names(
    reading: LoadedCampaign, request: RequestFields, session: Item | None, shown: list[Order]
) -> dict[str, Any]:
    """Return the variables that the Game night template needs, beyond those of every editing screen."""
    campaign, files = reading.campaign, [order for order in shown if is_packed(order)]
    printed = latest_downloads(campaign.root, session.id) if session else {}
    has_earlier = bool(session and earlier_nights(campaign, session.id))
    offered: dict[PackPart, bool] = {"new": has_earlier, "changed": bool(printed)}
    part = next((each for each in get_args(PackPart) if each == request["print"] and offered[each]), None)
    return {
        "template": "night",
        "offered_parts": offered,
        "part": part,
        "pack": [part_of(order, part) for order in files] if part else files,
        "printed": printed,
    }


def forget(app: AppState, request: RequestFields) -> Reply:
    """Forget the last time that one file of a session's pack was printed."""
    forget_download(app.root, request["session"], request["name"])
    app.requests.ask_rebuild()
    return Reply()


def to_send(app: AppState, request: RequestFields) -> Reply:
    """Make a session's files to send, and answer with a dialog that offers each player's download."""
    made = in_own_process(_make, app.root, app.requests.choices, request["session"])
    downloads = [*(download for *_, download in made.by_hero), *(each.download for each in made.later)]
    return Reply(dialog=fragment("sending", made=made, ticket=app.hold(downloads)))


def send_file(app: AppState, request: RequestFields) -> Response:
    """Give the browser one of the downloads that the dialog offers."""
    held, number = app.held.get(request["ticket"]), request.number("number")
    if not isinstance(held, list) or number >= len(held):
        raise Place().refusal("these files are no longer ready", "click “Files to send” again")
    return Response(held[number].data, 200, saved_as(held[number].name), "application/octet-stream")


def _make(root: Path, choices: dict[str, str | None], session_name: str) -> FilesToSend:
    """Make the files to send for the named session, and sort them into downloads."""
    campaign = with_settings(read_campaign(root), **choices)
    made = parcels(Composer(campaign), pick(campaign.sessions, session_name, "session"), InProcess())
    if not made:
        raise Place().refusal("there is nobody to send anything to", "add a hero first, under Heroes")
    by_hero = []
    for hero in {parcel.hero.id: parcel.hero for parcel in made}.values():
        own = [parcel for parcel in made if parcel.hero.id == hero.id and not parcel.later]
        contents = [_gm_name(campaign, parcel) for parcel in own]
        files = {parcel.name: parcel.data for parcel in own}
        by_hero.append((hero.name, list(dict.fromkeys(contents)), as_download("", _stem(hero.name), files)))
    later_ids = dict.fromkeys(parcel.handout for parcel in made if parcel.later)
    return FilesToSend(by_hero, [_later_handout(campaign, id, made) for id in later_ids])


def _later_handout(campaign: Campaign, id: str, made: list[Parcel]) -> LaterHandout:
    """Offer a handout once, since every hero who gets it gets the same pictures."""
    copies, handout = [parcel for parcel in made if parcel.handout == id], campaign.handouts[id]
    pictures = [parcel.data for parcel in copies if parcel.hero.id == copies[0].hero.id]
    stem = _stem(handout.title or handout.style)
    files = {
        f"{stem}-{number}.png" if number > 1 else f"{stem}.png": data
        for number, data in enumerate(pictures, 1)
    }
    heroes = list(dict.fromkeys(parcel.hero.name for parcel in copies))
    return LaterHandout(handout.gm_name, heroes, as_download("", stem, files))


def _gm_name(campaign: Campaign, parcel: Parcel) -> str:
    """Return what the GM calls a file that is being sent."""
    return campaign.handouts[parcel.handout].gm_name if parcel.handout else "Their sheet"


def _stem(public_name: str) -> str:
    """Turn a name that players may see into the name of a file, without its ending."""
    return file_name(slug(public_name))


VIEWS = {"sent": send_file}
ACTIONS = {"send": to_send, "forget-download": forget}
