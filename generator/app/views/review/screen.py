"""The addresses of the review screen. Nothing is written until the GM accepts the last document."""

from base64 import b64encode
from dataclasses import dataclass, field
from io import BytesIO
from threading import Lock

from starlette.responses import RedirectResponse, Response

from generator.app.state import AppState
from generator.app.views.replies import Reply, RequestFields, address, fragment, page
from generator.app.views.review.handout_proofs import Proofs
from generator.app.views.review.rows import LABELS, Rows
from generator.changes.versions import Cause
from generator.importing import Plan
from generator.importing.documents.reviewed_file import ReviewedFile
from generator.importing.documents.sitting import Sitting
from generator.pictures import check_picture
from generator.problems import Place
from generator.review.foe_values import FoeValue
from generator.review.marks import CHOICES, Key
from generator.review.outcome import NamedFoe
from generator.text.phrases import counted, listed
from generator.text.remedies import IMPORT_CHOICES

_KEYS_OF_CHOICES = dict(zip(CHOICES, "spfchrn", strict=True))
_LABELS_OF_KEYS = ("Foe", "Style", "Title", "Rating")  # those that the screen can add
_THUMBNAIL = (900, 500)  # pixels


@dataclass
class _OpenSitting:
    """A sitting that the app holds between one click and the next."""

    sitting: Sitting
    plan: str = ""  # the ticket of the import that it is part of
    lock: Lock = field(default_factory=Lock)  # held while an answer changes it

    def __post_init__(self) -> None:
        self.proofs = Proofs(self.sitting)


def review_of_import(app: AppState, plan: Plan) -> str:
    """Begin the review of the adventures that an import has left for later, and return its address."""
    sitting = Sitting.of_import(app.read().campaign, plan.adventures)
    return address("review", ticket=app.hold(_OpenSitting(sitting, app.hold(plan))))


def show(app: AppState, request: RequestFields) -> Response:
    """Show one document of a sitting. With no ticket, begin a sitting for `file`, or for a format 1 campaign."""
    reading = app.read()
    if not request["ticket"]:
        sitting = Sitting.of_files(reading.campaign, [request["file"]] if request["file"] else [])
        ticket = app.hold(_OpenSitting(sitting))
        return RedirectResponse(address("review", ticket=ticket) if sitting.files else address(""), 303)
    return page(app, reading, "review", 200, **_shown(app, request))


def answer(app: AppState, request: RequestFields) -> Reply:
    """Take one answer about a heading or a paragraph, and return the screen as it now is."""
    held, reviewed = _held(app, request)
    review, line = reviewed.review, request.number("line")
    with held.lock:
        entry = review.outcome.entries.get(line)
        action = request.one_of("do", ("undo", "rate", "kind", "name", "key") if entry else ("undo", "rate"))
        if action == "undo":
            review.undo()
        elif action == "rate":
            review.rate(
                request["foe"], request["value"] and request.one_of("value", review.rules.foe_ratings)
            )
        elif action == "kind":
            review.choose(line, request.one_of("value", CHOICES))
        elif action == "name" and entry:
            review.choose(line, entry.mark.kind, " ".join(request["value"].split()))
        elif entry:
            labels = [*_LABELS_OF_KEYS, *(key.label for key in entry.keys)]
            key = Key(request.one_of("label", labels), request["value"])
            if key.label == "Foe" and key.value.strip():
                foe = FoeValue.of(key.value, review.rules.foe_ratings)
                key = Key("Foe", str(foe._replace(rating=foe.rating or request["rating"])))
            review.set_key(line, request.number("index") if request["index"] else None, key)
        return _refreshed(app, request)


def fill_gap(app: AppState, request: RequestFields) -> Reply:
    """Put a dropped picture where the document has a gap for it."""
    held, reviewed = _held(app, request)
    [picture, *_] = request.files()
    check_picture(app.root, f"data:;base64,{b64encode(picture.data).decode()}", Place(picture.name))
    with held.lock:
        held.sitting.pictures[request.one_of("path", _picture_paths(held.sitting, reviewed))] = picture.data
        held.proofs.forget()
        return _refreshed(app, request)


