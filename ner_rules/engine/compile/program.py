"""Compiles a Pack into what the kernels read: numbered sources, a single trie, and an automaton for each stage."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import Any

from ner_rules.engine.compile.alphabet import Alphabet
from ner_rules.engine.compile.automaton import Automaton
from ner_rules.engine.compile.joined_index import JoinedIndex
from ner_rules.engine.compile.loose_index import Index
from ner_rules.engine.compile.nfa import Nfa, Part
from ner_rules.engine.compile.trie import Trie, form_of
from ner_rules.engine.constants import COLUMN_EDGE, LINE_EDGE, SENTENCE_EDGE
from ner_rules.errors import Location
from ner_rules.formats.dictionaries.entries import Entries
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import Pack, Rule, Step
from ner_rules.packs.pattern.nodes import (
    NOTHING,
    Atom,
    Capture,
    Gap,
    InGazetteer,
    Node,
    Pattern,
    Phrase,
    WordClass,
    walk,
)
from ner_rules.packs.templates import looks_up
from ner_rules.text.segmenter.widening import NOT_AT_ALL, TO_AMOUNT, TO_NUMBER, TO_UNIT
from ner_rules.text.tokenizer.flags import GLUED, NEW_WORD
from ner_rules.values import AMOUNTS

Source = Rule | Gazetteer | Step  # whatever can propose a span

# A hit counts if the flags on each side of it, masked by the first number, equal the second.
_EDGE_TESTS = {None: (GLUED, 0), "token": (0, 0), "word": (NEW_WORD, NEW_WORD)}


@dataclass(frozen=True)
class IndexedGazetteer:
    """A gazetteer in the trie. Its index in `Program.indexed_gazetteers` is its gazetteer id.

    `source` is its source number, or -1 unless it tags. `atom` is its bit in the alphabet, or 0 unless a pattern tests
    it. `edge_mask` and `edge_value` are from `_EDGE_TESTS`.
    """

    gazetteer: Gazetteer
    source: int
    atom: int
    edge_mask: int
    edge_value: int
    is_test_only: bool  # only patterns use it, so the lattice can know its single-token entries by their lexeme


@dataclass(frozen=True)
class Variant:
    """A rule's pattern as separate automata, each known by its index in `StagePlan.origins`, or -1.

    The entity part and its contexts are matched apart, yet a boundary between them may lie inside a word if either side
    has a `~`. So each variant frees a side and leaves the decision to the other side. A rule has several variants only
    if both sides of a boundary have such marks.
    """

    source: int
    pattern: Pattern
    free_left: bool  # the left context is free at the boundary, and the entity part decides
    free_right: bool
    left: int
    right: int
    not_before: int
    not_after: int
    has_captures: bool
    widening: tuple[int, int]

    def parts(self) -> list[Part]:
        return _parts(self.pattern, self.free_left, self.free_right)


def _parts(pattern: Pattern, free_left: bool, free_right: bool) -> list[Part]:
    """Return the left context, entity part and right context. A context may be in the next cell of a table."""
    barrier = _barrier(pattern)
    within = barrier if pattern.reads_lines else barrier | COLUMN_EDGE
    return [
        Part(pattern.left, (False, free_left), barrier),
        Part(pattern.entity, (not free_left, not free_right), within, is_context=False),
        Part(pattern.right, (free_right, False), barrier),
    ]


def _barrier(pattern: Pattern) -> int:
    return LINE_EDGE if pattern.reads_lines else SENTENCE_EDGE


def widening(rule: Rule) -> tuple[int, int]:
    """Return how far the rule's matches are widened to the left and right, so as to hold no fragment.

    A side with a context is widened less, since the rule has seen what stands there; and not at all if that context has
    a `~`, which cuts on purpose. A match that passes a checksum is whole as it is.
    """
    if rule.weight or rule.validate or rule.action in ("veto", "relabel"):
        return NOT_AT_ALL, NOT_AT_ALL
    pattern = rule.pattern if isinstance(rule.pattern, Pattern) else Pattern(NOTHING)
    whole = TO_AMOUNT if rule.value in AMOUNTS or WordClass("Num") in walk(pattern.entity) else TO_UNIT

    def beside(context: Node) -> int:
        if context == NOTHING:
            return whole
        return NOT_AT_ALL if Gap("~") in walk(context) else TO_NUMBER

    return beside(pattern.left), beside(pattern.right)


# The first three origins of a stage start all its left contexts, entity parts or right contexts at once.
ALL_LEFTS, ALL_ENTITIES, ALL_RIGHTS = range(3)


@dataclass(frozen=True)
class StagePlan:
    """Sources that propose together: a phase's vetoes, or its votes, or all the rest of it."""

    phase: int
    kind: str  # "vetoes", "contest" or "votes", in the order in which they run
    sources: range
    automaton: Automaton
    variants: list[Variant]
    origins: tuple[int, ...]  # the start states, as sets of the automaton


