"""The corpus as an array with a number for each word, read once with the engine's tokenizer."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ner_rules.document import Span
from ner_rules.errors import InputError
from ner_rules.structures.numpy_columns import Array, numbered
from ner_rules.text.acronyms import is_acronym
from ner_rules.text.folding import fold, fold_case, unwrapped
from ner_rules.text.language import Language, english, lower_case_words
from ner_rules.text.segmenter.segments import Segmenter
from ner_rules.text.tokenizer.flags import FIRST, NEW_LINE, NEW_SENTENCE, NEW_WORD, TOUCHES
from ner_rules.text.tokenizer.tokens import Tokens

MAX_WORDS = 200_000_000
BLOCK = 200  # words; blocks stand in for documents, which may be sentences or whole books
BULLETS = "-*+•◦▪"
_PRODUCTIVE = 5  # distinct words that must end in a hyphenated tail for it to be split off

Marker = Callable[[str], Iterable[Span]]


@dataclass(frozen=True)
class Marks:
    """The spans that a marker found, as ranges of words. `label` has indices into `labels`."""

    start: Array
    end: Array
    label: Array
    labels: list[str]


class WordIndex:
    """Every word of the corpus in order, with word statistics and an inverted index.

    A type is a spelling without its case, though an acronym keeps its case. Spelling 0 and type 0 stand for no word,
    and pad both ends of the corpus so that every real word has neighbours.

    Attributes:
        words, type: by position, an index into `spellings`, and an index into `types`.
        flags: by position, the tokenizer's flags.
        opens: by position, whether a sentence starts there.
        marks: by the name of each marker, the spans that it found.
        function_words, common_words: those of the language, if it was named.
    """

    def __init__(self, texts: Iterable[str], markers: Mapping[str, Marker], language: Language | None = None) -> None:
        self.language = language or english()
        self.function_words = frozenset(map(str.lower, language.function_words if language else ()))
        self.common_words = lower_case_words(language.common_words if language else ())
        self.numbers = {"": 0}
        edge = np.zeros(1, dtype=np.int32), np.full(1, NEW_SENTENCE, dtype=np.int16)
        parts, size = [edge], 1
        marked: dict[str, list[tuple[int, int, str]]] = {name: [] for name in markers}
        reader = _Reader(self.numbers, self.language)
        for text in texts:
            words, flags, start, end = reader.read(text)
            for name, marker in markers.items():
                spans = list(marker(text))
                first = size + np.searchsorted(end, [span.start for span in spans], "right")
                last = size + np.searchsorted(start, [span.end for span in spans])
                marked[name] += zip(first.tolist(), last.tolist(), (span.label for span in spans), strict=True)
            parts.append((words, flags))
            if (size := size + len(words)) > MAX_WORDS:
                raise InputError(f"the text has over {MAX_WORDS:,} words, the limit; a part of it will do")
        self.words, self.flags = (np.concatenate(column) for column in zip(*parts, edge, strict=True))
        del parts
        moved = self._split_productive_tails()
        self.marks = {name: _marks(rows, moved) for name, rows in marked.items()}
        self.spellings = list(self.numbers)
        self.types, type_of = numbered(list(map(type_of_word, self.spellings)))
        self.type_of = type_of.astype(np.int32)
        self.type = self.type_of[self.words]
        self.opens = self.flags & NEW_SENTENCE != 0
        # A capital says as little after a bullet as at the start of a sentence.
        is_bullet = self.among(*BULLETS)
        is_bullet &= (self.flags & NEW_LINE != 0) | self.opens | np.roll(is_bullet, 1)
        self.flags[np.roll(is_bullet, 1) & self.where(lambda word: word[0].istitle())] |= FIRST

    def _split_productive_tails(self) -> Callable[[Array], Array]:
        """Split off each hyphenated tail that many words have, such as `-induced`; `angio-oedema` stays whole.

        Return a function that maps positions from before the split to positions after it.
        """
        cut = {number: word.rpartition("-") for word, number in self.numbers.items() if "-" in word[1:]}
        heads = Counter(tail for head, _, tail in cut.values() if len(tail) > 3 and tail.isalpha() and tail.islower())
        head_of = np.arange(len(self.numbers), dtype=np.int32)
        tail_of = np.zeros(len(self.numbers), dtype=np.int32)
        for number, (head, _, tail) in cut.items():
            if heads[tail] >= _PRODUCTIVE:
                head_of[number] = self.numbers.setdefault(head, len(self.numbers))
                tail_of[number] = self.numbers.setdefault(f"-{tail}", len(self.numbers))
        split = np.flatnonzero(tail_of[self.words])
        self.words = np.insert(head_of[self.words], split + 1, tail_of[self.words[split]])
        self.flags = np.insert(self.flags, split + 1, TOUCHES)
        return lambda place: place + np.searchsorted(split, place)

    def __len__(self) -> int:
        return len(self.words)

    def where(self, test: Callable[[str], bool]) -> Array:
        """Return by position whether the word's spelling passes a test."""
        return np.asarray(np.array([bool(word) and test(word) for word in self.spellings])[self.words])

    def among(self, *words: str) -> Array:
        """Return by position whether the word's type is any of these."""
        return np.isin(self.type, [self.type_numbers[word] for word in words if word in self.type_numbers])

    @cached_property
    def type_numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.types)}

    @cached_property
    def count(self) -> Array:
        """By type, its frequency."""
        return np.bincount(self.type, minlength=len(self.types))

    @cached_property
    def spread(self) -> Array:
        """By type, its document frequency: the number of blocks that have it."""
        spread = np.zeros(len(self.types), dtype=np.int64)
        for low in range(0, len(self), 5000 * BLOCK):
            types = self.type[low : low + 5000 * BLOCK].astype(np.int64)
            spread += np.bincount(
                np.unique(types * 5000 + np.arange(len(types)) // BLOCK) // 5000, minlength=len(spread)
            )
        return spread

    @cached_property
    def idf(self) -> Array:
        """By type, its inverse document frequency. Some blocks are added, since a short text has too few."""
        return np.asarray(np.log((len(self) / BLOCK + 4) / self.spread.clip(1)))

    @cached_property
    def capital_share(self) -> Array:
        """By type, the share of its mid-sentence occurrences that are capitalised; a half if it has none."""
        is_inside, size = self.flags & FIRST == 0, len(self.types)
        capitals = np.bincount(self.type[is_inside & self.where(lambda word: word[0].istitle())], minlength=size)
        return np.asarray((capitals + 0.05) / (np.bincount(self.type[is_inside], minlength=size) + 0.1))

    def beside(self, place: Array, by: int) -> Array:
        """Return the type `by` words after each place, or before it if `by` is negative; 0 outside the sentence."""
        is_within = np.ones(len(place), dtype=bool)
        for gap in range(by) if by > 0 else range(0, by, -1):
            is_within &= ~self.opens[(place + gap).clip(0, len(self) - 1)]
        return np.where(is_within, self.type[(place + by - (by > 0)).clip(0, len(self) - 1)], 0)

    def occurrences(self, phrase: str) -> tuple[Array, int]:
        """Return where a phrase starts, and its length in words."""
        wanted = [self.type_numbers.get(type_of_word(word), -1) for word in self._words_of(phrase)]
        if not wanted or -1 in wanted:
            return np.zeros(0, dtype=np.int64), len(wanted)
        rarest = int(self.count[wanted].argmin())
        order, bounds = self._postings
        start = order[bounds[wanted[rarest]] : bounds[wanted[rarest] + 1]].astype(np.int64) - rarest
        for offset, word in enumerate(wanted):
            start = start[self.type[(start + offset).clip(0, len(self) - 1)] == word]
        return start, len(wanted)

    @cached_property
    def _postings(self) -> tuple[Array, Array]:
        """The inverted index: the positions sorted by type, and where each type's positions start."""
        return np.argsort(self.type, kind="stable").astype(np.int32), np.append(0, self.count.cumsum())

    def _words_of(self, phrase: str) -> Iterator[str]:
        """Yield a phrase's words, split as the corpus was."""
        numbers = {"": 0}
        words = _Reader(numbers, self.language).read(phrase)[0]
        spellings = list(numbers)
        for number in words:
            word = spellings[number]
            head, _, tail = word.rpartition("-")
            if head and f"-{tail}" in self.numbers:
                yield head
                yield f"-{tail}"
            else:
                yield word

    def text(self, start: int, end: int) -> str:
        words, flags = self.words[start:end].tolist(), self.flags[start:end].tolist()
        spaced = (
            self.spellings[word] if word_flags & TOUCHES else " " + self.spellings[word]
            for word, word_flags in zip(words, flags, strict=True)
        )
        return "".join(spaced).strip()


def type_of_word(word: str) -> str:
    return word if len(word) > 1 and is_acronym(word) else fold_case(word)


def _marks(rows: list[tuple[int, int, str]], moved: Callable[[Array], Array]) -> Marks:
    rows = [row for row in rows if row[0] < row[1]]
    start, end = (moved(np.array([row[side] for row in rows], dtype=np.int64)) for side in (0, 1))
    labels, label = numbered([row[2] for row in rows])
    return Marks(start, end, label, labels)


class _Reader:
    """Splits texts into words, and adds each new spelling to `numbers`."""

    def __init__(self, numbers: dict[str, int], language: Language) -> None:
        self.numbers = numbers
        self.tokens = Tokens()
        self.segmenter = Segmenter(self.tokens, language)
        self.of_lexeme = np.zeros(1024, dtype=np.int32)
        self.known = 0

    def read(self, text: str) -> tuple[Array, Array, Array, Array]:
        """Return each word's spelling, flags, start and end."""
        tokens, numbers = self.tokens, self.numbers
        tokens.scan(text)
        self.segmenter.mark()
        if tokens.lexemes.count > len(self.of_lexeme):
            self.of_lexeme = np.resize(self.of_lexeme, 2 * tokens.lexemes.count)
        for lexeme in range(self.known, tokens.lexemes.count):
            self.of_lexeme[lexeme] = numbers.setdefault(fold(tokens.lexemes.string(lexeme)), len(numbers))
        self.known = tokens.lexemes.count
        flags = np.asarray(tokens.flags)[: tokens.count + 1]
        edges = np.flatnonzero(flags & NEW_WORD)
        first, last = edges[:-1], edges[1:] - 1
        start, end = np.asarray(tokens.start)[first], np.asarray(tokens.end)[last]
        words = self.of_lexeme[np.asarray(tokens.lexeme)[first]]
        long = np.flatnonzero(first != last)
        bounds = zip(start[long].tolist(), end[long].tolist(), strict=True)
        words[long] = [numbers.setdefault(fold(unwrapped(text[low:high])), len(numbers)) for low, high in bounds]
        return words, (flags[first] & (FIRST | NEW_LINE | NEW_SENTENCE | TOUCHES)).astype(np.int16), start, end
