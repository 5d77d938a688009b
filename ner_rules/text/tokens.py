"""The tokenizer: one pass from text to flat arrays.

A token is a run of letters, a run of digits, one character of a script written without spaces, or one
other symbol, each with its combining marks. Its spelling is interned as a lexeme, so that everything
else worth knowing about it is worked out once per distinct word.
"""

from ner_rules.errors import InputError
from ner_rules.text.arrays import grown, ints
from ner_rules.text.characters import (
    DIGIT,
    FLAG_HALF,
    INVISIBLE,
    KINDS,
    LINE_BREAK,
    MARK,
    SPACE,
    SYMBOL,
    UNKNOWN,
    UNSPACED,
    classify,
)
from ner_rules.text.flags import (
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
from ner_rules.text.folding import HYPHENS, SOFT_HYPHEN
from ner_rules.text.tables import Strings

MAX_CHARACTERS = 500_000_000  # offsets, and small multiples of them, fit in 32 bits


class Tokens:
    """The tokens of the text scanned last. `flags[count]` closes the last word, sentence and paragraph."""

    def __init__(self) -> None:
        self.lexemes = Strings()
        self.kinds = KINDS
        self.text = ""
        self.count = 0
        self.start = ints(64)
        self.end = ints(64)
        self.lexeme = ints(64)
        self.flags = ints(64)

    def scan(self, text: str) -> None:
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"a document has {len(text):,} characters; split it, the limit is {MAX_CHARACTERS:,}")
        self.text = text
        lexemes = self.lexemes
        size = len(text)
        count = at = previous = 0
        gap = NEW_LINE | NEW_PARAGRAPH
        while at < size:
            code = ord(text[at])
            kind = self._kind(code)
            start = at
            at += 1
            if kind == SPACE:
                gap &= ~TOUCHES
                continue
            if kind == LINE_BREAK:
                if not (code == 0x0D and at < size and text[at] == "\n"):
                    gap = NEW_LINE | NEW_PARAGRAPH if gap & NEW_LINE or code == 0x2029 else NEW_LINE
                continue
            if kind == INVISIBLE and not (text[start] == SOFT_HYPHEN and at < size and text[at] in "\r\n"):
                continue

            digest = code
            if kind <= DIGIT:
                while at < size:
                    code = ord(text[at])
                    if self.kinds[code] != kind:
                        break
                    digest = lexemes.mix(digest, code)
                    at += 1
                # LETTER and DIGIT have the values of the flags LETTERS and DIGITS.
                flags = gap | kind | (GLUED if gap & TOUCHES and previous & (LETTERS | DIGITS) else 0)
            else:
                flags = gap if kind == UNSPACED else gap | PUNCTUATION
            if at < size and (self.kinds[ord(text[at])] >= MARK or kind == FLAG_HALF):
                at = self._end_of_cluster(at, kind)
                digest = lexemes.digest(text, start, at)

            if count + 1 == len(self.flags):
                self._grow()
            self.start[count] = start
            self.end[count] = at
            self.lexeme[count] = lexemes.intern(text, start, at, digest)
            self.flags[count] = previous = flags
            if flags & NEW_LINE and self._continues_wrapped_word(count):
                self.flags[count - 2] |= WRAPPED
            count += 1
            gap = TOUCHES
        self.count = count
        self.flags[count] = NEW_PARAGRAPH | NEW_SENTENCE | NEW_WORD

    def slice(self, first: int, last: int) -> str:
        """Return the text from token `first` up to, but without, token `last`."""
        return self.text[self.start[first] : self.end[last - 1]]

    def stretch(self, first: int, last: int) -> int:
        """Return the lexeme of several tokens taken together."""
        if last == first + 1:
            return self.lexeme[first]
        start = self.start[first]
        end = self.end[last - 1]
        return self.lexemes.intern(self.text, start, end, self.lexemes.digest(self.text, start, end))

    def unwrapped(self, token: int) -> int:
        """Return the lexeme of a WRAPPED token joined to its second half."""
        return self.lexemes.add(self.slice(token, token + 1) + self.slice(token + 2, token + 3))

    def _kind(self, code: int) -> int:
        if self.kinds[code] == UNKNOWN:
            self.kinds[code] = classify(chr(code))
        return self.kinds[code]

    def _end_of_cluster(self, at: int, kind: int) -> int:
        """Carry a token on over marks, invisible characters and the parts of an emoji."""
        text = self.text
        if kind == FLAG_HALF and self._kind(ord(text[at])) == FLAG_HALF:
            at += 1
        end = at
        while at < len(text):
            following = self._kind(ord(text[at]))
            joined = kind == SYMBOL and following == SYMBOL and text[at - 1] == "\u200d" and text[at] >= "\u2190"
            if following == MARK or joined or (following == kind and kind <= DIGIT):
                end = at + 1
            elif following != INVISIBLE:
                break
            at += 1
        return end

    def _continues_wrapped_word(self, token: int) -> bool:
        return (
            token >= 2
            and self.flags[token] & (LETTERS | NEW_PARAGRAPH) == LETTERS
            and self.flags[token - 1] & TOUCHES != 0
            and self.flags[token - 2] & LETTERS != 0
            and self.text[self.start[token - 1]] in HYPHENS + SOFT_HYPHEN
        )

    def _grow(self) -> None:
        size = 2 * len(self.flags)
        self.start = grown(self.start, size)
        self.end = grown(self.end, size)
        self.lexeme = grown(self.lexeme, size)
        self.flags = grown(self.flags, size)
