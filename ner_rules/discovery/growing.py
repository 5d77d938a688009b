"""Reads a corpus once, and then ranks its candidates by any method, from any seeds."""

import importlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ner_rules.discovery.corpus import candidates, enumerations
from ner_rules.discovery.corpus.counts import Counts
from ner_rules.discovery.corpus.word_index import Marker, WordIndex
from ner_rules.discovery.entries import SMALL, Decisions, Growth, select
from ner_rules.discovery.methods.inputs import UNKNOWN, MethodInputs, Ranking
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import InputError, counted, excerpt, warn
from ner_rules.packs.model import DEFAULT_SPACY_MODEL
from ner_rules.structures.numpy_columns import Array, ranges

_BATCH = 200_000  # characters
_NAMED = 10


@dataclass(frozen=True)
class Seeds:
    """By label, names and nouns for the class; and a pack whose rules find more names."""

    names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    classes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    rules: Extractor | None = None

    @property
    def rows(self) -> list[tuple[str, str]]:
        """Each name, with its label."""
        return [(name, label) for label, names in self.names.items() for name in names]

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys([*self.names, *self.classes, *(self.rules.labels if self.rules else ())]))


class Grower:
    """`kind` names the candidates. With `given`, they are the spans that it finds in each text, and no others."""

    def __init__(
        self,
        texts: Iterable[str],
        seeds: Seeds,
        kind: str = "auto",
        advance: Callable[[], None] = lambda: None,
        given: Marker | None = None,
    ) -> None:
        self.seeds = seeds
        self.is_closed = given is not None
        markers: dict[str, Marker | None] = {
            "layout": enumerations.LayoutMarker(),
            "rules": seeds.rules,
            "given": candidates.chunker(DEFAULT_SPACY_MODEL) if kind == "chunks" else given,
        }
        batches = texts if given else _batches(texts)
        self.stream = stream = WordIndex(batches, {name: marker for name, marker in markers.items() if marker})
        advance()
        self.places = {name: stream.occurrences(name) for name, _ in seeds.rows}
        self._warn_of_seeds()
        starts = [start for start, _ in self.places.values()]
        ends = [start + length for start, length in self.places.values()]
        first, last = (np.concatenate([np.zeros(0, dtype=np.int64), *side]) for side in (starts, ends))
        self.is_name = self._kinds_of_labels() if kind == "auto" else {}
        self.are_names = self._are_names(kind)
        self.counts = Counts(stream, list(self._runs()), (first, last))
        advance()
        if len(stream) < SMALL:
            warn(
                f"the text has only {counted(len(stream) - 2, 'word')}, too few to learn much from, so only entries "
                f"that share contexts with the seeds are offered; a hundred thousand or more work best"
            )

    def _warn_of_seeds(self) -> None:
        for label, names in self.seeds.names.items():
            absent = [name for name in names if not len(self.places[name][0])]
            if absent:
                more = f" and {len(absent) - _NAMED:,} more" * (len(absent) > _NAMED)
                verb = "never occurs" if len(absent) == 1 else "never occur"
                warn(f"of the seeds of {label}, {', '.join(map(excerpt, absent[:_NAMED]))}{more} {verb} in the text")

    def _kinds_of_labels(self) -> dict[str, bool]:
        """Say of each label whose seeds occur whether the text writes them as names."""
        found: dict[str, bool] = {}
        for label, names in self.seeds.names.items():
            first_words = [self.stream.type[self.places[name][0][0]] for name in names if len(self.places[name][0])]
            found |= {label: bool(np.median(self.stream.capital_share[first_words]) > 0.5)} if first_words else {}
        return found

    def _are_names(self, kind: str) -> set[bool]:
        """Say whether names are wanted, terms, or both."""
        if kind != "auto":
            return {kind == "names"}
        found = set(self.is_name.values())
        usual = {"PER", "LOC", "ORG"}.issuperset(self.seeds.classes) and (self.stream.capital_share > 0.5).any()
        return found or ({True} if usual else {False, True} if self.seeds.classes else {False})

    def _runs(self) -> Iterator[candidates.Runs]:
        marks = self.stream.marks
        if "given" in marks:
            yield marks["given"].start, marks["given"].end
            return
        yield from ((candidates.names if own else candidates.terms)(self.stream) for own in sorted(self.are_names))
        if "rules" in marks:
            yield marks["rules"].start, marks["rules"].end
        items = marks["layout"]
        is_short = items.end - items.start <= 4
        is_short &= self.stream.where(lambda word: word[0].istitle())[items.start] | (False in self.are_names)
        yield items.start[is_short], items.end[is_short]

    def problem(self, decisions: Decisions) -> MethodInputs:
        labels = self.seeds.labels
        known, rejected = self._found_by_rules(labels), np.zeros((len(self.counts), len(labels)), dtype=bool)
        seeds = dict.fromkeys(self.seeds.rows, True)
        for (phrase, label), is_accepted in {**decisions, **seeds}.items():
            if label in labels and (row := self.counts.find(phrase)) >= 0:
                number = labels.index(label)
                rejected[row, number] = not is_accepted
                known[row] = number if is_accepted else UNKNOWN if known[row] == number else known[row]
        return MethodInputs(self.counts, labels, known, rejected, self.seeds.classes, self.is_closed)

    def _found_by_rules(self, labels: list[str]) -> Array:
        """A candidate takes the commonest label of the rules' spans that end where a mention of it does."""
        counts, votes = self.counts, np.zeros((len(self.counts), len(labels) + 1))
        if marks := self.stream.marks.get("rules"):
            label = np.array([labels.index(name) + 1 if name else 0 for name in marks.labels])[marks.label]
            at = np.zeros(len(self.stream), dtype=np.int16)
            at[ranges(marks.start, marks.end)] = np.repeat(label, marks.end - marks.start)
            own = np.where(at[counts.start] == at[counts.end - 1], at[counts.start], 0)
            np.add.at(votes, (counts.candidate[own > 0], own[own > 0]), 1)
        return np.asarray(votes.argmax(axis=1) - 1)

    def rank(self, method: str, problem: MethodInputs) -> Ranking:
        if method not in ("patterns", "clusters") and self.seeds.classes and len(self.counts):
            problem = _with_proposals(problem, self.rank("patterns", problem))
        if not len(self.counts) or (method not in ("patterns", "clusters") and (problem.known == UNKNOWN).all()):
            return Ranking(np.zeros(problem.rejected.shape), lambda row, label: "")
        ranking: Ranking = importlib.import_module(f"ner_rules.discovery.methods.{method}").rank(problem)
        return ranking

    def grow(self, method: str, top: int, decisions: Decisions) -> Growth:
        problem = self.problem(decisions)
        if self.seeds.names and not self.seeds.classes and method != "clusters" and (problem.known == UNKNOWN).all():
            raise InputError("none of the seeds occurs in the text, so nothing can be grown; choose frequent names")
        seeds = (name for name, _ in self.seeds.rows)
        ranking = self.rank(method, problem)
        if len(self.are_names) > 1 and ranking.groups is None:  # the terms are there for the other labels
            is_term = np.array([not phrase[0].istitle() for phrase in self.counts.phrases], dtype=bool)
            wants_names = np.array([self.is_name.get(label, False) for label in problem.labels])
            ranking = replace(ranking, scores=ranking.scores * ~(is_term[:, None] & wants_names))
        growth = select(problem, ranking, top, seeds, decisions)
        for label in sorted(self.seeds.classes.keys() - {entry.label for entry in growth.entries}):
            warn(f"no pattern found a member of {label}; give --class nouns that the text uses, in the singular")
        return growth


def _batches(texts: Iterable[str]) -> Iterator[str]:
    batch: list[str] = []
    size = 0
    for text in texts:
        batch.append(text)
        if (size := size + len(text)) > _BATCH:
            yield "\n\n.\n\n".join(batch)
            batch, size = [], 0
    yield "\n\n.\n\n".join(batch)


def _with_proposals(problem: MethodInputs, ranking: Ranking) -> MethodInputs:
    """A label that has nouns but no names starts from the best that the patterns find."""
    known = problem.known.copy()
    for label in np.setdiff1d(np.arange(len(problem.labels)), known):
        best = np.argsort(-ranking.scores[:, label].round(6), kind="stable")[:_NAMED]
        known[best[(ranking.scores[best, label] > 0) & (known[best] == UNKNOWN)]] = label
    return replace(problem, known=known)
