"""A progress bar on standard error, for runs that last."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ner_rules.files.paths import STANDARD

if TYPE_CHECKING:
    from rich.progress import Progress, ProgressColumn

_DELAY = 1.0  # seconds; a shorter run shows nothing, and does not import Rich
_INTERVAL = 0.1


def size_of(files: Iterable[Path]) -> int | None:
    """Return the bytes to be read, or None if some come through a pipe."""
    total = 0
    for file in files:
        with contextlib.suppress(OSError):  # whoever reads it reports that
            if file == STANDARD or (file.exists() and not file.is_file()):
                return None
            total += file.stat().st_size
    return total


class _Display(contextlib.AbstractContextManager[Any]):
    def __init__(self, wanted: bool) -> None:
        self.due = time.monotonic() + _DELAY if wanted and sys.stderr.isatty() else float("inf")
        self.progress: Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.progress:
            self.progress.stop()

    def _columns(self) -> "list[ProgressColumn]":
        raise NotImplementedError

    def _show(self, done: int, total: Callable[[], int | None]) -> None:
        if time.monotonic() < self.due:
            return
        self.due = time.monotonic() + _INTERVAL
        if not self.progress:
            from rich import console, progress

            columns = (*self._columns(), progress.TimeRemainingColumn())
            terminal = console.Console(stderr=True)
            self.progress = progress.Progress(*columns, console=terminal, transient=True, redirect_stdout=False)
            self.progress.add_task("", total=total(), completed=done)
            self.progress.start()
        self.progress.update(self.progress.task_ids[0], completed=done)


class Bar(_Display):
    """A progress bar over the bytes of input files."""

    def __init__(self, files: Iterable[Path], wanted: bool = True) -> None:
        super().__init__(wanted)
        self.files = files

    def advance(self, done: int) -> None:
        self._show(done, lambda: size_of(self.files))

    def _columns(self) -> "list[ProgressColumn]":
        from rich import progress

        return [progress.BarColumn(), progress.DownloadColumn(), progress.TransferSpeedColumn()]


class Stages(_Display):
    """A progress bar over a known number of steps."""

    def __init__(self, title: str) -> None:
        super().__init__(True)
        self.title = title

    def show(self, done: int, total: int) -> None:
        self._show(done, lambda: total)

    def pulse(self) -> None:
        """Show that work of an unknown length has begun."""
        self.due -= _DELAY
        self._show(0, lambda: None)

    def _columns(self) -> "list[ProgressColumn]":
        from rich import progress

        return [progress.TextColumn(self.title), progress.BarColumn(), progress.TaskProgressColumn()]
