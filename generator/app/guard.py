"""Keeping other web sites, and other people on this computer, away from the GM's files and secrets."""

from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from generator import limits

LOOPBACK = "127.0.0.1"
_HEADERS = {
    # The editor writes its own styles, and draws its marks from data: addresses.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_MOST_BYTES = limits.IMPORT_BYTES + 1_000_000


class _OwnPageOnly:
    """The key leads every path. In a cookie it would be sent to every other port of this computer."""

    def __init__(self, app: ASGIApp, key: str) -> None:
        self.app, self.key = app, key.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                (headers := MutableHeaders(scope=message)).update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await (self._refusal(scope) or self.app)(scope, receive, send_guarded)

    def _refusal(self, scope: Scope) -> ASGIApp | None:
        headers = Headers(scope=scope)
        if not compare_digest(scope["path"][1:].partition("/")[0].encode(), self.key):
            return PlainTextResponse(
                "Open the whole address that “hyootrd serve” printed, with its key.", 403
            )
        if scope["method"] in ("GET", "HEAD"):
            return None
        if headers.get("origin") != f"http://{headers['host']}":
            return PlainTextResponse("Only the page itself may do this.", 403)
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > _MOST_BYTES:
            limit = f"{limits.IMPORT_BYTES // 1_000_000} MB"
            return PlainTextResponse(f"That is more than the limit of {limit} at a time.", 413)
        return None


def guards(key: str) -> list[Middleware]:
    return [
        Middleware(TrustedHostMiddleware, allowed_hosts=[LOOPBACK, "localhost"]),
        Middleware(_OwnPageOnly, key=key),
    ]
