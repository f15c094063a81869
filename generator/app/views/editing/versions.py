"""The screens that show an item's earlier versions and the deleted items, and the buttons that restore them."""

from functools import partial
from typing import NamedTuple

from starlette.responses import Response

from generator.app.problem_list import gathered
from generator.app.state import AppState
from generator.app.views.editing.edited_file import EditedFile, kind_of
from generator.app.views.replies import Reply, RequestFields, address, day_and_time, page
from generator.changes.edits.whole_text import open_text
from generator.changes.forms.boxes import file_of
from generator.changes.versions import Cause, restoring
from generator.changes.versions.differences import differences, words_only_in
from generator.changes.versions.kept_items import KeptItem, deleted_items, item_at, items_in, versions_of
from generator.changes.versions.outside_changes import keep_outside_change
from generator.changes.versions.overwritten import answer_lost_typing
from generator.changes.versions.store import FileHistory, histories
from generator.files import locked
from generator.ledger.restoring import with_earnings_kept
from generator.model.settings import FORMAT
from generator.problems import Place, Problem
from generator.review.format_1.upgrade import marked_text
from generator.sources.kinds import KINDS
from generator.sources.source import MARKDOWN
from generator.text.phrases import counted, quoted

_CAUSES = {
    Cause.EDIT: "While you were writing",
    Cause.CUT: "Before a passage was cut",
    Cause.OUTSIDE: "Before a change outside the app",
    Cause.OVERWRITTEN: "As it was saved here, before a change outside the app",
    Cause.CLASH: "The side of a clash that was not kept",
    Cause.IMPORT: "Before an import",
    Cause.REVIEW: "Before a review",
    Cause.LEDGER: "Before an award, a purchase or an undo",
    Cause.PLAYED: "Before the game was recorded",
    Cause.RENAME: "Before it was renamed",
    Cause.REORDER: "Before it was moved",
    Cause.REFERENCE: "Before something that it names was renamed or deleted",
    Cause.UPGRADE: "Before the campaign was upgraded",
    Cause.RESTORE: "Before another version was restored",
    Cause.DELETED: "Before an item in its file was deleted",
    Cause.EARLIER_RELEASE: "Kept by an earlier release",
}
_NOUNS = {"characters": "Hero", "encounters": "Scene", "campaign": "Settings", "rules": "Rules", "": "File"}
_MOST_RECENT = 12


class Row(NamedTuple):
    """One line in a list of versions or items."""

    title: str
    details: list[str]
    address: str
    kept: KeptItem | None = None


def show(app: AppState, request: RequestFields) -> Response:
    """Show the versions of the item that the address names, or the deleted items if it names none."""
    return _show_item(app, request) if request["file"] else _show_deleted(app, request)


def _show_item(app: AppState, request: RequestFields) -> Response:
    """Show one item's versions, and what restoring the chosen one would change."""
    reading, opened = app.read(), open_text(app.root, request["file"])
    keep_outside_change(app.root, request["file"])
    document = EditedFile.of(request, opened.text)
    present = item_at(document.file, opened.text, document.position).text
    here = {"file": document.file, "item": request["item"], "view": request["view"]}
    rows = [
        Row(
            day_and_time(kept.version.when),
            [_CAUSES[kept.version.cause], _difference_in_words(kept.item.text, present)],
            address("versions", **here, version=kept.version.id),
            kept,
        )
        for kept in versions_of(app.root, document.file, document.position)
    ]
    chosen = next((row for row in rows if row.kept and row.kept.version.id == request["version"]), None)
    chosen = chosen or next(iter(rows), None)
    restored, obstacles = opened.text, list[Problem]()
    if chosen and chosen.kept:
        keep_earnings = partial(with_earnings_kept, reading.campaign)
        with gathered(obstacles):
            restored = restoring.restored_text(
                opened.text, _in_present_format(app, chosen.kept), document.position, keep_earnings
            )
    return page(
        app,
        reading,
        "versions",
        document=document,
        item=document.item(reading.campaign),
        request=request,
        revision=opened.revision,
        rows=rows,
        chosen=chosen,
        differences=differences(opened.text, restored),
        can_restore=restored != opened.text,
        obstacles=obstacles,
    )


def _show_deleted(app: AppState, request: RequestFields) -> Response:
    """Show the deleted items, with the text of the chosen one."""
    rows = [
        Row(
            kept.item.name,
            [f"{_noun(kept.version.file)} · {day_and_time(kept.version.when)}"],
            address("versions", kept=_ticket(kept)),
            kept,
        )
        for kept in deleted_items(app.root)
    ]
    chosen = next((row for row in rows if row.kept and _ticket(row.kept) == request["kept"]), None)
    chosen = chosen or next(iter(rows), None)
    ticket = _ticket(chosen.kept) if chosen and chosen.kept else ""
    return page(app, app.read(), "deleted", rows=rows, chosen=chosen, ticket=ticket, recent=_recent(app))


def _recent(app: AppState) -> list[Row]:
    """List the files whose versions were kept most lately, each with a link to its versions."""
    newest = sorted(each for history in histories(app.root) for each in history.present_versions(1))
    rows = []
    for version in reversed(newest[-_MOST_RECENT:]):
        if data := FileHistory(app.root, version.file).present():
            items = items_in(version.file, data.decode("utf-8-sig", errors="replace"))
            link = address("versions", file=version.file, view="text" if len(items) > 1 else "")
            details = [f"{_noun(version.file)} · {day_and_time(version.when)}", _CAUSES[version.cause]]
            rows.append(Row(", ".join(item.name for item in items[:3]), details, link))
    return rows


