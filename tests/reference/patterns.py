"""Rules, matched by trying every way through the pattern at every place: "Patterns" in docs/language.md."""

import re
from dataclasses import dataclass, replace

from ner_rules.packs.pattern import nodes as p
from ner_rules.text.checksums import CHECKS, KNOWS_LENGTH
from ner_rules.text.features import CLASSES, shape_of, value_of
from ner_rules.text.folding import fold

from .entities import Found


@dataclass(frozen=True)
class State:
    """Part of a match: where it has got to, whether a ~ has excused that place, and who took each token."""

    at: int
    excused: bool = False
    named: frozenset = frozenset()  # the marks that the pattern has at that place
    taken: tuple = ()


def width(node):
    """Return the number of tests on the longest way through a node, with repeats counted once."""
    if isinstance(node, p.Series | p.Choice | p.Repeat | p.Capture):
        return (max if isinstance(node, p.Choice) else sum)(map(width, p.children(node)))
    return 0 if isinstance(node, p.Gap) else 1


class Matcher:
    """Matches rules against a text and the entities that stand so far."""

    def __init__(self, text, hits, entities):
        self.text, self.hits, self.entities = text, hits, entities
        self.reads_lines = False
        self.opening = None  # where the part being matched starts, if nothing can part it from what is before
        self.in_entity = False

    def propose(self, rule):
        """Return the rule's matches that fit its action."""
        blank = Found(0, 0, rule.label, rule)
        matches = self.regex_matches(rule, blank) if isinstance(rule.pattern, p.Regex) else self.matches(rule, blank)
        return [found for found in matches if self.is_valid(rule, found)]

    def is_valid(self, rule, found):
        return not rule.validate or CHECKS[rule.validate](self.text.slice(found.start, found.end))

    def widened(self, rule, found):
        """Widen a match over the rest of a number or unit, unless the rule's context shows that it means to cut it."""
        text, start, end = self.text, found.start, found.end
        pattern = rule.pattern if isinstance(rule.pattern, p.Pattern) else p.Pattern(p.NOTHING)
        if rule.action in ("veto", "relabel") or rule.validate or rule.weight:
            return found

        def held(context):
            if context != p.NOTHING:
                return set() if p.Gap("~") in p.walk(context) else text.in_number
            return text.in_amount if p.WordClass("Num") in p.walk(pattern.entity) else text.in_number

        while start in held(pattern.left):
            start -= 1
        while end in held(pattern.right):
            end += 1
        return replace(
            found, start=start, end=text.end_of_amount(found.start, end) if pattern.right == p.NOTHING else end
        )

    def regex_matches(self, rule, blank):
        starts, ends = ([bound[side] for bound in self.text.bounds] for side in (0, 1))
        for match in re.finditer(rule.pattern.source, self.text.text, re.I if rule.pattern.ignore_case else 0):
            if match.start() in starts and match.end() in ends:
                start, end = starts.index(match.start()), ends.index(match.end()) + 1
                if {start, end} <= self.text.edges and (
                    found := self.entities.admitted(self.widened(rule, replace(blank, start=start, end=end)))
                ):
                    yield found

    def readings(self, pattern):
        """Return, for the bounds of each entity part, where its whole matches start and how they end."""
        readings = {}
        for first in range(self.text.count):
            self.opening = first
            for left in self.advance(pattern.left, State(first)):
                if left.at > first and self.is_parted(left):
                    continue
                self.opening, self.in_entity = left.at, True
                entities = self.advance(pattern.entity, replace(left, named=frozenset()))
                self.opening, self.in_entity = None, False
                for entity in entities:
                    for right in self.advance(pattern.right, replace(entity, named=frozenset())):
                        if self.at_edge(right):
                            readings.setdefault((left.at, entity.at), []).append((first, right))
        return readings

    def matches(self, rule, blank):
        self.reads_lines = any(p.Gap(mark) in rule.nodes() for mark in ("LineStart", "LineEnd"))
        readings = self.readings(rule.pattern)
        resume = 0
        for start, end in sorted(readings, key=lambda bounds: (bounds[0], -bounds[1])):
            if start >= resume and (
                found := self.entities.admitted(self.widened(rule, replace(blank, start=start, end=end)))
            ):
                if rule.validate in KNOWS_LENGTH and not self.is_valid(rule, found):
                    continue
                resume = 0 if rule.overlapping else found.end
                first = min(first for first, _ in readings[start, end])
                last = max(state.at for _, state in readings[start, end])
                if not self.is_negated(rule.pattern, first, last):
                    whole = [s.taken for f, s in readings[start, end] if (f, s.at) == (first, last)]
                    yield replace(found, captures=self.captures(whole, first))

    def is_negated(self, pattern, first, last):
        before = False
        for start in range(first + 1) if pattern.not_before else ():
            self.opening = start
            states = self.advance(pattern.not_before, State(start, excused=start == first))
            before |= any(state.at == first and (start == first or not self.is_parted(state)) for state in states)
        self.opening = None
        after = pattern.not_after and any(map(self.at_edge, self.advance(pattern.not_after, State(last, True))))
        return before or after

    def captures(self, readings, first):
        """Return the captures of the reading in which earlier items take the most."""
        best = min(readings, key=lambda taken: ([t[0] for t in taken], [t[1] for t in taken]))
        extents = {}
        for token, (_, _, names) in enumerate(best, first):
            for name in names:
                extents.setdefault(name, []).append(token)
        return {name: self.text.slice(tokens[0], tokens[-1] + 1) for name, tokens in extents.items()}

    def at_edge(self, state):
        return state.excused or state.at in self.text.edges

    def is_parted(self, state):
        """Is there a gap here that the pattern cannot cross?"""
        if self.reads_lines:
            return state.at in self.text.lines and not state.named & {"LineStart", "LineEnd"}
        is_column = self.in_entity and state.at in self.text.columns and "Tab" not in state.named
        return is_column or state.at in self.text.sentence_edges

    def advance(self, node, state, rank=0, path=(), names=()):
        """Return every state that the node can lead to."""
        match node:
            case p.Gap("~"):
                return {replace(state, excused=True)} if self.text.touching(state.at) else set()
            case p.Gap("~?"):
                return {replace(state, excused=True)}
            case p.Gap(mark):
                text = self.text
                places = {"Tab": text.columns, "Start": text.sentence_edges, "End": text.sentence_edges}.get(
                    mark, text.lines
                )
                return {replace(state, named=state.named | {mark})} if state.at in places else set()
            case p.Capture(item, name):
                return self.advance(item, state, rank, path, (*names, name))
            case p.Choice(options):
                return {
                    s for n, option in enumerate(options) for s in self.advance(option, state, rank, (*path, n), names)
                }
            case p.Series(items):
                states = {state}
                for n, item in enumerate(items):
                    states = {s for earlier in states for s in self.advance(item, earlier, rank, (*path, n), names)}
                    rank += width(item)
                return states
            case p.Repeat(item, least, most):
                states, reached, count = {state}, set(), 0
                while states and (most is None or count <= most):
                    if count >= least:
                        states -= reached
                        reached |= states
                    states = {s for earlier in states for s in self.advance(item, earlier, rank, path, names)}
                    count += 1
                return reached
        if not self.at_edge(state) or (state.at != self.opening and self.is_parted(state)):
            return set()
        return {
            State(end, False, frozenset(), state.taken + ((rank, path, names),) * (end - state.at))
            for end in range(state.at + 1, self.text.count + 1)
            if self.holds(node, state.at, end)
        }

    def holds(self, test, start, end):
        """Does the span pass a single test?"""
        text = self.text
        match test:
            case p.AnyOf(tests):
                return any(self.holds(option, start, end) for option in tests)
            case p.AllOf(required, forbidden):
                return all(self.holds(part, start, end) for part in required) and not self.holds(
                    p.AnyOf(forbidden), start, end
                )
            case p.Phrase(phrase, ignore_case):
                return end in text.phrase_ends(phrase, start, "ignore" if ignore_case else "exact")
            case p.InGazetteer(gazetteer):
                return any((hit.start, hit.end) == (start, end) for hit in self.hits.for_patterns(gazetteer))
            case p.Entity(label, False):
                return any((e.start, e.end, e.label) == (start, end, label) for e in self.entities.standing)
            case p.WordClass("Initial"):
                written = fold(text.slice(start, end))
                return len(written) == 2 and written[0].isupper() and written[1] == "."
            case p.WordClass("Chunk"):
                return all(map(text.touching, range(start + 1, end))) and not text.touching(end)
            case p.OfChunk(inner):
                return self.holds(p.WordClass("Chunk"), start, end) and spelling_passes(
                    inner, fold(text.slice(start, end))
                )
            case p.WordClass("Num") if text.is_number(start, end) or {start, end} & text.in_number:
                return text.is_number(start, end)
        inside = set(range(start + 1, end))
        if self.text.edges & inside and not text.is_number(start, end):
            return False
        word = fold(re.sub(r"[-–]\s+", "-", text.slice(start, end)))
        match test:
            case p.Entity(label, True):
                return any(e.start <= start and end <= e.end and e.label == label for e in self.entities.standing)
            case p.WordClass("First"):
                return text.opens_sentence(start)
        return spelling_passes(test, word)


def spelling_passes(test, word):
    match test:
        case p.WordClass(name):
            return CLASSES[name](word)
        case p.Range(feature, low, high):
            measure = len(word) if feature == "len" else value_of(word)
            return measure is not None and low <= measure <= high
        case p.Feature("shape", p.Phrase(shape)):
            return shape_of(word) == shape
        case p.Feature("text", p.Regex(source, ignore_case)):
            return re.fullmatch(source, word, re.I if ignore_case else 0) is not None
    raise NotImplementedError(test)
