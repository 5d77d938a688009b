"""Parses patterns by recursive descent over the grammar in docs/reference/language.md."""

import re
from collections.abc import Callable
from typing import TypeVar

from ner_rules.errors import Location, Message, PackError
from ner_rules.packs.pattern import atoms
from ner_rules.packs.pattern.dead_rules import can_be_empty, can_hold
from ner_rules.packs.pattern.lexer import PatternToken, split
from ner_rules.packs.pattern.nodes import (
    MAX_TOKENS,
    NOTHING,
    AllOf,
    AnyOf,
    Capture,
    Choice,
    Feature,
    Gap,
    Node,
    Parsed,
    Pattern,
    Repeat,
    Series,
    Test,
    WordClass,
    walk,
)

MAX_SIZE = 20_000  # tests and marks in a pattern, once macros and counts are written out
MAX_DEPTH = 30

_SHORT_REPEATS = {"?": (0, 1), "*": (0, None), "+": (1, None)}
_STARTS_ITEM = ("word", "string", "regex", "reference", "attribute", "(", "~", "~?")
_MISPLACED = {
    "Not(": "Not(...) goes first or last in a rule's pattern; within it, write Any & !x",
    "<": "a rule's pattern has one < >, outside all brackets and choices; a macro has none",
    ">": "this > closes no <",
    ")": "this ) closes no (",
    "!": "! follows &, as in Cap & !$stop; plain negation is Any & !x",
    "&": "& joins single tests; put brackets around the tests before repeating them, as in (Cap & !$stop)+",
    "|": "| needs something on each side; beside < > or Not(...), put the choice in brackets",
    "range": "a range follows len= or value=",
    "end": "the pattern ends where a word, a class or a bracket should come",
    **dict.fromkeys(
        ("?", "*", "+", "count", "capture"),
        "this applies to nothing; to repeat or capture a & b, or something repeated, put brackets around it",
    ),
}


LookUp = Callable[[PatternToken], Parsed]
T = TypeVar("T")


def parse_pattern(source: str, where: Location, look_up: LookUp) -> Pattern:
    """Parse a rule's pattern, or raise a PackError with its mistakes. `look_up` resolves each `$name`."""
    parser = _Parser(source, where, look_up)
    return parser.finish(parser.pattern)


def parse_macro(source: str, where: Location, look_up: LookUp) -> Parsed:
    """Parse a macro, which has no `< >` and no `Not(...)`. `look_up` resolves each `$name`."""
    parser = _Parser(source, where, look_up)
    return parser.finish(lambda: Parsed(parser.choice(), parser.size, parser.deepest))


