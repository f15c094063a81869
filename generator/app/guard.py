"""Keeping other web sites, and other people on this computer, away from the GM's files and secrets."""

from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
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
_FORM_BYTES = 1_000_000  # allowed for the form that an upload comes in


class OwnPageOnly:
    """Refuses a request that lacks the key, or that would change something and comes from another site.

    The key leads every path, because in a cookie it would be sent to every other port of this computer.
    """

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
        if not compare_digest(key_of(scope).encode(), self.key):
            return PlainTextResponse(
                "Open the whole address that “hyootrd serve” printed, with its key.", 403
            )
        if scope["method"] in ("GET", "HEAD"):
            return None
        if headers.get("origin") != f"http://{headers['host']}":
            return PlainTextResponse("Only the app itself may do this.", 403)
        most = limits.CAMPAIGN_ZIP_BYTES if scope["path"].endswith("/open-zip") else limits.IMPORT_BYTES
        if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > most + _FORM_BYTES:
            return PlainTextResponse(f"That is more than the limit of {most // 1_000_000} MB at a time.", 413)
        return None


def key_of(scope: Scope) -> str:
    """Return the first part of a request's path, which is where the key stands."""
    path: str = scope["path"]
    return path[1:].partition("/")[0]


def own_host_only(app: ASGIApp) -> ASGIApp:
    """Wrap an application so that it refuses a request that is addressed to any name but this computer's own."""
    return TrustedHostMiddleware(app, allowed_hosts=[LOOPBACK, "localhost"])
