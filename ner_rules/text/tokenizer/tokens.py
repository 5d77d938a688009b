"""The tokenizer: a single pass from a text to flat arrays.

A token is a run of letters, a run of digits, a character of a script written without spaces, or any other symbol, each
with its combining marks. Token `n` covers the characters from `start[n]` up to `end[n]`, and `flags[n]` has the bits of
`flags.py`. `lexeme[n]` is the number of its spelling, so that everything else worth knowing about a word is worked out
only once. (A spelling can have a few lexemes.)
"""

from ner_rules.errors import InputError
from ner_rules.structures.arrays import grown, ints
from ner_rules.text.folding import LINE_END_HYPHENS
from ner_rules.text.tokenizer.ascii_fast_path import PlainTokens
from ner_rules.text.tokenizer.characters import (
    DIGIT,
    FLAG_HALF,
    INVISIBLE,
    KINDS,
    LETTER,
    MARK,
    SPACE,
    SYMBOL,
    UNKNOWN,
    UNSPACED,
    WIDE,
    classify,
)
from ner_rules.text.tokenizer.flags import (
    DIGITS,
    GLUED,
    LETTERS,
    NEW_LINE,
    NEW_PARAGRAPH,
    NEW_SENTENCE,
    NEW_WORD,
    PUNCTUATION,
    TOUCHES,
    WRAPPED,
)

MAX_CHARACTERS = 500_000_000  # offsets, and small multiples of them, fit in 32 bits
SHORTEST_QUOTED_LINE, LONGEST_QUOTED_LINE = 36, 200  # characters


