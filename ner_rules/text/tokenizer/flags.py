"""The bits of a token's flags. Most describe the gap before the token."""

# Set by the tokenizer.
LETTERS = 1 << 0
DIGITS = 1 << 1
PUNCTUATION = 1 << 2  # or any other symbol
TOUCHES = 1 << 3  # no space before it
GLUED = 1 << 4  # letters that touch digits, or digits that touch letters
NEW_LINE = 1 << 5  # after any line break
NEW_PARAGRAPH = 1 << 6  # after a blank line
WRAPPED = 1 << 7  # the first half of a word hyphenated at a line end

# Set by the segmenter.
NEW_WORD = 1 << 8
NEW_SENTENCE = 1 << 9
FIRST = 1 << 10  # the sentence's first token that is not punctuation

# Set by `Lines`.
HARD_BREAK = 1 << 11  # after a line break that ends a line, as against a break that wraps prose
NEW_COLUMN = 1 << 12  # after a tab, or spaces that part the cells of a table
LIST_ITEM = 1 << 13  # a bullet or item number at the start of a line

# Set by `Numbers`.
IN_NUMBER = 1 << 14  # within a number in figures, such as `1 200,50`
IN_AMOUNT = 1 << 15  # the same, or within what is a single number if it is an amount: `-5`, `1/2`, `4 ± 1`

# Set from outside, before the segmenter runs.
ENTRY_DOT = 1 << 16  # a dot with which a gazetteer entry ends

LAID_OUT = 1 << 17  # on the closing flags: `Lines` and `Numbers` have run
