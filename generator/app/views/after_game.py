"""The After the game screen, where the GM records what happened at the table and awards the party."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from starlette.responses import Response

from generator.app.loaded_campaign import LoadedCampaign
from generator.app.state import AppState
from generator.app.views.editing.edited_file import EditedFile
from generator.app.views.editing.typed_forms import FormState, TypedForm, save_form, show_form
from generator.app.views.replies import Reply, RequestFields
from generator.changes.carry_over import carry_over
from generator.changes.edits.whole_text import open_text, save_text
from generator.changes.forms.play import PlayForm
from generator.changes.play_marks import with_play
from generator.changes.starters import new_item
from generator.changes.versions import Cause
from generator.files import locked
from generator.ledger.awards import who_was_there
from generator.ledger.payments import Payments
from generator.model.campaign import Campaign
from generator.model.evenings.memory import LooseEnds, loose_ends_before
from generator.model.heroes.character import Character
from generator.model.mistakes import mistakes_of
from generator.model.play import STATUSES
from generator.model.session import Session
from generator.problems import Place, Refusal
from generator.sources.loader import pick
from generator.sources.markdown.comments import escaped
from generator.sources.markdown.headings import without_markup
from generator.text.names import fold
from generator.text.phrases import quoted


class AwardStanding(NamedTuple):
    """How far a session has been paid."""

    paid: list[Character]
    due: list[Character]  # those who were there, and have had no cover for it
    paid_though_absent: list[Character]
    old_title: str  # the title that it was paid under, if it now has another
    copied_from: Session | None


def show(app: AppState, request: RequestFields) -> Response:
    """Show the screen for the session that the address names."""
    return show_form(app, request, _screen)


def save(app: AppState, request: RequestFields) -> Reply:
    """Write the screen's ticks and notes into the session's file."""
    return save_form(app, request, partial(_edited, app, request), _screen, merges_by_itself=True)


def clear(app: AppState, request: RequestFields) -> Reply:
    """Take the whole record of play out of a session's file, as when it was copied from another session."""
    with locked(app.root):
        reading, document = app.read(), _document(app, request)
        text = with_play(reading.campaign, _session(reading, document), document.text, None)
        save_text(app.root, document.file, text, Cause.PLAYED)
    return Reply("The marks are cleared. The text that had them is under Versions.")


def carry(app: AppState, request: RequestFields) -> Reply:
    """Copy a scene that was not played into the next session, and start that session if there is none."""
    with locked(app.root):
        reading, document = app.read(), _document(app, request)
        source = _session(reading, document)
        scene = pick(reading.campaign.encounters, request["scene"], "scene")
        if not _next_session(reading.campaign, source):
            title = f"Sequel to {source.title}"
            save_text(app.root, new_item(app.root, "session", title), f"# {escaped(title)}\n", Cause.PLAYED)
            reading = app.read()
        target = _next_session(reading.campaign, source)
        if not target:
            raise Place().refusal("there is no later session", "add one under Sessions")
        _require_sound(reading, target.place.file)
        for file, text in carry_over(reading.campaign, scene.id, source, target).items():
            save_text(app.root, file, text, Cause.PLAYED)
    return Reply(f"{quoted(scene.title)} is now a scene of {quoted(target.title)} too.")


def _document(app: AppState, request: RequestFields) -> EditedFile:
    return EditedFile.of(request, open_text(app.root, request["file"]).text)


def _require_sound(reading: LoadedCampaign, file: str) -> None:
    """Refuse with the mistakes that stop the session in this file, if there are any."""
    if mistakes := mistakes_of(item for item in reading.stopped if item.file == file):
        raise Refusal(*mistakes)


def _session(reading: LoadedCampaign, document: EditedFile) -> Session:
    """Return the session that a file holds, or refuse if it holds none that can be used."""
    _require_sound(reading, document.file)
    session = document.item(reading.campaign)
    if not isinstance(session, Session):
        raise Place(document.file).refusal("holds no session", "choose one under Sessions")
    return session


def _edited(app: AppState, request: RequestFields, text: str, typed: TypedForm) -> str:
    """Return the file's present text with the form's changes put in."""
    if not typed.changed:
        return text
    reading = app.read()
    form = PlayForm(reading.campaign, _session(reading, EditedFile.of(request, text)), text)
    return form.with_form(typed.fields, typed.changed, has_moved_on=typed.original not in (None, text))


def _screen(reading: LoadedCampaign, request: RequestFields, state: FormState) -> dict[str, Any]:
    """Return the variables for the template of the After the game screen."""
    campaign, session = reading.campaign, _session(reading, state.document)
    following = _next_session(campaign, session)
    return {
        "template": "after_game",
        "form": PlayForm(campaign, session, state.document.text),
        "posted": state.posted,
        "unsaved": state.typed.changed if state.typed and state.is_unsaved else (),
        "statuses": STATUSES,
        "without_markup": without_markup,
        "award": _award_standing(campaign, session),
        "loose_ends": _loose_ends_after(reading, session),
        "following": following,
        "carried": _scenes_also_in(campaign, session, following),
    }


def _next_session(campaign: Campaign, session: Session) -> Session | None:
    """Return the first session after this one that has not been played."""
    ids = list(campaign.sessions)
    later = (campaign.sessions[id] for id in ids[ids.index(session.id) + 1 :])
    return next((each for each in later if not each.played), None)


def _scenes_also_in(campaign: Campaign, session: Session, other: Session | None) -> set[str]:
    """Return the ids of the session's scenes whose titles another session has too."""
    theirs = other.encounters if other else ()
    titles = {fold(campaign.encounters[id].title) for id in theirs if id in campaign.encounters}
    return {id for id in session.encounters if fold(campaign.encounters[id].title) in titles}


def _loose_ends_after(reading: LoadedCampaign, session: Session) -> LooseEnds:
    """Return the loose ends that an empty session would open with, if it came straight after this one."""
    campaign, stopped_files = reading.campaign, {item.file for item in reading.stopped}
    sound = [each for each in campaign.sessions.values() if each.place.file not in stopped_files]
    so_far, empty = {each.id: each for each in sound[: sound.index(session) + 1]}, Session(title="")
    return loose_ends_before(replace(campaign, sessions={**so_far, empty.id: empty}), empty)


def _award_standing(campaign: Campaign, session: Session) -> AwardStanding:
    payments = Payments(campaign.characters.values(), campaign.sessions)
    earlier = payments.standing(session, ()).paid
    paid = payments.holders(earlier)
    there = who_was_there(campaign, payments, session, earlier)
    was_retitled = bool(earlier) and not earlier[0].has_title(session.title)
    return AwardStanding(
        paid,
        due=[hero for hero in there if hero not in paid],
        paid_though_absent=[hero for hero in paid if hero not in there],
        old_title=earlier[0].title if was_retitled else "",
        copied_from=payments.copied_from(session),
    )


VIEWS = {"after-game": show}
ACTIONS = {"after-game": save, "clear-play": clear, "carry-over": carry}
