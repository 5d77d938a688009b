"""Finds a text's layout: which line breaks end a line and which only wrap prose, and where columns start.

Tokens go in, and the flags HARD_BREAK, NEW_COLUMN and LIST_ITEM are set on them. The arrays `first`, `margin` and
`has_cells` are indexed by line. A break wraps only on evidence, since parting two words of a sentence costs less than
joining two lines of a form. All the evidence lies within a few lines of the break, so a piece of a text is read just as
the whole is.
"""

from ner_rules.structures.arrays import grown, ints
from ner_rules.text.segmenter.token_traits import TokenTraits
from ner_rules.text.segmenter.traits import (
    BULLET,
    CLOSER,
    COLON,
    COMMA,
    CONTINUES,
    DANGLES,
    DOT,
    NUMBERED,
    PREFIX,
    SIGN,
    STOP,
    TITLE_CASE,
)
from ner_rules.text.tokenizer.flags import (
    DIGITS,
    HARD_BREAK,
    LETTERS,
    LIST_ITEM,
    NEW_COLUMN,
    NEW_LINE,
    NEW_PARAGRAPH,
    PUNCTUATION,
    TOUCHES,
    WRAPPED,
)

NEARBY = 4  # lines on each side that count as evidence
NARROWEST, WIDEST = 28, 200  # characters, in a column of wrapped prose
LONGEST_LABEL = 4  # words before a colon


