"""The routes of the tuning page. They serve that page alone, and are not a public API."""

import asyncio
import contextlib
import threading
from collections.abc import Callable, Iterator

from starlette.applications import Starlette

from ner_rules.workbench import views
from ner_rules.workbench.actions import perform
from ner_rules.workbench.annotating import Annotating
from ner_rules.workbench.pages import Json, single_page
from ner_rules.workbench.workspace import Workspace, watch

_LONGEST_WAIT = 20  # seconds
_POLL_INTERVAL = 0.005  # seconds


@contextlib.contextmanager
def tuning_page(workspace: Workspace) -> Iterator[Starlette]:
    """Yield the tuning page's application, and watch the workspace's files until the block ends."""
    stopping = threading.Event()
    watcher = threading.Thread(target=watch, args=(workspace, stopping), daemon=True)
    watcher.start()
    try:
        yield _application(workspace, stopping)
    finally:
        stopping.set()
        watcher.join(3)


def _application(workspace: Workspace, stopping: threading.Event) -> Starlette:
    answers: dict[str, Callable[[Json], Json]] = {
        "changes": lambda asked: views.changed(workspace, asked["since"]),
        "scores": lambda _: views.overview(workspace.current),
        "documents": lambda _: views.documents(workspace.current),
        "rules": lambda _: views.rules(workspace.current),
        "suggestions": lambda _: views.suggestions(workspace.current),
        "search": lambda asked: views.matches(workspace.current, asked["pattern"]),
        "explain": lambda asked: views.explanation(workspace.current, asked["text"], asked["span"], asked["label"]),
    }

    annotating = Annotating(workspace)

    def answer(name: str, asked: Json) -> Json:
        if name in annotating.requests:
            return annotating.answer(name, asked)
        if name in answers:
            # The version is read first: if a file changes meanwhile, an edit based on this answer must be refused.
            return {"version": workspace.version, **answers[name](asked)}
        if name in ("accept", "add", "block", "undo"):
            perform(workspace, name, asked)
        elif name != "state":
            raise KeyError(name)
        return views.state(workspace)

    async def wait(name: str, asked: Json) -> None:
        """Hold a request for the state until there is a new version to show."""
        if name != "state":
            return
        for _ in range(int(_LONGEST_WAIT / _POLL_INTERVAL)):
            if asked["version"] != workspace.version or stopping.is_set():
                break
            await asyncio.sleep(_POLL_INTERVAL)

    return single_page("index.html", ["selection.js", "annotate.js", "tuning.js", "annotate.css"], answer, wait)
