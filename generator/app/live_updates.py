"""This module answers the browser's requests for news of the shown files, and for their PDFs and pictures."""

import json
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing
from urllib.parse import quote

from pydantic import BaseModel, Field
from starlette.background import BackgroundTask
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from generator.app.previews.pack_parts import note_download, order_at
from generator.app.previews.printable_files import download_name, is_packed
from generator.app.previews.proofs import PICTURE_TYPE
from generator.app.state import AppState
from generator.app.views.wording import for_the_app
from generator.build.orders import Order
from generator.model.campaign import Campaign
from generator.text.phrases import counted

_MOST_PROBLEMS = 100


class _Picture(BaseModel):
    rev: str
    page: int = Field(ge=1)
    width: int = Field(ge=100, le=2400)


async def stream(app: AppState, request: Request) -> Response:
    """Answer with a stream of news about the named files, which are kept up to date while it is open."""
    paths = list(dict.fromkeys(request.query_params.getlist("show")))

    async def lines() -> AsyncIterator[str]:
        told = ""
        yield "retry: 500\n"
        with app.requests.wanting(paths):
            async for _ in app.rebuilder.events.stream():
                if (line := f"data: {json.dumps(_news(app, paths))}\n\n") != told:
                    yield (told := line)

    return StreamingResponse(lines(), media_type="text/event-stream")


async def file(app: AppState, request: Request) -> Response:
    """Answer with a PDF once it is up to date. An earlier version is never given."""
    path, rebuilder, state = request.path_params["path"], app.rebuilder, "setting"
    app.watcher.look()
    with app.requests.wanting([path], whole=True):
        async with aclosing(rebuilder.events.stream()) as posts:
            async for _ in posts:
                if (state := rebuilder.state(path)) != "setting":
                    break
        proof = rebuilder.proofs.get(path)
    if state != "current" and any(not each.warning for each in rebuilder.problems):
        raise HTTPException(409, "This cannot be made until the problems that the app lists are mended.")
    if not (state == "current" and proof and proof.pdf):
        raise HTTPException(404)
    reading = app.reader.current()
    if not (reading.composer and (order := order_at(reading.buildable, path))):
        raise HTTPException(404)
    is_printed = request.method == "GET" and is_packed(order)
    afterwards = BackgroundTask(_remember, app, reading.composer.campaign, order) if is_printed else None
    return Response(proof.pdf, 200, saved_as(download_name(order)), "application/pdf", afterwards)


def _remember(app: AppState, campaign: Campaign, order: Order) -> None:
    """Note that a pack's file has gone to the printer, which changes what is left to print."""
    note_download(campaign, order)
    app.requests.ask_rebuild()


def saved_as(name: str) -> dict[str, str]:
    """Return the header that tells a browser which name to save a file under."""
    return {"Content-Disposition": f"inline; filename*=utf-8''{quote(name)}"}


def picture(app: AppState, request: Request) -> Response:
    """Answer with a picture of one page, or with 404 if the file has changed since the browser heard of it."""
    proof = app.rebuilder.pages(request.path_params["path"])
    wanted = proof and _Picture.model_validate(dict(request.query_params))
    if (
        not (proof and wanted)
        or wanted.page > len(proof.sizes)
        or wanted.rev != proof.page_revs[wanted.page - 1]
    ):
        raise HTTPException(404)
    return Response(proof.picture(wanted.page - 1, wanted.width), media_type=PICTURE_TYPE)


def _news(app: AppState, paths: Sequence[str]) -> dict[str, object]:
    """Return the news for the browser: the campaign's problems, and the state of each shown file."""
    problems = [*app.watcher.problems, *app.rebuilder.problems][:_MOST_PROBLEMS]
    names = app.rebuilder.names
    return {
        "edition": app.edition(app.requests.latest),
        "busy": app.rebuilder.is_busy(paths),
        "problems": [
            problem._asdict() | {"name": names.get(problem.file), "hint": for_the_app(problem.hint)}
            for problem in problems
            if app.has_campaign
        ],
        "files": {path: _standing(app, path) for path in paths},
    }


def _standing(app: AppState, path: str) -> dict[str, object]:
    """Return the state of one file, with the sizes of its pages and how to print it."""
    # The rebuilder stores the pages first, so these are read first and never run ahead of them.
    state, fresh = app.rebuilder.state(path), app.rebuilder.fresh(path)
    if not ((proof := app.rebuilder.proofs.get(path)) and (pages := app.rebuilder.pages(path))):
        return {"state": state, "sizes": []}
    return {
        "state": state,
        "rev": pages.rev,
        "revs": pages.page_revs,
        "sizes": pages.sizes,
        "headings": pages.headings,
        "fresh": list(fresh),
        "sheets": f"{counted(proof.printing.sheets, 'sheet')} of {proof.paper}",
        "printing": proof.printing.printing,
    }
