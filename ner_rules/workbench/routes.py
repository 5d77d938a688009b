"""The page and its requests. They serve that page alone, and are no public API."""

import asyncio
import json
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from ner_rules.errors import Error
from ner_rules.reports import page
from ner_rules.workbench import views
from ner_rules.workbench.actions import perform
from ner_rules.workbench.views import Json
from ner_rules.workbench.workspace import NeedsOwnPack, Workspace

_ASSETS = Path(__file__).parent / "assets"
_PRIVATE = {"Cache-Control": "no-store", "Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff"}
_LONGEST_WAIT = 20  # seconds
_GLANCE = 0.005


def application(workspace: Workspace, stopping: threading.Event) -> Starlette:
    answers: dict[str, Callable[[Json], Json]] = {
        "changes": lambda asked: views.changed(workspace, asked["since"]),
        "scores": lambda _: views.overview(workspace.current),
        "documents": lambda _: views.documents(workspace.current),
        "rules": lambda _: views.rules(workspace.current),
        "suggestions": lambda _: views.suggestions(workspace.current),
        "search": lambda asked: views.concordance(workspace.current, asked["pattern"]),
        "explain": lambda asked: views.explanation(
            workspace.current, asked["text"], tuple(asked["span"]), asked["label"]
        ),
    }

    def answer(name: str, asked: Json) -> Json:
        if name in answers:
            # Read first: if the files change during the work, an edit that rests on it must be refused.
            return {"version": workspace.version, **answers[name](asked)}
        if name in ("accept", "add", "block", "undo"):
            perform(workspace, name, asked)
        elif name != "state":
            raise KeyError(name)
        return views.state(workspace)

    async def api(request: Request) -> Response:
        name = request.path_params["name"]
        try:
            asked = await request.json()
            for _ in range(int(_LONGEST_WAIT / _GLANCE) if name == "state" else 0):
                if asked["version"] != workspace.version or stopping.is_set():
                    break
                await asyncio.sleep(_GLANCE)
            return _json(await run_in_threadpool(answer, name, asked))
        except Error as error:
            return _json({"error": str(error), "offer": isinstance(error, NeedsOwnPack)}, 409)
        except (LookupError, TypeError, ValueError) as error:
            return _json({"error": f"the request was not understood ({error!r}); reload the page"}, 400)

    return Starlette(routes=[Route("/", _home), Route("/api/{name}", api, methods=["POST"])])


def _json(content: Any, status: int = 200) -> Response:
    return Response(json.dumps(content, separators=(",", ":")), status, _PRIVATE, "application/json")


def _home(_: Request) -> Response:
    def read(*paths: Path) -> str:
        return "".join(path.read_text(encoding="utf-8") for path in paths)

    script = read(page.ASSETS / "documents.js", _ASSETS / "workbench.js")
    style = read(page.ASSETS / "report.css", _ASSETS / "workbench.css")
    policy = (
        f"default-src 'none'; style-src 'unsafe-inline'; script-src {page.digest(script)}; connect-src 'self'; "
        "img-src data:; frame-ancestors 'none'"
    )
    html = read(_ASSETS / "index.html").replace("<style>", f"<style>{style}").replace("<script>", f"<script>{script}")
    return HTMLResponse(html, headers={**_PRIVATE, "Content-Security-Policy": policy})
