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
from ner_rules.errors import InputError, counted, excerpt, option, warn
from ner_rules.packs.model import DEFAULT_SPACY_MODEL
from ner_rules.structures.numpy_columns import Array, ranges
from ner_rules.text.language import Language

_BATCH = 200_000  # characters
_ACRONYM_VOTE = 0.25
_NAMED = 10  # the most seeds that a warning names, and that the patterns give a label without any


@dataclass(frozen=True)
class Seeds:
    """What growing starts from.

    Attributes:
        names: by label, some known members, such as "Oslo".
        classes: by label, nouns for the class, such as "city".
        rules: a pack whose entities count as seeds too.
    """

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
    """Indexes a corpus and counts its candidates, so that gazetteers can be grown from it repeatedly.

    Args:
        kind: the kind of candidates, from `CANDIDATES`.
        advance: called after indexing and after counting, for a progress bar.
        given: a function that finds spans in a text. If given, the task is to label those spans, and the names
            elsewhere in the texts serve as further unlabelled examples.
        language: that of the texts, if it was named.
    """

    def __init__(
        self,
        texts: Iterable[str],
        seeds: Seeds,
        kind: str = "auto",
        advance: Callable[[], None] = lambda: None,
        given: Marker | None = None,
        language: Language | None = None,
    ) -> None:
        self.seeds = seeds
        self.is_closed = given is not None
        markers: dict[str, Marker | None] = {
            "layout": enumerations.LayoutMarker(),
            "rules": seeds.rules,
            "given": candidates.chunker(DEFAULT_SPACY_MODEL) if kind == "chunks" else given,
        }
        batches = texts if given else _batches(texts)
        self.index = index = WordIndex(batches, {name: marker for name, marker in markers.items() if marker}, language)
        advance()
        self.places = {name: index.occurrences(name) for name, _ in seeds.rows}
        self._warn_of_seeds()
        starts = [start for start, _ in self.places.values()]
        ends = [start + length for start, length in self.places.values()]
        first, last = (np.concatenate([np.zeros(0, dtype=np.int64), *side]) for side in (starts, ends))
        self.is_name = self._kinds_of_labels() if kind == "auto" else {}
        self.are_names = self._are_names(kind)
        self.counts = Counts(index, list(self._runs()), (first, last))
        advance()
        if len(index) < SMALL:
            warn(
                f"the text has only {counted(len(index) - 2, 'word')}, too few to learn much from, so only entries "
                f"that share contexts with the seeds are offered; a hundred thousand or more work best"
            )

    def _warn_of_seeds(self) -> None:
        for label, names in self.seeds.names.items():
            absent = [name for name in names if not len(self.places[name][0])]
            if absent:
                more = f" and {len(absent) - _NAMED:,} more" if len(absent) > _NAMED else ""
                verb = "never occurs" if len(absent) == 1 else "never occur"
                warn(f"of the seeds of {label}, {', '.join(map(excerpt, absent[:_NAMED]))}{more} {verb} in the text")

    def _kinds_of_labels(self) -> dict[str, bool]:
        """Return, for each label whose seeds occur, whether the text capitalises them as names.

        A seed's last word decides, since `Wilson disease` is a term. Terms have acronyms too, so those count little.
        """
        found: dict[str, bool] = {}
        for label, names in self.seeds.names.items():
            places = [self.places[name] for name in names if len(self.places[name][0])]
            if places:
                found[label] = sum(self._vote(self.index.words[at[0] : at[0] + size]) for at, size in places) > 0
        return found

    def _vote(self, seed: Array) -> float:
        """Return more than 0 if the text writes these words as a name, and less than 0 if as a term."""
        index = self.index
        last = next((word for word in reversed(seed) if index.spellings[word][:1].isalpha()), seed[0])
        if index.types[index.type_of[last]].isupper():
            return _ACRONYM_VOTE
        share = index.capital_share[index.type_of[last]]
        is_name = index.spellings[last][0].istitle() if np.isclose(share, 0.5) else share > 0.5
        return 1 if is_name else -1

    def _are_names(self, kind: str) -> set[bool]:
        """Return the kinds of candidates that are wanted: True for names, False for terms, or both."""
        if kind != "auto":
            return {kind == "names"}
        if self.is_name:
            return set(self.is_name.values())
        if {"PER", "LOC", "ORG"}.issuperset(self.seeds.classes) and (self.index.capital_share > 0.5).any():
            return {True}
        return {False, True} if self.seeds.classes else {False}

    def _runs(self) -> Iterator[candidates.Runs]:
        """Yield the mentions of candidates from each source."""
        marks = self.index.marks
        if "given" in marks:
            yield marks["given"].start, marks["given"].end
            if self.is_closed:
                yield candidates.outside(candidates.names(self.index), marks["given"])
            return
        if False in self.are_names:
            yield candidates.terms(self.index)
        if True in self.are_names:
            yield candidates.names(self.index)
        if "rules" in marks:
            yield marks["rules"].start, marks["rules"].end
        yield candidates.items(self.index, are_names=False not in self.are_names)

    def method_inputs(self, decisions: Decisions) -> MethodInputs:
        """Return the inputs of a ranking method: the candidates, labelled by the seeds and the user's decisions."""
        labels = self.seeds.labels
        known, rejected = self._found_by_rules(labels), np.zeros((len(self.counts), len(labels)), dtype=bool)
        seeds = dict.fromkeys(self.seeds.rows, True)
        for (phrase, label), is_accepted in {**decisions, **seeds}.items():
            if label in labels and (row := self.counts.find(phrase)) >= 0:
                number = labels.index(label)
                rejected[row, number] = not is_accepted
                if is_accepted:
                    known[row] = number
                elif known[row] == number:
                    known[row] = UNKNOWN
        return MethodInputs(self.counts, labels, known, rejected, self.seeds.classes, self.is_closed)

    def _found_by_rules(self, labels: list[str]) -> Array:
        """Return for each candidate the commonest label of the seed rules' spans that cover its mentions."""
        counts, votes = self.counts, np.zeros((len(self.counts), len(labels) + 1))
        if marks := self.index.marks.get("rules"):
            label = np.array([labels.index(name) + 1 if name else 0 for name in marks.labels])[marks.label]
            at = np.zeros(len(self.index), dtype=np.int16)
            at[ranges(marks.start, marks.end)] = np.repeat(label, marks.end - marks.start)
            mention_label = np.where(at[counts.start] == at[counts.end - 1], at[counts.start], 0)
            np.add.at(votes, (counts.candidate[mention_label > 0], mention_label[mention_label > 0]), 1)
        return np.asarray(votes.argmax(axis=1) - 1)

    def rank(self, method: str, inputs: MethodInputs) -> Ranking:
        """Score every candidate for every label, by a method from `METHODS`."""
        if method not in ("patterns", "clusters") and self.seeds.classes and len(self.counts):
            inputs = _with_pattern_seeds(inputs, self.rank("patterns", inputs))
        if not len(self.counts) or (method not in ("patterns", "clusters") and (inputs.known == UNKNOWN).all()):
            return Ranking(np.zeros(inputs.rejected.shape), lambda row, label: "")
        ranking: Ranking = importlib.import_module(f"ner_rules.discovery.methods.{method}").rank(inputs)
        return ranking

    def grow(self, method: str, top: int, decisions: Decisions) -> Growth:
        """Return the accepted entries, and the `top` best new entries of each label by a method from `METHODS`.

        `decisions` says, by phrase and label, whether the user accepted or rejected an entry.
        """
        inputs = self.method_inputs(decisions)
        if self.seeds.names and not self.seeds.classes and method != "clusters" and (inputs.known == UNKNOWN).all():
            raise InputError("none of the seeds occurs in the text, so nothing can be grown; choose frequent names")
        seeds = (name for name, _ in self.seeds.rows)
        ranking = self.rank(method, inputs)
        if len(self.are_names) > 1 and ranking.groups is None:  # the terms are there for the other labels
            is_term = np.array([not phrase[0].istitle() for phrase in self.counts.phrases], dtype=bool)
            wants_names = np.array([self.is_name.get(label, False) for label in inputs.labels])
            ranking = replace(ranking, scores=ranking.scores * ~(is_term[:, None] & wants_names))
        growth = select(inputs, ranking, top, seeds, decisions)
        for label in sorted(self.seeds.classes.keys() - {entry.label for entry in growth.entries}):
            warn(
                f"no pattern found a member of {label}; "
                f"give {option('classes')} nouns that the text uses, in the singular"
            )
        return growth


def _batches(texts: Iterable[str]) -> Iterator[str]:
    """Join short texts into batches, with a sentence break between the texts."""
    batch: list[str] = []
    size = 0
    for text in texts:
        batch.append(text)
        if (size := size + len(text)) > _BATCH:
            yield "\n\n.\n\n".join(batch)
            batch, size = [], 0
    yield "\n\n.\n\n".join(batch)


def _with_pattern_seeds(inputs: MethodInputs, ranking: Ranking) -> MethodInputs:
    """Seed each label that has class nouns but no names with the best candidates that the patterns found."""
    known = inputs.known.copy()
    for label in np.setdiff1d(np.arange(len(inputs.labels)), known):
        best = np.argsort(-ranking.scores[:, label].round(6), kind="stable")[:_NAMED]
        known[best[(ranking.scores[best, label] > 0) & (known[best] == UNKNOWN)]] = label
    return replace(inputs, known=known)