class _Parser:
    """Has a method for each production of the grammar. `sound` is false once a mistake has been noted."""

    def __init__(self, source: str, where: Location, look_up: LookUp) -> None:
        self.pieces = split(source, where)
        self.look_up = look_up
        self.index = 0
        self.size = self.depth = self.deepest = 0
        self.problems: list[Message] = []
        self.sound = True

    @property
    def next(self) -> PatternToken:
        return self.pieces[self.index]

    def take(self, *kinds: str) -> PatternToken | None:
        """Consume and return the next token if it is of one of these kinds."""
        if self.next.kind not in kinds:
            return None
        self.index += 1
        return self.pieces[self.index - 1]

    def misplaced(self) -> PackError:
        return PackError(self.next.site.problem(_MISPLACED.get(self.next.kind, "Not(...) must end the pattern")))

    def close(self, opening: PatternToken, closing: str) -> None:
        if self.next.kind == "end":
            raise PackError(opening.site.problem(f"this {opening.text} is never closed; add {closing}"))
        if not self.take(closing):
            raise self.misplaced()

    def finish(self, parse: Callable[[], T]) -> T:
        """Run a production over the whole source, and raise a PackError with every mistake found."""
        try:
            result = parse()
            if self.next.kind != "end":
                raise self.misplaced()
        except PackError as error:
            raise PackError(*self.problems, *error.problems) from None
        if not self.sound:
            raise PackError(*self.problems)
        return result

    def pattern(self) -> Pattern:
        not_before = self.negation()
        first = self.next
        left = self.series() if self.next.kind != "<" else NOTHING
        if opening := self.take("<"):
            first, entity = opening, self.choice()
            self.close(opening, ">")
            right = self.series() if self.next.kind in _STARTS_ITEM else NOTHING
        else:
            left, entity, right = NOTHING, self.choice(left), NOTHING
        if can_be_empty(entity):
            self.note(first.site.problem("the entity can be empty; make one of its items required"))
        return Pattern(entity, left, right, not_before, self.negation())

    def negation(self) -> Node | None:
        opening = self.take("Not(")
        if not opening:
            return None
        node = self.choice()
        self.close(opening, ")")
        if can_be_empty(node) and not any(isinstance(part, Gap) for part in walk(node)):
            self.note(opening.site.problem("this can be empty, so it would drop every match; remove the ? or *"))
        return node

    def choice(self, first: Node | None = None) -> Node:
        options = [first or self.series()]
        while self.take("|"):
            options.append(self.series())
        if len(options) == 1:
            return options[0]
        tests = tuple(option for option in options if isinstance(option, Test))
        return AnyOf(tests) if len(tests) == len(options) else Choice(tuple(options))

    def series(self) -> Node:
        items = [self.item()]
        while self.next.kind in _STARTS_ITEM:
            items.append(self.item())
        return items[0] if len(items) == 1 else Series(tuple(items))

    def item(self) -> Node:
        if mark := self.take("~", "~?"):
            self.grow(1, mark)
            return Gap(mark.kind)
        first, size_before = self.next, self.size
        node = self.atom()
        if self.next.kind == "&":
            return self.conjunction(self.as_test(node, first))
        if repeat := self.take("?", "*", "+", "count"):
            least, most = _SHORT_REPEATS.get(repeat.kind) or _count(repeat)
            node = Repeat(node, least, most)
            self.grow((self.size - size_before) * (max(most or least, 1) - 1), repeat)
        if capture := self.take("capture"):
            node = Capture(node, capture.text[1:])
        return node

    def conjunction(self, first: Test) -> Test:
        required = [first]
        forbidden: list[Test] = []
        ampersand = self.next
        while self.take("&"):
            side = forbidden if self.take("!") else required
            piece = self.next
            side.append(self.as_test(self.atom(), piece))
        test = AllOf(tuple(required), tuple(forbidden))
        if self.sound and not can_hold(test):
            self.note(ampersand.site.problem("no word passes all of these tests; for either one, write |"))
        return atoms.of_chunk(test) if WordClass("Chunk") in required else test

    def as_test(self, node: Node, piece: PatternToken) -> Test:
        if not isinstance(node, Test):
            raise PackError(piece.site.problem("each side of & is one test or a choice of tests; this is more"))
        return node

    def atom(self) -> Node:
        if opening := self.take("("):
            self.descend(1, opening)
            self.depth += 1
            node = self.choice()
            self.depth -= 1
            self.close(opening, ")")
            return node
        piece = self.take("word", "string", "regex", "reference", "attribute")
        if not piece:
            raise self.misplaced()
        try:
            parsed = self.look_up(piece) if piece.kind == "reference" else Parsed(self.leaf(piece))
        except PackError as error:
            # Carry on with a stand-in, to find the pattern's other mistakes too.
            self.note(*error.problems)
            return WordClass("Any")
        self.grow(parsed.size, piece)
        self.descend(parsed.depth + 1 if piece.kind == "reference" else parsed.depth, piece)
        return parsed.node

    def leaf(self, piece: PatternToken) -> Node:
        if piece.kind == "attribute":
            return atoms.attribute(piece, self.take("word", "string", "regex", "range") or self.next)
        if piece.kind == "regex":
            return Feature("text", atoms.regex(piece.text, piece.site))
        return atoms.string(piece) if piece.kind == "string" else atoms.word(piece)

    def note(self, *problems: Message) -> None:
        """Record mistakes after which parsing can go on."""
        self.problems += problems
        self.sound = False

    def grow(self, size: int, piece: PatternToken) -> None:
        """Add to the pattern's expanded size, and enforce `MAX_SIZE`."""
        self.size += size
        if self.size > MAX_SIZE:
            problem = f"written out, the pattern has over {MAX_SIZE:,} items; use + for a count, a list for a choice"
            raise PackError(piece.site.problem(problem))

    def descend(self, levels: int, piece: PatternToken) -> None:
        """Record nesting that goes `levels` below the present depth, and enforce `MAX_DEPTH`."""
        self.deepest = max(self.deepest, self.depth + levels)
        if self.deepest > MAX_DEPTH:
            raise PackError(piece.site.problem(f"brackets and macros nest over {MAX_DEPTH} deep; flatten them"))


def _count(piece: PatternToken) -> tuple[int, int | None]:
    """Parse `{2}`, `{2,}` or `{1,3}` as the least and the most repeats."""
    count = re.fullmatch(r"\{\s*(\d{1,9})\s*(,\s*(\d{1,9})?\s*)?\}", piece.text)
    if not count:
        raise PackError(piece.site.problem("a count is written {2}, {2,} or {1,3}"))
    least = int(count[1])
    most: int | None = least
    if count[2]:
        most = int(count[3]) if count[3] else None
    if most is not None and most < max(least, 1):
        raise PackError(piece.site.problem("a count's upper bound is at least 1, and at least its lower bound"))
    if (most or least) > MAX_TOKENS:
        raise PackError(piece.site.problem(f"a match has at most {MAX_TOKENS} tokens; write + for any number"))
    return least, most