class Tokens(PlainTokens):
    """The tokens of the text scanned last. `flags[count]` closes the last word, sentence and paragraph."""

    def __init__(self) -> None:
        PlainTokens.__init__(self)
        self.kinds = KINDS
        self.singles = ints(0)  # by character, its lexeme plus 1
        self.has_wrapped = False

    def scan(self, text: str) -> None:
        """Replace the tokens with those of `text`."""
        size = len(text)
        if size > MAX_CHARACTERS:
            raise InputError(f"a document has {size:,} characters; split it, the limit is {MAX_CHARACTERS:,}")
        self.load(text)
        self.count = at = 0
        self.has_wrapped = False
        while at < size:
            if self.count + 2 >= len(self.flags):
                self._grow()
            at = self._scan_any(at, size)
            if at < size and self.narrow[at] == WIDE:
                at = self._scan_singles(at, size)
            elif at < size:
                at = self.scan_known(at)
        self.flags[self.count] = NEW_PARAGRAPH | NEW_SENTENCE | NEW_WORD

    def slice(self, first: int, last: int) -> str:
        """Return the text from token `first` up to, but without, token `last`."""
        return self.text[self.start[first] : self.end[last - 1]]

    def starts_with(self, token: int, characters: str) -> bool:
        """Does the token exist, and start with any of these characters?"""
        return 0 <= token < self.count and self.text[self.start[token]] in characters

    def unwrapped(self, token: int) -> int:
        """Return the lexeme of a WRAPPED token joined to its second half."""
        return self.lexemes.add(self.slice(token, token + 1) + self.slice(token + 2, token + 3))

    def _scan_singles(self, at: int, size: int) -> int:
        """Take known characters that are tokens by themselves, as most of Chinese is, and return where they end."""
        count = self.count
        code = ord(self.text[at])
        while at + 1 < size and count + 2 < len(self.flags) and code < len(self.singles) and self.singles[code]:
            following = ord(self.text[at + 1])
            if self.kinds[following] >= MARK:
                break
            self.start[count] = at
            at += 1
            self.end[count] = at
            self.lexeme[count] = self.singles[code] - 1
            self.flags[count] = TOUCHES if self.kinds[code] == UNSPACED else TOUCHES | PUNCTUATION
            count += 1
            code = following
        self.count = count
        return at

    def _note_single(self, code: int, lexeme: int) -> None:
        if len(self.singles) == 0:
            self.singles = ints(0x10000)
        if code < len(self.singles):
            self.singles[code] = lexeme + 1

    def _scan_any(self, at: int, size: int) -> int:
        """Take the next gap and token, whatever they are, and return where they end."""
        count = self.count
        flags = TOUCHES if count else NEW_LINE | NEW_PARAGRAPH
        kind = self._kind(at)
        while (kind >= SPACE and kind != MARK and not self._is_line_end_hyphen(at)) or self._is_quote_mark(flags, at):
            flags = flags if kind == SYMBOL else self._widen(flags, kind, at)
            at = self._end_of_colour_code(at) if self.narrow[at] == ord("\N{ESCAPE}") else at + 1
            if at == size:
                return size
            kind = self._kind(at)
        if kind <= DIGIT:
            glued = flags & TOUCHES != 0 and self.flags[count - 1] & (LETTERS | DIGITS) != 0
            flags |= (LETTERS if kind == LETTER else DIGITS) | (GLUED if glued else 0)
        elif kind != UNSPACED:
            flags |= PUNCTUATION
        self.start[count] = at
        self.end[count] = end = self._end_of_cluster(at + 1, kind)
        self.lexeme[count] = self.name(at, end, flags & (LETTERS | DIGITS | PUNCTUATION))
        self.flags[count] = flags
        if end == at + 1 and self.narrow[at] == WIDE and (kind == UNSPACED or (kind == SYMBOL and len(self.singles))):
            self._note_single(self._code(at), self.lexeme[count])
        if flags & NEW_LINE and self._continues_wrapped_word(count):
            self.flags[count - 2] |= WRAPPED
            self.has_wrapped = True
        self.count += 1
        return end

    def _widen(self, gap: int, kind: int, at: int) -> int:
        """Return the flags of a gap that also holds this space, line break or invisible character."""
        if kind == SPACE:
            return gap & ~TOUCHES
        if kind == INVISIBLE or (self._code(at) == ord("\r") and self._code(at + 1) == ord("\n")):
            return gap
        return (
            NEW_LINE | NEW_PARAGRAPH if gap & NEW_LINE or self._code(at) == ord("\N{PARAGRAPH SEPARATOR}") else NEW_LINE
        )

    def _is_quote_mark(self, gap: int, at: int) -> bool:
        """In a quoted reply, the `>` before the rest of a sentence that was wrapped is a blank."""
        if self.narrow[at] != ord(">") or gap & (NEW_LINE | NEW_PARAGRAPH) != NEW_LINE:
            return False
        end = start = self.end[self.count - 1]
        while start and end - start < LONGEST_QUOTED_LINE and self.narrow[start - 1] not in (ord("\n"), ord("\r")):
            start -= 1
        is_full = SHORTEST_QUOTED_LINE <= end - start < LONGEST_QUOTED_LINE and self.narrow[start] == ord(">")
        return (
            is_full
            and self.narrow[end - 1] not in (ord("!"), ord("."), ord("?"))
            and self.narrow[at + 1] in (ord(" "), ord(">"))
        )

    def _end_of_colour_code(self, escape: int) -> int:
        """A log's `ESC[1;32m` is invisible, like the escape character alone."""
        at = escape + 2
        while self.narrow[escape + 1] == ord("[") and ord("0") <= self.narrow[at] <= ord(";"):
            at += 1
        return at + 1 if self.narrow[escape + 1] == ord("[") and self.narrow[at] == ord("m") else escape + 1

    def _is_line_end_hyphen(self, at: int) -> bool:
        """A soft hyphen shows, and is a token, only before a line break."""
        return (
            self._code(at) == ord("\N{SOFT HYPHEN}")
            and at + 1 < len(self.text)
            and self._code(at + 1) in (ord("\n"), ord("\r"))
        )

    def _code(self, at: int) -> int:
        if self.narrow[at] < WIDE:
            return self.narrow[at]
        return ord(self.text[at])

    def _kind(self, at: int) -> int:
        code = self._code(at)
        if self.kinds[code] == UNKNOWN:
            self.kinds[code] = classify(chr(code))
        return self.kinds[code]

    def _end_of_cluster(self, at: int, kind: int) -> int:
        """Return where a token ends, past more of its kind, marks, invisible characters and the parts of an emoji."""
        if kind == FLAG_HALF and self._kind(at) == FLAG_HALF:
            at += 1
        end = at
        while True:
            following = self._kind(at)
            joined = (
                kind == following == SYMBOL
                and self._code(at - 1) == ord("\N{ZERO WIDTH JOINER}")
                and self._code(at) >= ord("←")
            )
            if (following == kind and kind <= DIGIT) or following == MARK or joined:
                end = at + 1
            elif following != INVISIBLE or self.narrow[at] == ord("\N{ESCAPE}"):
                return end
            at += 1

    def _continues_wrapped_word(self, token: int) -> bool:
        return (
            token >= 2
            and self.flags[token] & (LETTERS | NEW_PARAGRAPH) == LETTERS
            and self.flags[token - 1] & TOUCHES != 0
            and self.flags[token - 2] & LETTERS != 0
            and self.text[self.start[token - 1]] in LINE_END_HYPHENS
        )

    def _grow(self) -> None:
        size = 2 * len(self.flags)
        self.start = grown(self.start, size)
        self.end = grown(self.end, size)
        self.lexeme = grown(self.lexeme, size)
        self.flags = grown(self.flags, size)
