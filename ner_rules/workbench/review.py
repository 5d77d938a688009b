"""The page on which the entries proposed by `gazetteer grow` are accepted or rejected."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from starlette.applications import Starlette

from ner_rules.discovery.entries import Decisions, Growth
from ner_rules.discovery.review_files import read_decisions, write_decisions
from ner_rules.text.folding import one_line
from ner_rules.workbench.pages import Json, single_page


class Review:
    """Serves the review page, and keeps the user's decisions in `file`.

    `regrow` ranks the entries again in the light of the decisions, and writes the entries.
    """

    def __init__(self, file: Path, regrow: Callable[[Decisions], Growth]) -> None:
        self.file = file
        self.regrow = regrow
        self.deciding, self.ranking = threading.Lock(), threading.Lock()

    @contextlib.contextmanager
    def page(self) -> Iterator[Starlette]:
        answers = {"entries": self.entries, "decide": self.decide}
        yield single_page("review.html", ["review.js", "review.css"], lambda name, asked: answers[name](asked))

    def entries(self, _: Json) -> Json:
        """Rank the entries again, and return those that are still undecided."""
        with self.ranking:
            decisions = read_decisions(self.file)
            growth = self.regrow(decisions)
        pending = [entry._asdict() for entry in growth.entries if (entry.phrase, entry.label) not in decisions]
        counts = {"accepted": sum(decisions.values()), "rejected": len(decisions) - sum(decisions.values())}
        return {"file": str(self.file), "labels": list(growth.labels), "entries": pending, **counts}

    def decide(self, asked: Json) -> Json:
        """Save a decision, or with `accepted` null forget it. The file is read anew, in case it was edited."""
        key = one_line(asked["phrase"]), asked["label"].strip()
        if not all(key):
            raise ValueError("an empty phrase or label")
        with self.deciding:
            decisions = read_decisions(self.file)
            decisions.pop(key, None)
            write_decisions(
                decisions if asked["accepted"] is None else {**decisions, key: bool(asked["accepted"])}, self.file
            )
        return {}