def thumbnail(app: AppState, request: RequestFields) -> Response:
    """Return a small copy of one of the document's pictures, which may not have been written yet."""
    from PIL import Image, ImageOps

    held, reviewed = _held(app, request)
    path = request.one_of("path", _picture_paths(held.sitting, reviewed))
    data = held.sitting.pictures.get(path) or (app.root / path).read_bytes()
    check_picture(app.root, f"data:;base64,{b64encode(data).decode()}", Place(path))
    with Image.open(BytesIO(data)) as picture:
        small = ImageOps.exif_transpose(picture).convert("RGBA")
    small.thumbnail(_THUMBNAIL)
    small.save(saved := BytesIO(), "png", compress_level=1)
    return Response(saved.getvalue(), media_type="image/png")


def proofs(app: AppState, request: RequestFields) -> Reply:
    """Return the document's handouts as they would print, and the problems that it would have."""
    held, reviewed = _held(app, request)
    handouts, problems = held.proofs.of(reviewed)
    block_at = reviewed.review.outcome.block_at
    html = fragment("review-proofs", handouts=handouts, problems=problems, block_at=block_at)
    return Reply(more={"html": html})


def accept(app: AppState, request: RequestFields) -> Reply:
    """Go on to the sitting's next document or, after the last, write them all."""
    held, _ = _held(app, request)
    sitting, following = held.sitting, request.number("number") + 1
    if following < len(sitting.files):
        return Reply(go=address("review", ticket=request["ticket"], number=following))
    with held.lock:
        written = sitting.accept()
    if sitting.cause is Cause.UPGRADE:
        adventures = counted(len(sitting.files), "adventure")
        return Reply(
            f"The campaign is up to date, with {adventures} marked. Versions keeps the old text.", "./"
        )
    notice = "The marks are written." if written else "Nothing has changed."
    if sitting.cause is Cause.IMPORT and written:
        notice = f"Brought in {listed(each.source for each in sitting.files)}."
    return Reply(notice, address("edit", file=sitting.files[0].file) if len(sitting.files) == 1 else "./")


def _held(app: AppState, request: RequestFields) -> tuple[_OpenSitting, ReviewedFile]:
    """Return the sitting that the request's ticket stands for, and the file that its number picks."""
    held = app.held.get(request["ticket"])
    if not isinstance(held, _OpenSitting) or held.sitting.root != app.root:
        raise Place().refusal("this review is no longer open", "start it again, or drop the document again")
    app.held[request["ticket"]] = app.held.pop(request["ticket"], held)  # the newest things are kept longest
    return held, held.sitting.files[request.number("number", len(held.sitting.files) - 1)]


def _picture_paths(sitting: Sitting, reviewed: ReviewedFile) -> list[str]:
    """List the paths of the pictures in the document, which are the only ones that a request may name."""
    return [picture.path for row in Rows(sitting, reviewed) for picture in row.pictures]


def _refreshed(app: AppState, request: RequestFields) -> Reply:
    """Return a reply that holds the screen's new body."""
    return Reply(more={"html": fragment("review-body", **_shown(app, request))})


def _shown(app: AppState, request: RequestFields) -> dict[str, object]:
    """Return the variables for the review screen's templates."""
    held, reviewed = _held(app, request)
    sitting, rows = held.sitting, list(Rows(held.sitting, reviewed))
    foes = dict[str, list[NamedFoe]]()
    for foe in reviewed.review.foes():
        foes.setdefault(foe.value.kind, []).append(foe)
    headings = (
        row.entry.block.words for row in rows[:1] if row.entry.block.shape == "heading" and row.kind == "note"
    )
    return {
        "where": {"ticket": request["ticket"], "number": request.number("number")},
        "sitting": sitting,
        "is_upgrade": sitting.cause is Cause.UPGRADE,
        "reviewed": reviewed,
        "name": next(headings, reviewed.source or reviewed.file.rpartition("/")[2]),
        "rows": rows,
        "foes": foes,
        "counts": {**reviewed.review.outcome.counts(), "foe": len(foes)},
        "choices_of_kind": [(kind, LABELS[kind], key) for kind, key in _KEYS_OF_CHOICES.items()],
        "ratings": list(sitting.campaign.rules.foe_ratings),
        "plan": held.plan,
        "other_kinds": {kind: words for kind, words in IMPORT_CHOICES["kind"].items() if kind != "session"},
    }


VIEWS = {"review": show, "review-picture": thumbnail}
ACTIONS = {"review-answer": answer, "review-gap": fill_gap, "review-proofs": proofs, "review-accept": accept}
