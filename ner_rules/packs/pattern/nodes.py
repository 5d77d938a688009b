"""The syntax tree of a pattern: tests on spans of tokens, combined by regular-expression operators."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

from ner_rules.errors import Location, Message
from ner_rules.packs.gazetteer import Gazetteer


@dataclass(frozen=True)
class Site:
    """A place in the source of a pattern, to point a caret at."""

    where: Location
    source: str
    offset: int
    length: int = 1

    def problem(self, message: str) -> Message:
        """Return the message at this place, with the line of the pattern and a caret below it."""
        line_start = self.source.rfind("\n", 0, self.offset) + 1
        line = self.source[line_start:].partition("\n")[0].replace("\t", " ")
        column = self.offset - line_start
        hidden = max(0, column - 80)
        where = Location(self.where.file, self.where.line + self.source.count("\n", 0, self.offset))
        caret = " " * (column - hidden) + "^" * max(1, min(self.length, len(line) - column, 80))
        return Message(f"{message}\n    {line[hidden : column + 80]}\n    {caret}", where)


@dataclass(frozen=True)
class Phrase:
    """A literal of one or more words."""

    text: str
    ignore_case: bool


@dataclass(frozen=True)
class InGazetteer:
    """A match of any entry of a gazetteer."""

    gazetteer: Gazetteer


@dataclass(frozen=True)
class WordClass:
    """One of `features.CLASSES`, or `Initial`, `First` or `Chunk`, which depend on the neighbours too."""

    name: str


@dataclass(frozen=True)
class Regex:
    source: str
    ignore_case: bool = False


@dataclass(frozen=True)
class Range:
    """A test that a word's length or numeric value lies from `low` to `high`, inclusive."""

    feature: str  # len or value
    low: int
    high: float


@dataclass(frozen=True)
class Feature:
    """A test that a span's `text`, `shape`, `pos`, `tag`, `lemma` or `section` equals a literal or matches a regex."""

    name: str
    expected: Phrase | Regex


@dataclass(frozen=True)
class Entity:
    """A whole entity from an earlier phase, or with `inside` a span within such an entity."""

    label: str
    inside: bool = False
    site: Site | None = field(default=None, compare=False)


@dataclass(frozen=True)
class OfChunk:
    """A test of spelling, tried on a chunk instead of a word."""

    test: WordClass | Range | Feature


@dataclass(frozen=True)
class AnyOf:
    """`a | b` where every option is a single test, so that the whole is a test too."""

    tests: tuple["Test", ...]


@dataclass(frozen=True)
class AllOf:
    """`a & b & !c`: tests on the same span."""

    required: tuple["Test", ...]
    forbidden: tuple["Test", ...]


Atom: TypeAlias = Phrase | InGazetteer | WordClass | Range | Feature | Entity | OfChunk
Test: TypeAlias = Atom | AnyOf | AllOf

TAGGED_FEATURES = ("pos", "tag", "lemma")
GAP_NAMES = ("Start", "End", "LineStart", "LineEnd", "Tab")


@dataclass(frozen=True)
class Gap:
    """A condition on the place between two tokens."""

    mark: str  # ~, ~?, or one of GAP_NAMES


@dataclass(frozen=True)
class Series:
    """Items that match one after another."""

    items: tuple["Node", ...]


@dataclass(frozen=True)
class Choice:
    """`a | b` where some option is more than a single test."""

    options: tuple["Node", ...]


@dataclass(frozen=True)
class Repeat:
    """An item under `?`, `*`, `+` or a count. `most` is None for no limit."""

    item: "Node"
    least: int
    most: int | None


@dataclass(frozen=True)
class Capture:
    """`item:name`, which records the text that the item matched; or `item:name[]`, which lists each of its matches."""

    item: "Node"
    name: str  # as it is written

    @property
    def key(self) -> str:
        return self.name.removesuffix("[]")

    def gazetteers(self) -> list[Gazetteer]:
        """Return the gazetteers that the item tests."""
        return [node.gazetteer for node in walk(self.item) if isinstance(node, InGazetteer)]


Node: TypeAlias = Test | Gap | Series | Choice | Repeat | Capture

MAX_TOKENS = 128  # in the entity part, and in each context
NOTHING = Series(())


@dataclass(frozen=True)
class Parsed:
    """A node with its size and nesting depth, which are kept so that a macro is measured only once."""

    node: Node
    size: int = 1
    depth: int = 0


@dataclass(frozen=True)
class Pattern:
    """A whole pattern: `Not(not_before) left <entity> right Not(not_after)`."""

    entity: Node
    left: Node = NOTHING
    right: Node = NOTHING
    not_before: Node | None = None
    not_after: Node | None = None

    def nodes(self) -> Iterator[Node]:
        for part in (self.not_before, self.left, self.entity, self.right, self.not_after):
            if part is not None:
                yield from walk(part)

    @property
    def reads_lines(self) -> bool:
        """Does the pattern name the edge of a line? Then it is matched within lines, and otherwise within sentences."""
        return any(isinstance(node, Gap) and node.mark.startswith("Line") for node in self.nodes())


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Series(items) | Choice(items):
            return items
        case Repeat(item) | Capture(item):
            return (item,)
        case AnyOf(tests):
            return tests
        case AllOf(required, forbidden):
            return required + forbidden
    return ()


def walk(node: Node) -> Iterator[Node]:
    """Yield the node and all of its descendants."""
    yield node
    for child in children(node):
        yield from walk(child)
