"""The page on which the entries proposed by `gazetteer grow` are accepted or rejected."""

import asyncio
import contextlib
import functools
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from starlette.applications import Starlette

from ner_rules.discovery.entries import Decisions
from ner_rules.discovery.grown_gazetteer import GrownGazetteer
from ner_rules.discovery.review_files import read_decisions, write_decision
from ner_rules.display.flags import error_with_flags
from ner_rules.errors import Error
from ner_rules.text.folding import one_line
from ner_rules.workbench.pages import Json, single_page

_LONGEST_WAIT = 20  # seconds
_POLL_INTERVAL = 0.02  # seconds
_WATCH_INTERVAL = 0.25  # seconds


class Review:
    """Serves the review page, and keeps the output in step with the user's decisions.

    Args:
        file: the decisions, which the user may also edit by hand.
        grown: the first ranking.
        save: writes the output. It is called before a decision is confirmed, so a review may end at any moment.
    """

    def __init__(self, file: Path, grown: GrownGazetteer, save: Callable[[GrownGazetteer], None]) -> None:
        self._file, self._ranked, self._save = file, grown, save
        self._example = functools.cache(grown.example)
        self._writing, self._ranking = threading.RLock(), threading.Lock()
        self._stopping = threading.Event()
        self._decisions: Decisions = {}
        self._stamp: tuple[int, ...] = ()
        self._version, self._error = 0, ""

    @contextlib.contextmanager
    def page(self) -> Iterator[Starlette]:
        """Yield the page's application, and watch the decisions file until the block ends."""
        answers = {"state": lambda _: self._state(), "entries": lambda _: self._entries(), "decide": self._decide}
        self._refresh()
        watcher = threading.Thread(target=self._watch, daemon=True)
        watcher.start()
        try:
            yield single_page(
                "review.html", ["review.js", "review.css"], lambda name, asked: answers[name](asked), self._wait
            )
        finally:
            self._stopping.set()
            watcher.join(3)

    def rank(self) -> None:
        """Rank the entries again if the decisions have changed since the last ranking, and write the output."""
        with self._ranking:
            decisions = read_decisions(self._file)
            ranked = self._ranked if decisions == self._ranked.decisions else self._ranked.regrow(decisions)
            with self._writing:  # decisions that were made during the ranking are applied to it
                self._ranked = ranked
                self._write_output()

    def _entries(self) -> Json:
        """Rank again, and return the entries that are still undecided."""
        self.rank()
        with self._writing:
            grown = self._ranked.with_decisions(self._decisions)
            pending = [entry for entry in grown.entries if (entry.phrase, entry.label) not in self._decisions]
            return {"labels": grown.labels, "entries": [entry._asdict() for entry in pending], "state": self._state()}

    def _decide(self, asked: Json) -> Json:
        """Save a decision, or with `accepted` null forget it, and return the new state."""
        phrase, label, is_accepted = asked["phrase"], asked["label"], asked["accepted"]
        if not (isinstance(phrase, str) and isinstance(label, str) and isinstance(is_accepted, bool | None)):
            raise TypeError("a decision takes a phrase, a label, and true, false or null")
        if not (phrase.strip() and label.strip()):
            raise ValueError("an empty phrase or label")
        with self._writing:
            write_decision(self._file, one_line(phrase), label.strip(), is_accepted)
            self._refresh()
            return self._state()

    def _state(self) -> Json:
        with self._writing:
            decisions = [
                {"phrase": phrase, "label": label, "accepted": is_accepted, "example": self._example(phrase)}
                for (phrase, label), is_accepted in self._decisions.items()
            ]
            return {"version": self._version, "file": str(self._file), "decisions": decisions, "error": self._error}

    async def _wait(self, name: str, asked: Json) -> None:
        """Hold a request for the state until there is a new version to show."""
        if name != "state":
            return
        for _ in range(int(_LONGEST_WAIT / _POLL_INTERVAL)):
            if asked["version"] != self._version or self._stopping.is_set():
                break
            await asyncio.sleep(_POLL_INTERVAL)

    def _watch(self) -> None:
        while not self._stopping.wait(_WATCH_INTERVAL):
            with self._writing:
                if _stamp(self._file) != self._stamp:
                    self._refresh()

    def _refresh(self) -> None:
        """Bring the state and the output up to date with the decisions file. A failure becomes part of the state."""
        try:
            self._write_output()
        except Error as error:
            self._error = f"The output is not up to date: {error_with_flags(error)}"

    def _write_output(self) -> None:
        self._version += 1
        self._stamp = _stamp(self._file)
        self._decisions = read_decisions(self._file)
        self._save(self._ranked.with_decisions(self._decisions))
        self._error = ""


def _stamp(file: Path) -> tuple[int, ...]:
    """Return figures that change whenever the file does."""
    try:
        status = file.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino
