"""The rule language, as slowly and plainly as it can be said. The engine must agree with it.

It shares the pattern parser, folding, word classes and the sentence splitter with the engine, which have
tests of their own. Tokens, words, phrases, patterns, actions and conflicts are worked out again here.
"""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from ner_rules.packs import patterns as p
from ner_rules.text.checksums import CHECKS
from ner_rules.text.features import CLASSES, shape_of, value_of
from ner_rules.text.flags import NEW_SENTENCE
from ner_rules.text.folding import fold, fold_accents, fold_case
from ner_rules.text.segments import Segmenter
from ner_rules.text.tokens import Tokens


def kind_of(character):
    if character.isspace():
        return " "
    if unicodedata.category(character) == "Cf":
        return "i"
    if unicodedata.category(character).startswith("M"):
        return "m"
    if re.match("CJK|HIRAGANA|KATAKANA|HANGUL|THAI", unicodedata.name(character, "")):
        return "c"
    return "d" if character.isdecimal() else "a" if character.isalpha() else "s"


class Text:
    def __init__(self, text):
        self.text = text
        kinds = "".join(map(kind_of, text))
        self.bounds = [match.span() for match in re.finditer("a(i*[am])*|d(i*[dm])*|[csm](i*m)*", kinds)]
        self.kinds = [kinds[start] for start, _ in self.bounds]
        self.tokens = [text[start:end] for start, end in self.bounds]
        self.count = len(self.tokens)

    def gap(self, place):
        return self.text[self.bounds[place - 1][1] : self.bounds[place][0]]

    def touching(self, place):
        return 0 < place < self.count and not any(map(str.isspace, self.gap(place)))

    def glued(self, place):
        return self.touching(place) and {self.kinds[place - 1], self.kinds[place]} <= {"a", "d"}

    def line_breaks(self, place):
        return len(re.findall("\r\n|[\r\n]", self.gap(place)))

    def slice(self, start, end):
        return self.text[self.bounds[start][0] : self.bounds[end - 1][1]]

    def word_edges(self):
        """Write each token as one letter, with a space for a gap, and find the words with a regex."""
        codes, places = "", {}
        for place, (token, kind) in enumerate(zip(self.tokens, self.kinds, strict=True)):
            is_second_half = place > 1 and len(list(self.readings(place - 2))) > 1 and fold(token)[0].islower()
            codes += "" if self.touching(place) or is_second_half else " "
            places[len(codes)] = place
            if kind == "a":
                codes += "s" if token in "sS" else "l" if len(fold(token)) == 1 else "w"
            elif kind == "d":
                codes += "3" if len(token) == 3 else "1" if len(token) < 3 else "9"
            else:
                codes += fold(token) if fold(token) in "-.&'," and token != "—" else "#"
        part, possessive = "[slw139]+", "'s(?![139])"
        joiner = f"(?:[-.&]|(?!{possessive})'|(?<=[13]),(?=3))"
        word = rf"{part}(?:{joiner}{part})*(?:(?<=\.[sl])\.)?|{possessive}|\S"
        return {places[match.start()] for match in re.finditer(word, codes)} | {self.count}

    def sentences(self, no_break_after):
        tokens = Tokens()
        tokens.scan(self.text)
        Segmenter(tokens, no_break_after).mark()
        starts = [place for place in range(tokens.count + 1) if tokens.flags[place] & NEW_SENTENCE]
        return list(zip(starts, starts[1:], strict=False))  # noqa: RUF007

    def phrase_ends(self, phrase, start, case="exact", accents=False):
        """Return where the phrase can end, if it starts at this token."""
        entry = Text(phrase)
        is_acronym = phrase.isupper() and sum(map(str.isalpha, phrase)) <= 5

        def key(token):
            token = fold_case(fold(token)) if case == "ignore" or (case == "smart" and not is_acronym) else fold(token)
            return fold_accents(token) if accents else token

        places = {start}
        leading = True
        for index, wanted in enumerate(entry.tokens):
            leading = index == 0 or (leading and entry.kinds[index - 1] in "sm" and entry.touching(index))
            places = {
                end
                for at in places
                if at < self.count
                if index == 0 or (self.line_breaks(at) < 2 and self.glued(at) == entry.glued(index))
                if index == 0 or not leading or self.touching(at)
                for token, end in self.readings(at)
                if key(token) == key(wanted)
            }
        return places

    def readings(self, at):
        yield self.tokens[at], at + 1
        if (
            self.kinds[at : at + 3] == ["a", "s", "a"]
            and self.tokens[at + 1] in "-–"
            and self.touching(at + 1)
            and self.line_breaks(at + 2) == 1
        ):
            yield self.tokens[at] + self.tokens[at + 2], at + 3


@dataclass(frozen=True)
class Found:
    start: int
    end: int
    label: str | None
    name: str
    action: str = "add"
    priority: int = 0
    order: tuple = ()
    kb_id: str | None = None
    captures: dict = field(default_factory=dict)

    @property
    def tokens(self):
        return set(range(self.start, self.end))