def restore(app: AppState, request: RequestFields) -> Reply:
    """Give an item the text of one of its versions."""
    with locked(app.root):
        opened = open_text(app.root, request["file"])
        if opened.revision != request["revision"]:
            raise Place(request["file"]).refusal("has just changed", "look at the differences, and try again")
        document = EditedFile.of(request, opened.text)
        kept = _version_asked_for(app, request, document)
        keep_earnings = partial(with_earnings_kept, app.read().campaign)
        restoring.restore_version(app.root, _in_present_format(app, kept), document.position, keep_earnings)
    notice = f"{quoted(kept.item.name)} is restored. The text that it had until now is under Versions."
    if document.kind == "characters":
        notice += " Its awards and purchases are all kept."
    return Reply(notice, address("edit", file=document.file, item=request["item"], view=request["view"]))


def remove_version(app: AppState, request: RequestFields) -> Reply:
    """Delete one version of an item for good."""
    document = EditedFile.of(request, open_text(app.root, request["file"]).text)
    restoring.remove_for_good(app.root, _version_asked_for(app, request, document).version)
    return Reply("That version is removed for good.")


def bring_back(app: AppState, request: RequestFields) -> Reply:
    """Bring a deleted item back, and open it."""
    with locked(app.root):
        kept = _deleted_asked_for(app, request)
        kind = kind_of(kept.version.file)
        taken_ids = getattr(app.read().campaign, kind) if kind in KINDS else ()
        file = restoring.bring_back(app.root, _in_present_format(app, kept), taken_ids)
    notice = f"{quoted(kept.item.name)} is back."
    if file != kept.version.file:
        notice += f" Its old file has changed since, so it is now in {file}."
    position = kept.item.position if file == kept.version.file else None
    return Reply(notice, address("edit", file=file, item=position))


def remove_deleted(app: AppState, request: RequestFields) -> Reply:
    """Delete a deleted item for good, with its versions."""
    kept = _deleted_asked_for(app, request)
    restoring.remove_for_good(app.root, kept.version)
    return Reply(f"{quoted(kept.item.name)} is removed for good.", address("versions"))


def answer_overwritten(app: AppState, request: RequestFields) -> Reply:
    """Bring back the typing that an outside save wiped out, or leave it out, as the GM chose."""
    is_wanted = request.one_of("answer", ["bring back", "leave out"]) == "bring back"
    answer_lost_typing(app.root, request["file"], bring_back=is_wanted)
    return Reply("Your words are back, beside the other editor’s changes." if is_wanted else "")


def _in_present_format(app: AppState, kept: KeptItem) -> KeptItem:
    """Give an adventure that was kept before the campaign's upgrade the marks that the upgrade would have.

    Read in the current format, its old text would lose its handouts, and could give a secret away.
    """
    version, item = kept
    is_adventure = kind_of(version.file) == "sessions" and version.file.lower().endswith(MARKDOWN)
    if not is_adventure or app.read().campaign.settings.format < FORMAT:
        return kept
    files = (version.file, file_of(app.root, "campaign"))
    history = (each for file in files for each in FileHistory(app.root, file).versions())
    was_upgraded_since = any(each.cause is Cause.UPGRADE and each.when >= version.when for each in history)
    if was_upgraded_since or version.cause is Cause.EARLIER_RELEASE:
        return KeptItem(version, item._replace(text=marked_text(item.text)))
    return kept


def _version_asked_for(app: AppState, request: RequestFields, document: EditedFile) -> KeptItem:
    """Find the version of the item that the request names, or refuse if it is no longer kept."""
    for kept in versions_of(app.root, document.file, document.position):
        if kept.version.id == request["version"]:
            return kept
    raise Place().refusal("that version is no longer kept", "choose another from the list")


def _deleted_asked_for(app: AppState, request: RequestFields) -> KeptItem:
    """Find the deleted item that the request names, or refuse if it is no longer kept."""
    for kept in deleted_items(app.root):
        if request["kept"] in (_ticket(kept), kept.version.ticket):
            return kept
    raise Place().refusal("that is no longer among the deleted items", "look under Settings, in Versions")


def _ticket(kept: KeptItem) -> str:
    """Return the words by which an address or a button names a deleted item."""
    position = kept.item.position
    return kept.version.ticket + ("" if position is None else f" {position}")


def _noun(file: str) -> str:
    """Return the word for what a file holds, such as “Hero”."""
    kind = kind_of(file)
    return _NOUNS.get(kind) or kind.removesuffix("s").capitalize()


def _difference_in_words(old: str, present: str) -> str:
    """Say in a few words how a version differs from the present text."""
    if old == present:
        return "The same as now"
    gone, added = words_only_in(old, present), words_only_in(present, old)
    phrases = []
    if gone:
        phrases.append(f"{counted(gone, 'word')} since removed")
    if added:
        phrases.append(f"{counted(added, 'word')} since added")
    return ", ".join(phrases) or "The same words, arranged differently"


VIEWS = {"versions": show}
ACTIONS = {
    "restore": restore,
    "remove-version": remove_version,
    "bring-back": bring_back,
    "remove-deleted": remove_deleted,
    "overwritten": answer_overwritten,
}
