"""Answers the requests of the Annotate view, in which a sample is labelled or existing gold is corrected."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from ner_rules.annotation import estimate
from ner_rules.annotation.gold_edits import Triple, triples
from ner_rules.annotation.passages import Sample
from ner_rules.annotation.session import Passage, Session, applied
from ner_rules.document import Document
from ner_rules.errors import Error
from ner_rules.evaluation import samples
from ner_rules.text.folding import one_line
from ner_rules.tuning.scoring import scoped
from ner_rules.workbench.pages import Json
from ner_rules.workbench.workspace import Workspace

_LONGEST_SHOWN = 200_000  # characters


class Annotating:
    """The requests by name, each of which is answered with a passage as it then stands."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.lock = threading.Lock()
        self.requests: dict[str, Callable[[Session, Json], str | None]] = {
            "passage": self._open,
            "save": _save,
            "pick": lambda session, _: session.pick(),
            "blind": _set_blind,
        }

    def answer(self, name: str, asked: Json) -> Json:
        with self.lock:
            key = self.requests[name](self._session(), asked)
            session = self._session()
            passage = session.passage(key) if key else None
            if passage:
                session.note_shown(passage)
            return {**_overview(session), "passage": passage and _described(session, passage)}

    def _session(self) -> Session:
        workspace = self.workspace
        setup, run = workspace.setup, workspace.current
        return Session(workspace.gold(), setup.reading, setup.task, run.pack.hints, setup.settings)

    def _open(self, session: Session, asked: Json) -> str | None:
        """Return the passage with a `key`, or at an `index` of the Documents view; or else where the user left off."""
        if "index" in asked:
            shown = self.workspace.current.corpus[asked["index"]]
            for passage in session.passages.values():
                if (passage.document.origin, passage.document.text) == (shown.origin, asked["text"]):
                    return passage.key
            raise Error("the gold has changed meanwhile; select that text again")
        return session.passage(asked["key"]).key if asked.get("key") else _resumed(session)


def _resumed(session: Session) -> str | None:
    place = session.progress.place
    if place in session.passages and not session.passages[place].is_finished:
        return place
    return session.next_unfinished(place) or next(iter(session.passages), None)


def _save(session: Session, asked: Json) -> str:
    """Store a passage's spans, unless they were changed elsewhere since the page `saw` them."""
    passage = session.passage(asked["key"])
    has_work = passage.is_finished or passage.key in session.progress.drafts
    saw = (_triples(asked["saw"]["spans"]), asked["saw"]["isFinished"])
    if has_work and saw != (sorted(session.spans(passage)), passage.is_finished):
        raise Error("this passage was changed elsewhere, so your last step was not saved; here it is as it now stands")
    spans = _triples(asked["spans"])
    if throughout := asked.get("throughout"):
        text, label = one_line(throughout["text"]), throughout["label"]
        if not text:
            raise Error("select some text first")
        session.progress.throughout.pop(text, None)
        if label is not None:
            session.progress.throughout[text] = str(label)
        if throughout["isNew"]:
            spans = applied(passage, spans, {text: label})
    session.save(passage, spans, asked["isFinished"] is True)
    return passage.key


def _set_blind(session: Session, asked: Json) -> str:
    session.progress.is_blind = asked["isBlind"] is True
    session.store()
    return str(asked["key"])


def _triples(spans: Sequence[Sequence[Any]]) -> list[Triple]:
    return sorted({(int(start), int(end), one_line(str(label))) for start, end, label in spans})


def _described(session: Session, passage: Passage) -> Json:
    document, keys = passage.document, list(session.passages)
    if len(document.text) > _LONGEST_SHOWN:
        raise Error(f"this document has over {_LONGEST_SHOWN:,} characters; correct it in an editor, or split it")
    spans, place = session.spans(passage), keys.index(passage.key)
    following = keys[(place + 1) % len(keys)]
    return {
        "key": passage.key,
        "name": str(document.origin if document.id is None else document.id),
        "number": place + 1,
        "text": document.text,
        "tokens": passage.tokens(),
        "spans": spans,
        "hints": session.hints(passage, spans),
        "isFinished": passage.is_finished,
        "isPicked": passage.key in session.progress.picked or document.extra.get(samples.FIELD) == samples.PICKED,
        "previous": keys[place - 1] if place else None,
        "following": following,
        "next": session.next_unfinished(passage.key) if session.task else following,
    }


def _overview(session: Session) -> Json:
    return {
        "labels": session.labels(),
        "total": len(session.passages),
        "finished": len(session.gold),
        "output": session.task and str(session.task.output),
        "isBlind": session.progress.is_blind,
        "throughout": session.progress.throughout,
        **(_estimates(session, session.task.sample) if session.task else {}),
    }


def _estimates(session: Session, sample: Sample) -> Json:
    """Return precision and recall on the random sample, on its held-out part, and on the part labelled blind."""
    parts = (samples.TUNING, samples.HELD_OUT)
    # Gold that was drawn from other texts says nothing of these.
    drawn = [doc for doc in session.gold if doc.extra.get(samples.FIELD) in parts and doc.text in sample.contexts]
    settings = scoped(session.settings, session.gold, session.pack.extractor)

    scored = set(map(settings.relabel, session.pack.extractor.labels))

    def counts(document: Document) -> estimate.Counts:
        gold = set(triples(settings.relabelled(document.spans)))
        predicted = {span for span in session.predicted(document.text) if span[2] in scored}
        return estimate.Counts(len(gold & predicted), len(predicted), len(gold))

    counted = [(document.extra, counts(document)) for document in drawn]
    groups = {
        "random sample": [tally for _, tally in counted],
        "held out": [tally for fields, tally in counted if fields[samples.FIELD] == samples.HELD_OUT],
        "labelled blind": [tally for fields, tally in counted if fields.get("blind")],
    }
    rows, wanted = [], None
    for name, tallies in groups.items():
        figures = estimate.precision_and_recall(tallies, sample.population)
        if known := [figure for figure in figures if figure]:
            precision, recall = (figure and asdict(figure) for figure in figures)
            rows.append({"name": name, "passages": len(tallies), "precision": precision, "recall": recall})
            wanted = estimate.passages_wanted(known, len(tallies), sample.population) if wanted is None else wanted
    return {"estimates": rows, "wanted": wanted, "fewest": estimate.FEWEST_PASSAGES}