class _Patterns:
    """Collects a stage's patterns in a single automaton."""

    def __init__(self, alphabet: Alphabet) -> None:
        self.nfa = Nfa(alphabet)
        self.variants: list[Variant] = []
        self.origins = [0, 0, 0]

    def add(self, source: int, pattern: Pattern, sides: tuple[int, int]) -> None:
        """Add a rule's pattern to the stage's automaton. `sides` is the rule's `widening`."""
        captures = any(isinstance(node, Capture) for node in pattern.nodes())
        for free in product(_freedoms(pattern.left, pattern.entity), _freedoms(pattern.right, pattern.entity)):
            starts = []
            for group, part in enumerate(_parts(pattern, *free)):
                starts.append(self.nfa.add(part, len(self.variants), backward=group == ALL_LEFTS))
                self.origins[group] |= starts[-1]
            self.variants.append(
                Variant(
                    source,
                    pattern,
                    *free,
                    left=-1 if pattern.left == NOTHING else self._origin(starts[ALL_LEFTS]),
                    right=-1 if pattern.right == NOTHING else self._origin(starts[ALL_RIGHTS]),
                    not_before=self._negation(pattern.not_before, _barrier(pattern), backward=True),
                    not_after=self._negation(pattern.not_after, _barrier(pattern), backward=False),
                    has_captures=captures,
                    widening=sides,
                )
            )

    def _negation(self, node: Node | None, barrier: int, backward: bool) -> int:
        if node is None:
            return -1
        return self._origin(
            self.nfa.add(Part(node, (not backward, backward), barrier), len(self.variants), backward=backward)
        )

    def _origin(self, state: int) -> int:
        self.origins.append(state)
        return len(self.origins) - 1


def _looked_up(rule: Rule) -> list[Gazetteer]:
    """Return the gazetteers whose entries the rule's templates may ask for."""
    if not any(map(looks_up, rule.templates)):
        return []
    return [gazetteer for node in rule.nodes() if isinstance(node, Capture) for gazetteer in node.gazetteers()]


def _cuts_words(nodes: Iterable[Node]) -> bool:
    return any(isinstance(node, Gap) and node.mark.startswith("~") for node in nodes)


def _freedoms(context: Node, entity: Node) -> list[bool]:
    """Return, for each variant needed, whether the context is the free side of its boundary with the entity part."""
    if not _cuts_words(walk(context)):
        return [True]
    return [True, False] if _cuts_words(walk(entity)) else [False]