class Lines:
    """Marks the layout of the current text.

    `mode` is "auto" to judge each break, "wrap" to take all blanks for spaces, or "break" to end every line.
    """

    def __init__(self, traits: TokenTraits, mode: str) -> None:
        self.tokens = traits.tokens
        self.traits = traits
        self.all_wrap = mode == "wrap"
        self.all_break = mode == "break"
        self.count = 0
        self.first = ints(64)  # by line: its first token
        self.margin = ints(64)  # the offset at which its indentation starts
        self.has_cells = ints(64)

    def mark(self) -> None:
        """Set HARD_BREAK, NEW_COLUMN and LIST_ITEM on the tokens scanned last."""
        self._find_lines()
        for line in range(self.count):
            if self._is_item(line):
                self.tokens.flags[self.first[line]] |= LIST_ITEM
            if not self.all_wrap:
                self._mark_columns(line)
        for line in range(self.count):
            if self._opens_paragraph(line) or not (self.all_wrap or (not self.all_break and self._wraps(line - 1))):
                self.tokens.flags[self.first[line]] |= HARD_BREAK
        self.tokens.flags[self.tokens.count] |= HARD_BREAK

    def label_end(self, first: int) -> int:
        """Return the colon of a label such as `Order date:` that starts at this token, or -1."""
        flags = self.tokens.flags
        if not flags[first] & LETTERS or self.traits.has(first, CONTINUES):
            return -1
        words = 1
        for token in range(first + 1, min(self.tokens.count, first + 4 * LONGEST_LABEL)):
            if flags[token] & (NEW_LINE | NEW_COLUMN) or self.traits.has(token, COMMA):
                break
            if self.traits.has(token, COLON):
                is_time_or_address = flags[token - 1] & DIGITS and self.traits.touching(token + 1, DIGITS)
                return -1 if is_time_or_address or self.traits.character(token + 1) == ord("/") else token
            words += flags[token] & (TOUCHES | PUNCTUATION) == 0
            if words > LONGEST_LABEL:
                break
        return -1

    def _find_lines(self) -> None:
        tokens = self.tokens
        self.count = 0
        for token in range(tokens.count):
            if tokens.flags[token] & NEW_LINE:
                if self.count + 2 >= len(self.first):
                    self._grow()
                at = tokens.start[token]
                while at and tokens.narrow[at - 1] in (ord("\t"), ord(" ")):
                    at -= 1
                self.first[self.count] = token
                self.margin[self.count] = at
                self.has_cells[self.count] = False
                self.count += 1
        self.first[self.count] = tokens.count

    def _grow(self) -> None:
        size = 2 * len(self.first)
        self.first = grown(self.first, size)
        self.margin = grown(self.margin, size)
        self.has_cells = grown(self.has_cells, size)

    def _opens_paragraph(self, line: int) -> bool:
        """Does the line open a paragraph? The end of the text counts as such a line."""
        return self.tokens.flags[self.first[line]] & NEW_PARAGRAPH != 0

    # Columns and lists

    def _mark_columns(self, line: int) -> None:
        tokens = self.tokens
        for token in range(self.first[line] + 1, self.first[line + 1]):
            start = tokens.start[token]
            is_wide = start - tokens.end[token - 1] > 1 or tokens.narrow[start - 1] == ord("\t")
            if is_wide and self._is_column_gap(line, token) and not self.traits.has(token - 1, COLON):
                tokens.flags[token] |= NEW_COLUMN
                self.has_cells[line] |= not self.traits.has(token - 1, STOP | BULLET | CLOSER)

    def _is_column_gap(self, line: int, token: int) -> bool:
        """Does the gap before a token part two columns?

        A tab or three spaces do. Two spaces are as often a slip, unless a label follows or they line up with a gap in a
        neighbouring line.
        """
        gap = self.tokens.text[self.tokens.end[token - 1] : self.tokens.start[token]]
        if not gap.isspace():
            return False
        column = self.tokens.start[token] - self.margin[line]
        if len(gap) > 2 or "\t" in gap or (self.label_end(token) >= 0 and not self.traits.has(token - 1, STOP)):
            return True
        return self._has_cell_at(line - 1, column) or self._has_cell_at(line + 1, column)

    def _has_cell_at(self, line: int, column: int) -> bool:
        """Does text start in this column of the line, after two spaces or more?"""
        if line < 0 or line >= self.count or column >= self._width(line):
            return False
        narrow, at = self.tokens.narrow, self.margin[line] + column
        is_indented = at <= self.tokens.start[self.first[line]]
        return not is_indented and narrow[at] != ord(" ") and narrow[at - 1] == ord(" ") and narrow[at - 2] == ord(" ")

    def _is_item(self, line: int) -> bool:
        """Does the line start with a bullet, or with an item number such as `2.` or `a)`?"""
        traits, first = self.traits, self.first[line]
        if traits.has(first, BULLET):
            # `-5 mg` is a negative amount, unless it stands in a list of lines like `-rest`.
            is_signed = traits.has(first, SIGN) and not traits.touching(first + 1, LETTERS)
            if is_signed and self.tokens.flags[first + 1] & TOUCHES:
                return self._is_dashed_word(line - 1) or self._is_dashed_word(line + 1)
            return True
        is_short = traits.length(first) <= (2 if self.tokens.flags[first] & DIGITS else 1)
        if not is_short or not traits.touching(first + 1, PUNCTUATION) or traits.touching(first + 2, DIGITS):
            return False
        if traits.character(first + 1) == ord(")"):
            return True
        return self.tokens.flags[first] & DIGITS != 0 and traits.has(first + 1, DOT)

    def _is_dashed_word(self, line: int) -> bool:
        if line < 0 or line >= self.count:
            return False
        return self.traits.has(self.first[line], SIGN) and self.traits.touching(self.first[line] + 1, LETTERS)

    # Breaks

    def _wraps(self, line: int) -> bool:
        """Does the break after this line only wrap prose? The next line is in the same paragraph."""
        flags, traits = self.tokens.flags, self.traits
        following = self.first[line + 1]
        last = following - 1
        starts_lower = flags[following] & LETTERS != 0 and traits.has(following, CONTINUES)
        if last and flags[last - 1] & WRAPPED and starts_lower:
            return True
        if flags[following] & LIST_ITEM or self.has_cells[line] or self.has_cells[line + 1]:
            return False
        goes_on = starts_lower and (
            traits.has(last, COMMA) or (traits.has(following, DANGLES) and traits.length(following) > 1)
        )
        is_label = self.label_end(following) >= 0
        if not is_label and (self._dangles(last) or traits.has(last, COLON) or goes_on):
            return True
        low = high = line
        while low > line - NEARBY and not self._opens_paragraph(low):
            low -= 1
        while high < line + NEARBY and not self._opens_paragraph(high + 1):
            high += 1
        width = self._widest(low, high)
        if not self._is_full(line, width):
            return False
        return (-2 if is_label else self._break_evidence(line)) + self._evidence(line, low, high, width) > 0

    def _dangles(self, last: int) -> bool:
        """Is the token a word that cannot end a line, as in `of the` or `Dr.`?"""
        if self.traits.has(last, DOT) and self.traits.touching(last, PUNCTUATION):
            return self.traits.has(last - 1, PREFIX)
        return self.traits.has(last, DANGLES) and not self.tokens.flags[last] & TOUCHES

    def _width(self, line: int) -> int:
        return self.tokens.end[self.first[line + 1] - 1] - self.margin[line]

    def _first_word_end(self, line: int) -> int:
        token = self.first[line] + 1
        while self.tokens.flags[token] & TOUCHES and token < self.first[line] + WIDEST:
            token += 1
        return token

    def _widest(self, low: int, high: int) -> int:
        """Return the greatest width of these lines. A long word alone, such as a URL, may overrun and is left out."""
        width = 0
        for line in range(low, high + 1):
            if self._first_word_end(line) < self.first[line + 1] or self._width(line) < NARROWEST:
                width = max(width, self._width(line))
        return width

    def _needed(self, line: int) -> int:
        """Return how wide the line would be with the next line's first word."""
        tokens = self.tokens
        return (
            self._width(line) + 1 + tokens.end[self._first_word_end(line + 1) - 1] - tokens.start[self.first[line + 1]]
        )

    def _is_full(self, line: int, width: int) -> bool:
        """Would the next line's first word have overrun? A fifth is allowed for letters that differ in width."""
        needed = self._needed(line)
        return needed >= NARROWEST and 5 * needed >= 4 * width and self._width(line) <= WIDEST

    def _break_evidence(self, line: int) -> int:
        """Weigh how this line ends and the next starts: above zero speaks for a wrap."""
        flags, traits = self.tokens.flags, self.traits
        first, following = self.first[line], self.first[line + 1]
        if traits.has(following, CONTINUES):
            return 1
        if flags[first] & flags[following] & DIGITS or self._starts_alike(first, following):
            return -2  # as the lines of a log do
        if traits.has(following - 1, NUMBERED) and flags[following] & DIGITS:
            return 1
        is_prose = False
        for token in range(first, following):
            is_prose |= traits.has(token, CONTINUES) and (not flags[token] & TOUCHES or traits.has(token, COMMA))
        # A small letter and then a capital: a new remark, unless the capital starts a longer name or ends the sentence.
        ends_lower = flags[following - 1] & LETTERS != 0 and traits.has(following - 1, CONTINUES)
        starts_anew = (
            ends_lower and flags[following] & LETTERS != 0 and not traits.has(following + 1, TITLE_CASE | STOP)
        )
        return -1 if starts_anew or not is_prose else 0

    def _starts_alike(self, first: int, other: int) -> bool:
        return self.tokens.slice(first, first + 1) == self.tokens.slice(other, other + 1)

    def _evidence(self, line: int, low: int, high: int, width: int) -> int:
        """Weigh the lines around: those that plainly wrap, those that stop short, and whether a stop follows."""
        evidence = even_lines = 0
        for other in range(low, high):
            last = self.first[other + 1] - 1
            if other == line or self._ends_sentence(last) or self.tokens.flags[last + 1] & LIST_ITEM:
                continue
            if not self._is_full(other, width):
                evidence -= 1
            elif self._dangles(last) or self.traits.has(last + 1, CONTINUES) or self.traits.has(last, COMMA):
                evidence += 1
            elif self._needed(other) > width:
                even_lines += 1  # two of these are seldom chance
        return evidence + even_lines // 2 + self._has_stop(self.first[line + 1], self.first[high + 1])

    def _ends_sentence(self, last: int) -> bool:
        return self.traits.has(last, STOP) or (self.traits.has(last, CLOSER) and self.traits.has(last - 1, STOP))

    def _has_stop(self, start: int, end: int) -> bool:
        flags = self.tokens.flags
        for token in range(start, min(end, start + NEARBY * WIDEST)):
            if flags[token] & PUNCTUATION and not flags[token + 1] & TOUCHES and self._ends_sentence(token):
                return True
        return False
