"""Serves the workbench on loopback, and watches its files."""

import contextlib
import errno
import secrets
import socket
import threading
import webbrowser
from collections.abc import Iterator

import uvicorn
import watchfiles

from ner_rules.errors import Error
from ner_rules.workbench.guard import Guard
from ner_rules.workbench.review import Review
from ner_rules.workbench.routes import application
from ner_rules.workbench.workspace import Workspace


def serve(workspace: Workspace | Review, port: int, open_browser: bool) -> None:
    """Run until interrupted."""
    with running(workspace, port) as url, contextlib.suppress(KeyboardInterrupt):
        print(url, flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        while not threading.Event().wait(1):  # in short waits, since Windows cannot interrupt one
            pass


@contextlib.contextmanager
def running(workspace: Workspace | Review, port: int = 0) -> Iterator[str]:
    """Serve in the background, and yield the URL."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        reason = "is taken" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise Error(f"port {port} {reason}; choose another, or leave out --port for any free one") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port, token, stopping = listener.getsockname()[1], secrets.token_urlsafe(24), threading.Event()
    is_tuning = isinstance(workspace, Workspace)
    app = application(workspace, stopping) if isinstance(workspace, Workspace) else workspace.application()
    config = uvicorn.Config(Guard(app, port, token), log_level="error", lifespan="off", ws="none", proxy_headers=False)
    server = uvicorn.Server(config)
    threads = [threading.Thread(target=server.run, args=([listener],), daemon=True)]
    threads += [threading.Thread(target=_watch, args=(workspace, stopping), daemon=True)] * is_tuning
    for thread in threads:
        thread.start()
    try:
        yield f"http://127.0.0.1:{port}/?token={token}"
    finally:
        stopping.set()
        server.should_exit = True
        for thread in threads:
            thread.join(3)
        listener.close()


def _watch(workspace: Workspace, stopping: threading.Event) -> None:
    """Look each second even without an event, since network and container mounts may give none."""
    while not stopping.is_set():
        folders = workspace.folders()
        events = watchfiles.watch(
            *folders,
            watch_filter=None,
            recursive=False,
            step=10,
            debounce=200,
            stop_event=stopping,
            rust_timeout=1000,
            yield_on_timeout=True,
        )
        try:
            for _ in events:
                workspace.refresh()
                if workspace.folders() != folders:
                    break
        except (OSError, RuntimeError):  # a folder has gone, or the system has no watches left
            stopping.wait(1)
            workspace.refresh()