class Program:
    """A compiled pack. Nothing in it changes while text is matched, so threads can share it."""

    stored: tuple[Path, bytes] | None = None  # its file in the cache, and that file's digest

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.alphabet = Alphabet()
        vetoed = [rule.label for rule in pack.rules if rule.label]
        self.labels = {label: number for number, label in enumerate(dict.fromkeys(pack.labels + vetoed))}
        self.sources: list[Source] = []  # in the order that breaks ties
        self.stages: list[StagePlan] = []
        for index, phase in enumerate(pack.phases):
            sources: list[Source] = [*phase.rules, *phase.gazetteers, *filter(None, [phase.step])]
            for kind in ("vetoes", "contest", "votes"):
                self._add_stage(index, kind, [source for source in sources if _kind_of(source) == kind])
        self.indexed_gazetteers = self._index_gazetteers()
        self.trie = Trie()
        for number, indexed in enumerate(self.indexed_gazetteers):
            self.trie.add(indexed.gazetteer, number, self._row_labels(indexed))
        self.cuts_words = any(_cuts_words(rule.nodes()) for rule in pack.rules)
        self.first_tagged = next((rule for rule in pack.rules if rule.needs_tagger), None)
        has_word_edges = any(indexed.gazetteer.edges == "word" for indexed in self.indexed_gazetteers)
        self.needs_words = any(pack.rules) or any(pack.steps) or has_word_edges

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "stored"} | {"loose": self.loose}

    @cached_property
    def loose(self) -> list[Index | JoinedIndex]:
        """The indexes for loose matching, which are built when they are first used or stored."""
        return list(self._loose_indexes())

    def _add_stage(self, phase: int, kind: str, sources: list[Source]) -> None:
        if not sources:
            return
        numbers = range(len(self.sources), len(self.sources) + len(sources))
        patterns = _Patterns(self.alphabet)
        for number, source in zip(numbers, sources, strict=True):
            if isinstance(source, Rule) and isinstance(source.pattern, Pattern):
                patterns.add(number, source.pattern, widening(source))
        self.sources += sources
        automaton = patterns.nfa.automaton()
        origins = tuple(map(automaton.sets.of, patterns.origins))
        self.stages.append(StagePlan(phase, kind, numbers, automaton, patterns.variants, origins))

    def _index_gazetteers(self) -> list[IndexedGazetteer]:
        """Collect what goes into the trie: the gazetteers that tag, those that patterns test, literals and cues."""
        tagging = {source: number for number, source in enumerate(self.sources) if isinstance(source, Gazetteer)}
        atoms: dict[Gazetteer, Atom] = {gazetteer: InGazetteer(gazetteer) for gazetteer in tagging}
        for atom in self.alphabet.numbers:
            if isinstance(atom, InGazetteer | Phrase):
                atoms[atom.gazetteer if isinstance(atom, InGazetteer) else _gazetteer_of(atom)] = atom
        cues = {step.cues: InGazetteer(step.cues) for step in self.pack.steps if step.cues}
        atoms |= cues
        reported = {*tagging, *cues, *(gazetteer for rule in self.pack.rules for gazetteer in _looked_up(rule))}
        return [
            IndexedGazetteer(
                gazetteer,
                tagging.get(gazetteer, -1),
                self.alphabet.bit(atom),
                *_EDGE_TESTS[gazetteer.edges],
                gazetteer not in reported and not gazetteer.is_loose and gazetteer.edges != "word",
            )
            for gazetteer, atom in atoms.items()
        ]

    def _loose_indexes(self) -> Iterator[Index | JoinedIndex]:
        loose = {
            number: indexed.gazetteer
            for number, indexed in enumerate(self.indexed_gazetteers)
            if indexed.gazetteer.is_loose
        }
        if not loose:
            return
        phrases: defaultdict[tuple[int, int], dict[int, str]] = defaultdict(dict)
        for entry, gazetteer_id, rows in self.trie.rows():
            if gazetteer := loose.get(gazetteer_id):
                phrase = gazetteer.entries.phrases[rows[0]]
                phrases[gazetteer_id, form_of(gazetteer, phrase)][entry] = phrase
        for (gazetteer_id, form), entries in sorted(phrases.items()):
            gazetteer = loose[gazetteer_id]
            if gazetteer.joined:
                yield JoinedIndex(gazetteer, form, entries)
            if gazetteer.stem or gazetteer.fuzzy or gazetteer.reorder:
                yield Index(gazetteer, gazetteer_id, form, entries, self.pack.language)

    def _row_labels(self, indexed: IndexedGazetteer) -> list[int]:
        entries, default = indexed.gazetteer.entries, indexed.gazetteer.label or ""
        if entries.labels is None or indexed.source < 0:
            return [self.labels.get(default, -1)] * len(entries.phrases)
        return [self.labels[label or default] for label in entries.labels]


def _kind_of(source: Source) -> str:
    if source.action == "veto":
        return "vetoes"
    return "votes" if source.weight else "contest"


def _gazetteer_of(literal: Phrase) -> Gazetteer:
    """Wrap a pattern's literal as a gazetteer with a single entry, so that the trie finds it."""
    case = "ignore" if literal.ignore_case else "exact"
    return Gazetteer(literal.text, Entries("", [literal.text], [0]), Location(""), case=case)
