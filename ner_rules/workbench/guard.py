"""Admits only requests from the page that the workbench itself served."""

import secrets

from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

MAX_REQUEST_BYTES = 64 << 20


class Guard:
    """ASGI middleware that answers 403 to requests from anywhere but the workbench's page.

    The token keeps out other users of the machine, and the Host and Origin headers keep out other sites open in the
    browser.
    """

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self.app = app
        self.hosts = {f"{name}:{port}" for name in ("127.0.0.1", "localhost")}
        self.token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        objection = self._objection(Request(scope))
        await (PlainTextResponse(objection, 403) if objection else self.app)(scope, receive, send)

    def _objection(self, request: Request) -> str:
        """Return the reason to refuse a request, or "" to admit it."""
        host, origin = request.headers.get("host"), request.headers.get("origin")
        if host not in self.hosts or origin not in (None, f"http://{host}"):
            return "The workbench answers only its own page."
        token = request.headers.get("x-token") or request.query_params.get("token", "")
        if not secrets.compare_digest(token.encode(), self.token.encode()):
            return "Open the whole URL that ner-rules printed, with its token."
        size = request.headers.get("content-length", "0")
        return "" if size.isdecimal() and int(size) <= MAX_REQUEST_BYTES else "The request is too large."
