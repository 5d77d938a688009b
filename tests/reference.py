"""The rule language, as slowly and plainly as it can be said. The engine must agree with it.

It shares the pattern parser, folding, word classes, and the finders of sentences, line ends and numbers with the
engine; these have tests of their own. Tokens, words, phrases, patterns, what parts and widens a match, actions and
conflicts are worked out again here.
"""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from ner_rules.packs.pattern import nodes as p
from ner_rules.text.checksums import CHECKS, KNOWS_LENGTH
from ner_rules.text.features import CLASSES, shape_of, value_of
from ner_rules.text.folding import fold, fold_accents, fold_case
from ner_rules.text.segmenter.segments import Segmenter
from ner_rules.text.tokenizer.flags import ENTRY_DOT, HARD_BREAK, IN_AMOUNT, IN_NUMBER, NEW_COLUMN, NEW_SENTENCE
from ner_rules.text.tokenizer.tokens import Tokens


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

    def lay_out(self, pack, entry_dots):
        """Note the places that the segmenter flags."""
        tokens = Tokens()
        tokens.scan(self.text)
        for dot in entry_dots:
            tokens.flags[dot] |= ENTRY_DOT
        Segmenter(tokens, pack.no_break_after, pack.line_breaks or "auto").mark()
        self.sentence_edges, self.line_ends, self.columns, self.in_number, self.in_amount = (
            {place for place in range(self.count + 1) if tokens.flags[place] & flag}
            for flag in (NEW_SENTENCE, HARD_BREAK, NEW_COLUMN, IN_NUMBER, IN_AMOUNT)
        )
        self.lines = {0, self.count} | {place for place in range(1, self.count) if self.line_breaks(place)}

    def ending_at(self, place):
        return fold(self.text[: self.bounds[place - 1][1]]) if place else ""

    def starting_at(self, place):
        return fold(self.text[self.bounds[place][0] :]) if place < self.count else ""

    def word_edges(self):
        """Write each token as one letter, with a space for a gap, and find the words with a regex."""
        codes, places = "", {}
        for place, (token, kind) in enumerate(zip(self.tokens, self.kinds, strict=True)):
            is_second_half = place > 1 and len(list(self.readings(place - 2))) > 1 and place not in self.line_ends
            codes += "" if self.touching(place) or is_second_half else " "
            places[len(codes)] = place
            if kind == "a":
                codes += "s" if token in "sS" else "l" if len(fold(token)) == 1 else "w"
            elif kind == "d":
                codes += "3" if len(token) == 3 else "1" if len(token) < 3 else "9"
            elif token == "." and self.lacks_space(place, codes):
                codes += ":"
            else:
                codes += fold(token) if fold(token) in "-.&'," and token != "—" else "#"
        part, possessive = "[slw139]+", "'s(?![139])"
        joiner = f"(?:[-.&]|(?!{possessive})'|(?<=[13]),(?=3))"
        word = rf"{part}(?:{joiner}{part})*(?:(?<=[slw139]\.[sl])[.:])?|{possessive}|\S"
        return {places[match.start()] for match in re.finditer(word, codes)} | {self.count}

    def lacks_space(self, dot, codes):
        """Does a new word start after this dot? `codes` are those of the text before it."""
        if not (self.touching(dot) and self.touching(dot + 1)):
            return False
        before, word = fold(self.tokens[dot - 1]), fold(self.tokens[dot + 1])
        is_title_case = word[0].isupper() and word[1:2].islower()
        if len(before) == 1 and before.isalpha():
            return before.isupper() and is_title_case and len(self.tokens[dot + 1]) > 2
        if before == "Dr":
            return is_title_case or word == "J"
        in_path = self.touching(dot - 1) and (self.tokens[dot - 2] == "/" or re.search(r"[slw139]\.[slw139]$", codes))
        goes_on = re.match(r"[(/]|\.[^\W\d]", after := self.starting_at(dot + 2)) and self.touching(dot + 2)
        return is_title_case and not in_path and not (goes_on and (after[0] != "." or after[1].islower()))

    def is_number(self, start, end):
        """Is this a number of several tokens, perhaps without its sign or tolerance?"""
        is_held = end > start + 1 and set(range(start + 1, end)) <= self.in_amount
        opens = start not in self.in_amount or self.kinds[start] == "d" or start + 1 in self.in_number
        closes = self.kinds[end - 1] == "d" or end - 1 in self.in_number
        return is_held and opens and closes and not {start, end} & self.in_number

    def end_of_amount(self, start, end):
        """Take in the multiplier after a number, or the rest of a unit."""
        parted = self.line_ends | self.columns
        if self.kinds[end - 1] == "d" and self.tokens[end : end + 1] == ["million"] and end not in parted:
            return end + 1
        unit = end - 1
        while unit > start and self.touching(unit) and self.kinds[unit - 1] != "d":
            unit -= 1
        is_unit = self.kinds[end - 1] == "a" and len(self.tokens[end - 1]) <= 5 and unit not in parted
        while is_unit and unit and self.kinds[unit - 1] == "d" and self.touching(end) and self.touching(end + 1):
            if self.tokens[end] != "/" or self.tokens[end + 1] not in ("kg", "s"):
                break
            end += 2 + (self.glued(end + 2) and len(self.tokens[end + 2]) == 1)
        return end

    def is_fragment(self, start, end):
        before, after = self.ending_at(start)[-2:], self.starting_at(end)[:2]
        first, last = fold(self.tokens[start]), fold(self.tokens[end - 1])
        if self.touching(start) and self.touching(start - 1):
            if (first + before).replace(".", "", 1).isdecimal() and before[1] == ".":
                return True
            if first == "s" and self.kinds[start - 2] == "a" and before[1] == "'" and self.kinds[start - 1] == "s":
                return True
        if self.touching(end) and self.touching(end + 1):
            if last.isdecimal() and re.match(r"\.\d", after):
                return True
            is_letter = end == start + 1 and len(last) == 1 and last.isalpha()
            if is_letter and after[0] == "'" and self.kinds[end + 1] == "a" and self.tokens[end + 1] != "s":
                return True
        return bool({start, end} & self.in_number) or self.end_of_amount(start, end) > end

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
    named: frozenset = frozenset()  # the marks that the pattern has at that place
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
        self.text.lay_out(pack, self.entry_dots())
        self.edges = self.text.word_edges()
        self.entities, self.losers, self.vetoes = [], [], []
        self.reads_lines = False
        self.opening = None  # where the part being matched starts, if nothing can part it from what is before
        self.in_entity = False

    def entry_dots(self):
        nodes = [node for rule in self.pack.rules for node in rule.nodes()]
        lists = [node.gazetteer for node in nodes if isinstance(node, p.InGazetteer)]
        lists += [gazetteer for phase in self.pack.phases for gazetteer in phase.gazetteers]
        entries = {(phrase, one.case, one.fold_accents) for one in lists for phrase in one.entries.phrases}
        entries |= {(node.text, "ignore", False) for node in nodes if isinstance(node, p.Phrase) and "." in node.text}
        return {
            end - 1
            for phrase, *options in entries
            for start in range(self.text.count)
            for end in self.text.phrase_ends(phrase, start, *options)
            if end > start + 1 and self.text.tokens[end - 1] == "." and self.text.kinds[end - 2] in "adc"
        }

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
        entries, seen = gazetteer.entries, set()
        for start in range(self.text.count):
            for row, end in self.list_hits(gazetteer, start):
                is_part = self.text.glued(start) or self.text.glued(end) or self.text.is_fragment(start, end)
                if gazetteer.edges == "token" or not is_part:
                    label = (entries.labels and entries.labels[row]) or gazetteer.label
                    kb_id = (entries.ids and entries.ids[row]) or None
                    found = Found(start, end, label, gazetteer.name, "add", gazetteer.priority, (row,), kb_id)
                    if self.admitted(found) and (start, end, label) not in seen:
                        seen.add((start, end, label))
                        yield found

    def propose(self, rule):
        blank = Found(0, 0, rule.label, rule.id, rule.action, rule.priority)
        found = self.regex_matches(rule, blank) if isinstance(rule.pattern, p.Regex) else self.matches(rule, blank)
        return [one for one in found if self.is_valid(rule, one)]

    def is_valid(self, rule, found):
        return not rule.validate or CHECKS[rule.validate](self.text.slice(found.start, found.end))

    def widened(self, rule, found):
        """No match holds a fragment, unless its rule's context shows that it means to."""
        text, start, end = self.text, found.start, found.end
        pattern = rule.pattern if isinstance(rule.pattern, p.Pattern) else p.Pattern(p.NOTHING)
        if rule.action in ("veto", "relabel") or rule.validate:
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
                if {start, end} <= self.edges and (
                    found := self.admitted(self.widened(rule, replace(blank, start=start, end=end)))
                ):
                    yield found

    def readings(self, pattern):
        """Return, for the bounds of each entity part, where its whole matches start and how they end."""
        readings = {}
        for first in range(self.text.count):
            self.opening = first
            for left in self.advance(pattern.left, Step(first)):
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
            if start >= resume and (found := self.admitted(self.widened(rule, replace(blank, start=start, end=end)))):
                if rule.validate in KNOWS_LENGTH and not self.is_valid(rule, found):
                    continue
                resume = 0 if rule.overlapping else found.end
                first = min(first for first, _ in readings[start, end])
                last = max(step.at for _, step in readings[start, end])
                if not self.is_negated(rule.pattern, first, last):
                    whole = [s.taken for f, s in readings[start, end] if (f, s.at) == (first, last)]
                    yield replace(found, captures=self.captures(whole, first))

    def is_negated(self, pattern, first, last):
        before = False
        for start in range(first + 1) if pattern.not_before else ():
            self.opening = start
            steps = self.advance(pattern.not_before, Step(start, excused=start == first))
            before |= any(step.at == first and (start == first or not self.is_parted(step)) for step in steps)
        self.opening = None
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

    def is_parted(self, step):
        """Is there a gap here that the pattern cannot cross?"""
        if self.reads_lines:
            return step.at in self.text.lines and not step.named & {"LineStart", "LineEnd"}
        is_column = self.in_entity and step.at in self.text.columns and "Tab" not in step.named
        return is_column or step.at in self.text.sentence_edges

    def advance(self, node, step, rank=0, path=(), names=()):
        """Return every step that the node can lead to."""
        match node:
            case p.Gap("~"):
                return {replace(step, excused=True)} if self.text.touching(step.at) else set()
            case p.Gap("~?"):
                return {replace(step, excused=True)}
            case p.Gap(mark):
                text = self.text
                places = {"Tab": text.columns, "Start": text.sentence_edges, "End": text.sentence_edges}.get(
                    mark, text.lines
                )
                return {replace(step, named=step.named | {mark})} if step.at in places else set()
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
            Step(end, False, frozenset(), step.taken + ((rank, path, names),) * (end - step.at))
            for end in range(step.at + 1, self.text.count + 1)
            if self.at_edge(step)
            and (step.at == self.opening or not self.is_parted(step))
            and self.holds(node, step.at, end)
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
            case p.InGazetteer(gazetteer):
                return any(hit_end == end for _, hit_end in self.list_hits(gazetteer, start))
            case p.Entity(label, False):
                return any((e.start, e.end, e.label) == (start, end, label) for e in self.entities)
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
        if self.edges & inside and not text.is_number(start, end):
            return False
        word = fold(re.sub(r"[-–]\s+", "-", text.slice(start, end)))
        match test:
            case p.Entity(label, True):
                return any(e.start <= start and end <= e.end and e.label == label for e in self.entities)
            case p.WordClass("First"):
                opening = max(place for place in text.sentence_edges if place <= start)
                return text.kinds[start] not in "sm" and set(text.kinds[opening:start]) <= {"s", "m"}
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


def reference_spans(pack, text, overlaps="longest"):
    return Matcher(pack, text, overlaps).run()
