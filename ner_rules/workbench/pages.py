"""Serves a page with its script and styles inlined, and answers the JSON requests that it makes."""

import json
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from ner_rules.display import page
from ner_rules.display.flags import error_with_flags
from ner_rules.errors import Error
from ner_rules.workbench.workspace import NeedsOwnPack

Json = dict[str, Any]

_ASSETS = Path(__file__).parent / "assets"
_PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff"}


def single_page(
    html: str,
    assets: Sequence[str],
    answer: Callable[[str, Json], Json],
    wait: Callable[[str, Json], Awaitable[None]] | None = None,
) -> Starlette:
    """Return an application that serves one page at `/`, and its requests at `/api/NAME`.

    Args:
        html: the name of the page's file among the assets.
        assets: the names of its own scripts and style sheets.
        answer: takes a request's name and body, and returns the reply. It runs in a thread.
        wait: is awaited before `answer`, with the same arguments, for long polling.
    """

    async def api(request: Request) -> Response:
        name = request.path_params["name"]
        try:
            asked = await request.json()
            if wait:
                await wait(name, asked)
            return _json(await run_in_threadpool(answer, name, asked))
        except Error as error:
            return _json({"error": error_with_flags(error), "offer": isinstance(error, NeedsOwnPack)}, 409)
        except (LookupError, TypeError, ValueError) as error:
            return _json({"error": f"the request was not understood ({error!r}); reload the page"}, 400)

    return Starlette(routes=[Route("/", lambda _: _home(html, assets)), Route("/api/{name}", api, methods=["POST"])])


def _json(content: Any, status: int = 200) -> Response:
    return Response(json.dumps(content, separators=(",", ":")), status, _PRIVATE, "application/json")


def _home(html_file: str, assets: Sequence[str]) -> Response:
    def read(*paths: Path) -> str:
        return "".join(path.read_text(encoding="utf-8") for path in paths)

    def of_kind(suffix: str) -> list[Path]:
        return [_ASSETS / name for name in assets if name.endswith(suffix)]

    script = read(page.ASSETS / "documents.js", _ASSETS / "requests.js", *of_kind(".js"))
    style = read(page.ASSETS / "report.css", _ASSETS / "workbench.css", *of_kind(".css"))
    policy = (
        f"default-src 'none'; style-src 'unsafe-inline'; script-src {page.digest(script)}; connect-src 'self'; "
        "img-src data:; frame-ancestors 'none'"
    )
    html = read(_ASSETS / html_file).replace("<style>", f"<style>{style}").replace("<script>", f"<script>{script}")
    return HTMLResponse(html, headers={**_PRIVATE, "Content-Security-Policy": policy})