@dataclass(frozen=True)
class Step:
    """Part of a match: where it has got to, whether a ~ has excused that place, and who took each token."""

    at: int
    excused: bool = False
    taken: tuple = ()


def width(node):
    if isinstance(node, p.Series | p.Choice | p.Repeat | p.Capture):
        return (max if isinstance(node, p.Choice) else sum)(map(width, p.children(node)))
    return 0 if isinstance(node, p.Gap) else 1


class Matcher:
    def __init__(self, pack, text, overlaps="longest"):
        self.pack = pack
        self.text = Text(text)
        self.overlaps = overlaps
        self.edges = self.text.word_edges()
        self.entities, self.losers, self.vetoes = [], [], []
        self.low = self.high = 0

    def run(self):
        for number, phase in enumerate(self.pack.phases):
            self.enforce([found for rule in phase.rules if rule.action == "veto" for found in self.propose(rule)])
            sources = [rule for rule in phase.rules if rule.action != "veto"] + list(phase.gazetteers)
            self.settle(
                [
                    replace(found, order=(number, index, *found.order))
                    for index, source in enumerate(sources)
                    for found in (self.hits(source) if isinstance(source, p.Gazetteer) else self.propose(source))
                ]
            )
        losers = sorted(self.losers, key=lambda found: found.order) if self.overlaps == "all" else []
        kept = {}
        for found in self.entities + [loser for loser in losers if not loser.tokens <= self.closed(loser.label)]:
            kept.setdefault((found.start, -found.end, found.label), found)
        return [
            (self.text.bounds[f.start][0], self.text.bounds[f.end - 1][1], f.label, f.name, f.kb_id, f.captures)
            for _, f in sorted(kept.items())
            if not f.label.startswith("_")
        ]

    # Actions and conflicts

    def closed(self, label):
        return {token for veto in self.vetoes if veto.label in (None, label) for token in veto.tokens}

    def under(self, found):
        return sorted((entity for entity in self.entities if entity.tokens & found.tokens), key=lambda e: e.start)

    def admitted(self, found):
        if found.action == "veto":
            return found
        under = self.under(found)
        fits = {
            "add": not under,
            "relabel": len(under) == 1 and under[0].tokens == found.tokens,
            "extend": under and all(entity.tokens <= found.tokens for entity in under),
            "trim": len(under) == 1 and found.tokens <= under[0].tokens,
        }[found.action]
        if not fits:
            return None
        found = replace(found, label=found.label or under[0].label)
        return None if found.tokens & self.closed(found.label) else found

    def enforce(self, vetoes):
        self.vetoes += vetoes
        for veto in vetoes:
            self.entities = [
                e for e in self.entities if not (e.tokens <= veto.tokens and veto.label in (None, e.label))
            ]

    def settle(self, proposals):
        def rank(found):
            middle = (found.start - found.end, found.start)
            return -found.priority, middle[::-1] if self.overlaps == "leftmost" else middle, found.order

        taken, winners, replaced = set(), [], []
        for found in sorted(proposals, key=rank):
            under = self.under(found)
            contested = under[0].tokens if found.action == "trim" else found.tokens
            wins = not contested & taken
            if len(under) == 1 and (wins or found.action == "trim"):
                keeps_id = found.action != "extend" or found.label == under[0].label
                kb_id = under[0].kb_id if keeps_id else None
                found = replace(found, kb_id=kb_id, captures=under[0].captures | found.captures)
            if wins:
                taken |= contested
                winners.append(found)
                replaced += under
            else:
                self.losers.append(found)
        self.entities = [entity for entity in self.entities if entity not in replaced] + winners

    # Proposals

    def list_hits(self, gazetteer, start):
        for row, phrase in enumerate(gazetteer.entries.phrases):
            for end in self.text.phrase_ends(phrase, start, gazetteer.case, gazetteer.fold_accents):
                if gazetteer.edges != "word" or {start, end} <= self.edges:
                    yield row, end

    def hits(self, gazetteer):
        entries = gazetteer.entries
        for start in range(self.text.count):
            for row, end in self.list_hits(gazetteer, start):
                if gazetteer.edges or not (self.text.glued(start) or self.text.glued(end)):
                    label = (entries.labels and entries.labels[row]) or gazetteer.label
                    kb_id = (entries.ids and entries.ids[row]) or None
                    found = Found(start, end, label, gazetteer.name, "add", gazetteer.priority, (row,), kb_id)
                    if self.admitted(found):
                        yield found

    def propose(self, rule):
        check = CHECKS.get(rule.validate, lambda text: True)
        blank = Found(0, 0, rule.label, rule.id, rule.action, rule.priority)
        found = self.regex_matches(rule, blank) if isinstance(rule.pattern, p.Regex) else self.matches(rule, blank)
        return [one for one in found if check(self.text.slice(one.start, one.end))]

    def regex_matches(self, rule, blank):
        starts, ends = ([bound[side] for bound in self.text.bounds] for side in (0, 1))
        for match in re.finditer(rule.pattern.source, self.text.text, re.I if rule.pattern.ignore_case else 0):
            if match.start() in starts and match.end() in ends:
                start, end = starts.index(match.start()), ends.index(match.end()) + 1
                if {start, end} <= self.edges and (found := self.admitted(replace(blank, start=start, end=end))):
                    yield found

    def matches(self, rule, blank):
        for sentence in self.text.sentences(self.pack.no_break_after):
            self.low, self.high = sentence
            readings = {}
            for first in range(self.low, self.high):
                for left in self.advance(rule.pattern.left, Step(first)):
                    for entity in self.advance(rule.pattern.entity, left):
                        for right in self.advance(rule.pattern.right, entity):
                            if self.at_edge(right):
                                readings.setdefault((left.at, entity.at), []).append((first, right))
            resume = 0
            for start, end in sorted(readings, key=lambda bounds: (bounds[0], -bounds[1])):
                if start >= resume and (found := self.admitted(replace(blank, start=start, end=end))):
                    resume = 0 if rule.overlapping else end
                    first = min(first for first, _ in readings[start, end])
                    last = max(step.at for _, step in readings[start, end])
                    if not self.is_negated(rule.pattern, first, last):
                        whole = [s.taken for f, s in readings[start, end] if (f, s.at) == (first, last)]
                        yield replace(found, captures=self.captures(whole, first))

    def is_negated(self, pattern, first, last):
        before = pattern.not_before and any(
            step.at == first
            for start in range(self.low, first + 1)
            for step in self.advance(pattern.not_before, Step(start, excused=start == first))
        )
        after = pattern.not_after and any(map(self.at_edge, self.advance(pattern.not_after, Step(last, True))))
        return before or after

    def captures(self, readings, first):
        best = min(readings, key=lambda taken: ([t[0] for t in taken], [t[1] for t in taken]))
        extents = {}
        for token, (_, _, names) in enumerate(best, first):
            for name in names:
                extents.setdefault(name, []).append(token)
        return {name: self.text.slice(tokens[0], tokens[-1] + 1) for name, tokens in extents.items()}

    # Patterns

    def at_edge(self, step):
        return step.excused or step.at in self.edges

    def advance(self, node, step, rank=0, path=(), names=()):
        """Return every step that the node can lead to."""
        match node:
            case p.Gap("~"):
                return {replace(step, excused=True)} if self.text.touching(step.at) else set()
            case p.Gap("~?"):
                return {replace(step, excused=True)}
            case p.Gap(mark):
                return {step} if step.at == (self.low if mark == "Start" else self.high) else set()
            case p.Capture(item, name):
                return self.advance(item, step, rank, path, (*names, name))
            case p.Choice(options):
                return {s for n, one in enumerate(options) for s in self.advance(one, step, rank, (*path, n), names)}
            case p.Series(items):
                steps = {step}
                for n, item in enumerate(items):
                    steps = {s for earlier in steps for s in self.advance(item, earlier, rank, (*path, n), names)}
                    rank += width(item)
                return steps
            case p.Repeat(item, least, most):
                steps, reached, count = {step}, set(), 0
                while steps and (most is None or count <= most):
                    if count >= least:
                        steps -= reached
                        reached |= steps
                    steps = {s for earlier in steps for s in self.advance(item, earlier, rank, path, names)}
                    count += 1
                return reached
        return {
            Step(end, False, step.taken + ((rank, path, names),) * (end - step.at))
            for end in range(step.at + 1, self.high + 1)
            if self.at_edge(step) and self.holds(node, step.at, end)
        }

    def holds(self, test, start, end):
        text = self.text
        match test:
            case p.AnyOf(tests):
                return any(self.holds(one, start, end) for one in tests)
            case p.AllOf(required, forbidden):
                return all(self.holds(one, start, end) for one in required) and not self.holds(
                    p.AnyOf(forbidden), start, end
                )
            case p.Phrase(phrase, ignore_case):
                return end in text.phrase_ends(phrase, start, "ignore" if ignore_case else "exact")
            case p.InList(gazetteer):
                return any(hit_end == end for _, hit_end in self.list_hits(gazetteer, start))
            case p.Entity(label, False):
                return any((e.start, e.end, e.label) == (start, end, label) for e in self.entities)
            case p.WordClass("Initial"):
                written = fold(text.slice(start, end))
                return len(written) == 2 and written[0].isupper() and written[1] == "."
        if end - start > 16 or self.edges & set(range(start + 1, end)):
            return False
        word = fold(re.sub(r"[-–]\s+", "-", text.slice(start, end)))
        match test:
            case p.Entity(label, True):
                return any(e.start <= start and end <= e.end and e.label == label for e in self.entities)
            case p.WordClass("First"):
                return text.kinds[start] not in "sm" and set(text.kinds[self.low : start]) <= {"s", "m"}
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


def reference_spans(pack, text, overlaps="longest"):
    return Matcher(pack, text, overlaps).run()
