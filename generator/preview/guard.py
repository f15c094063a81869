"""Keeping other web sites away from the preview, which shows the GM's secrets."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _OwnPageOnly:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        allowed = scope["method"] in ("GET", "HEAD") or headers.get("origin") == f"http://{headers['host']}"
        app = self.app if allowed else PlainTextResponse("Only the preview's own page may do this.", 403)
        await app(scope, receive, send_guarded)


GUARDS = [Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"]), Middleware(_OwnPageOnly)]
