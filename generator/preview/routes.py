"""All that the preview answers to. No part of an address is ever used as a path on the disk."""

import asyncio
import json
from pathlib import Path
from urllib.parse import quote

from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from generator.bundled import BUNDLED
from generator.preview.guard import GUARDS
from generator.preview.proofs import Proof
from generator.preview.rebuilder import Rebuilder
from generator.problems import Refusal

_STATIC = Path(__file__).with_name("static")
# Windows' own table of types is often wrong about scripts.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_PATHS = TypeAdapter(frozenset[str])


class _Choices(BaseModel, extra="forbid"):
    paper: str | None = None
    theme: str | None = None


class _Picture(BaseModel):
    rev: str
    page: int = Field(ge=1)
    width: int = Field(ge=100, le=2400)


class Routes:
    def __init__(self, rebuilder: Rebuilder) -> None:
        self.rebuilder = rebuilder

    def app(self) -> Starlette:
        files = [*_STATIC.iterdir(), *BUNDLED.glob("templates/fonts/*/*.ttf")]
        routes = [
            _asset("/", _STATIC / "index.html"),
            *(_asset(f"/static/{path.name}", path) for path in files if path.suffix in _TYPES),
            Route("/news", self.event_stream),
            Route("/files/{path:path}", self.file),
            Route("/pictures/{path:path}", self.picture),
            Route("/choices", self.choose, methods=["POST"]),
            Route("/in-view", self.set_in_view, methods=["POST"]),
        ]
        handlers = {ValidationError: _bad_request, Refusal: _bad_request}
        return Starlette(routes=routes, middleware=GUARDS, exception_handlers=handlers)

    async def event_stream(self, request: Request) -> Response:
        lines = (f"data: {json.dumps(notices)}\n\n" async for notices in self.rebuilder.events.stream())
        return StreamingResponse(lines, media_type="text/event-stream")

    async def file(self, request: Request) -> Response:
        """Just after a save or a switch, the proof on hand is not the one that is wanted."""
        path = request.path_params["path"]
        while self.rebuilder.is_pending(path):
            await asyncio.sleep(0.02)
        # A hero's sheet and form have one name, and would meet in the downloads folder.
        disposition = f"inline; filename*=utf-8''{quote(path.replace('/', '-'))}"
        headers = {"Content-Disposition": disposition}
        return Response(self._proof(request).pdf, headers=headers, media_type="application/pdf")

    def picture(self, request: Request) -> Response:
        proof, wanted = self._proof(request), _Picture.model_validate(dict(request.query_params))
        if wanted.rev != proof.rev or wanted.page > len(proof.sizes):
            raise HTTPException(404)
        return Response(proof.png(wanted.page - 1, wanted.width), media_type="image/png")

    async def choose(self, request: Request) -> Response:
        choices = _Choices.model_validate_json(await request.body())
        self.rebuilder.controls.choose(choices.model_dump(exclude_unset=True))
        return Response(status_code=204)

    async def set_in_view(self, request: Request) -> Response:
        self.rebuilder.requests.in_view = _PATHS.validate_json(await request.body())
        return Response(status_code=204)

    def _proof(self, request: Request) -> Proof:
        proof = self.rebuilder.proofs.get(request.path_params["path"])
        if not (proof and proof.pdf):
            raise HTTPException(404)
        return proof


def _asset(address: str, path: Path) -> Route:
    return Route(address, lambda request: Response(path.read_bytes(), media_type=_TYPES[path.suffix]))


def _bad_request(request: Request, error: Exception) -> Response:
    return PlainTextResponse(str(error), 400)
