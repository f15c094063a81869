"""Every address that the page answers to. Each runs from the key, and none names a file outside content/."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route

from generator.bundled import BUNDLED
from generator.preview import news
from generator.preview.guard import guards
from generator.preview.problem_list import problems_of
from generator.preview.site import Site
from generator.preview.views import actions, editing, importing, overviews, publishing
from generator.preview.views.replies import Asked, Reply, page
from generator.problems import Place

_STATIC = Path(__file__).with_name("static")
# Windows' own table of types is often wrong about scripts.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_LONGEST_FIELD = 50_000_000  # bytes: a file at its limit, escaped

_VIEWS = {
    "": overviews.sessions,
    "heroes": overviews.heroes,
    "aids": overviews.aids,
    "aid": overviews.aid,
    "guide": overviews.guide,
    "deleted": overviews.deleted,
    "edit": editing.show,
}
_ACTIONS = {
    "edit": editing.save,
    "start": actions.start,
    "choose": actions.choose,
    "new": actions.new,
    "invent": actions.invent,
    "copy-guide": actions.copy_guide,
    "rename": actions.rename,
    "delete": actions.delete,
    "bring-back": actions.bring_back,
    "award": actions.award,
    "advance": actions.advance,
    "undo": actions.undo,
    "insert": actions.insert,
    "picture": actions.picture,
    "plan-import": importing.plan,
    "import": importing.apply,
    "publish": publishing.edition,
    "send": publishing.to_send,
}

Endpoint = Callable[[Request], Response | Awaitable[Response]]


def application(site: Site) -> Starlette:
    assets = {path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*")}
    assets |= {path.name: path for path in BUNDLED.glob("templates/fonts/*/*.ttf")}
    routes = [
        *(Route(f"/{name}", _view(site, view)) for name, view in _VIEWS.items()),
        *(Route(f"/{name}", _action(site, action), methods=["POST"]) for name, action in _ACTIONS.items()),
        *(_asset(name, path) for name, path in assets.items() if path.suffix in _TYPES),
        Route("/news", partial(news.stream, site)),
        Route("/files/{path:path}", partial(news.file, site)),
        Route("/pictures/{path:path}", partial(news.picture, site)),
        Route("/published/{ticket}", partial(publishing.download, site)),
    ]
    key = site.bookmark.key
    return Starlette(
        routes=[Mount(f"/{key}", routes=routes)],
        middleware=guards(key),
        exception_handlers={ValidationError: lambda request, error: PlainTextResponse(str(error), 400)},
    )


def _view(site: Site, view: Callable[[Site, Asked], Response]) -> Endpoint:
    def endpoint(request: Request) -> Response:
        try:
            return (view if site.has_campaign else overviews.welcome)(
                site, Asked(request.query_params, FormData())
            )
        except Exception as error:
            return page(site, site.read(), "refused", status=404, refusal=problems_of(error))

    return endpoint


def _action(site: Site, action: Callable[[Site, Asked], Reply]) -> Endpoint:
    def answer(request: Request, asked: Asked) -> Response:
        try:
            if not (site.has_campaign or action is actions.start):
                raise Place().refusal("there is no campaign here yet", "start one first")
            reply = action(site, asked)
        except Exception as error:
            reply = Reply(problems=problems_of(error))
        site.watcher.look()
        if request.headers.get("sec-fetch-mode") != "navigate":
            return JSONResponse(reply.data(), 422 if reply.problems else 200)
        # The browser sent the form itself, as the scripts had not yet loaded.
        if reply.problems:
            return page(site, site.read(), "refused", status=422, refusal=reply.problems)
        return RedirectResponse(reply.go or request.headers.get("referer", "./"), 303)

    async def endpoint(request: Request) -> Response:
        async with request.form(max_fields=50_000, max_part_size=_LONGEST_FIELD) as form:
            return await run_in_threadpool(answer, request, Asked(request.query_params, form))

    return endpoint


def _asset(name: str, path: Path) -> Route:
    # A font is the same in every run. Fetching it for each view would make the text jump.
    headers = {"Cache-Control": "private, max-age=86400"} if path.suffix == ".ttf" else {}
    return Route(
        f"/static/{name}", lambda request: Response(path.read_bytes(), 200, headers, _TYPES[path.suffix])
    )
