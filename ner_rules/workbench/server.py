"""The workbench's HTTP server. It listens on 127.0.0.1 only, and its URL holds a random access token."""

import contextlib
import errno
import secrets
import socket
import threading
import webbrowser
from collections.abc import Iterator

import uvicorn
from starlette.applications import Starlette

from ner_rules.errors import Error, option
from ner_rules.workbench.guard import Guard

# A page is a context manager that yields the web application to serve. It exits before the server stops, so that it can
# end the requests that are still open.
Page = contextlib.AbstractContextManager[Starlette]


def serve(page: Page, port: int, open_browser: bool) -> None:
    """Serve a page and print its URL, until interrupted. Port 0 stands for any free port."""
    with running(page, port) as url, contextlib.suppress(KeyboardInterrupt):
        print(url, flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        while not threading.Event().wait(1):  # in short waits, since Windows cannot interrupt a wait
            pass


@contextlib.contextmanager
def running(page: Page, port: int = 0) -> Iterator[str]:
    """Serve in the background, and yield the URL."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        reason = "is taken" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        raise Error(f"port {port} {reason}; choose another, or leave out {option('port')} for any free one") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    with listener, contextlib.ExitStack() as stopping, page as application:
        guarded = Guard(application, port, token)
        config = uvicorn.Config(guarded, log_level="error", lifespan="off", ws="none", proxy_headers=False)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        stopping.callback(thread.join, 3)
        stopping.callback(setattr, server, "should_exit", True)
        yield f"http://127.0.0.1:{port}/?token={token}"
