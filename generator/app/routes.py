"""Every address that the app answers to. Each begins with the open campaign's key."""

from collections.abc import Awaitable, Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from typing import Any

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route

from generator.app import live_updates, views
from generator.app.guard import OwnPageOnly
from generator.app.problem_list import problems_of
from generator.app.state import AppState
from generator.app.views import campaigns, publishing
from generator.app.views.replies import Reply, RequestFields, page
from generator.bundled import BUNDLED
from generator.problems import Place

_STATIC = Path(__file__).with_name("static")
# Windows' own table of types is often wrong about scripts.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_LONGEST_FIELD = 50_000_000  # bytes: a file at its limit, escaped


Endpoint = Callable[[Request], Response | Awaitable[Response]]


def application(app: AppState, key: str) -> Starlette:
    """Return the web application for one open campaign."""
    assets = {path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*")}
    assets |= {f"styles/{path.name}": path for path in BUNDLED.glob("templates/fonts/*/*.ttf")}
    routes = [
        *(Route(f"/{name}", _view(app, view)) for name, view in _declared("VIEWS").items()),
        *(
            Route(f"/{name}", _action(app, action), methods=["POST"])
            for name, action in _declared("ACTIONS").items()
        ),
        *(_asset(name, path) for name, path in assets.items() if path.suffix in _TYPES),
        Route("/news", partial(live_updates.stream, app)),
        Route("/files/{path:path}", partial(live_updates.file, app)),
        Route("/pictures/{path:path}", partial(live_updates.picture, app)),
        Route("/published/{ticket}", partial(publishing.download, app)),
    ]
    return Starlette(
        routes=[Mount(f"/{key}", routes=routes)],
        middleware=[Middleware(OwnPageOnly, key=key)],
        exception_handlers={ValidationError: lambda request, error: PlainTextResponse(str(error), 400)},
    )


def _declared(table: str) -> dict[str, Any]:
    """Gather the addresses that the modules of views/ declare in their `VIEWS` or `ACTIONS` tables."""
    modules = (import_module(found.name) for found in walk_packages(views.__path__, f"{views.__name__}."))
    return {name: handler for module in modules for name, handler in getattr(module, table, {}).items()}


def _view(app: AppState, view: Callable[[AppState, RequestFields], Response]) -> Endpoint:
    """Wrap a view so that a refusal gets a screen. Without a campaign, every view is the welcome screen."""

    def endpoint(request: Request) -> Response:
        try:
            shown = view if app.has_campaign else campaigns.campaigns
            return shown(app, RequestFields(request.query_params, FormData()))
        except Exception as error:
            return page(app, app.read(), "refused", status=404, refusal=problems_of(error))

    return endpoint


def _action(app: AppState, action: Callable[[AppState, RequestFields], Reply]) -> Endpoint:
    """Wrap an action so that it runs in a thread, and its reply or its problems go back as JSON."""

    def answer(request: Request, fields: RequestFields) -> Response:
        try:
            if not (app.has_campaign or action in campaigns.ACTIONS.values()):
                raise Place().refusal("there is no campaign here yet", "start one first")
            reply = action(app, fields)
        except Exception as error:
            reply = Reply(problems=problems_of(error))
        app.watcher.look()
        if request.headers.get("sec-fetch-mode") != "navigate":
            return JSONResponse(reply.data(), 422 if reply.problems else 200)
        # The browser sent the form itself, as the scripts had not yet loaded.
        if reply.problems:
            return page(app, app.read(), "refused", status=422, refusal=reply.problems)
        return RedirectResponse(reply.go or request.headers.get("referer", "./"), 303)

    async def endpoint(request: Request) -> Response:
        async with request.form(max_fields=50_000, max_part_size=_LONGEST_FIELD) as form:
            with app.requests.going_first():
                return await run_in_threadpool(answer, request, RequestFields(request.query_params, form))

    return endpoint


def _asset(name: str, path: Path) -> Route:
    """Return the route that serves one script, style sheet, picture or font."""
    # A font is the same in every run. Fetching it for each view would make the text jump.
    headers = {"Cache-Control": "private, max-age=86400"} if path.suffix == ".ttf" else {}
    return Route(
        f"/static/{name}", lambda request: Response(path.read_bytes(), 200, headers, _TYPES[path.suffix])
    )
