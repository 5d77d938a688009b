"""A progress bar on standard error, for runs that last."""

import contextlib
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

_DELAY = 1.0  # seconds; a shorter run shows nothing, and does not import Rich
_INTERVAL = 0.1


def size_of(files: Iterable[Path]) -> int | None:
    """Return the bytes to be read, or None if some come through a pipe."""
    total = 0
    for file in files:
        with contextlib.suppress(OSError):  # whoever reads it reports that
            if str(file) == "-" or (file.exists() and not file.is_file()):
                return None
            total += file.stat().st_size
    return total


class Bar(contextlib.AbstractContextManager["Bar"]):
    def __init__(self, files: Iterable[Path], wanted: bool = True) -> None:
        self.files = files
        self.due = time.monotonic() + _DELAY if wanted and sys.stderr.isatty() else float("inf")
        self.progress: Progress | None = None

    def advance(self, done: int) -> None:
        if time.monotonic() >= self.due:
            self.due = time.monotonic() + _INTERVAL
            self.progress = self.progress or self._start(done)
            self.progress.update(self.progress.task_ids[0], completed=done)

    def _start(self, done: int) -> "Progress":
        from rich import console, progress

        bar = progress.Progress(
            progress.BarColumn(),
            progress.DownloadColumn(),
            progress.TransferSpeedColumn(),
            progress.TimeRemainingColumn(),
            console=console.Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        bar.add_task("", total=size_of(self.files), completed=done)
        bar.start()
        return bar

    def __exit__(self, *_: object) -> None:
        if self.progress:
            self.progress.stop()
