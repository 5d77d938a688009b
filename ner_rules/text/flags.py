"""The bits of a token's flags."""

# Set by the tokenizer.
LETTERS = 1 << 0
DIGITS = 1 << 1
PUNCTUATION = 1 << 2  # or any other symbol
TOUCHES = 1 << 3  # no space before it
GLUED = 1 << 4  # letters that touch digits, or digits that touch letters
NEW_LINE = 1 << 5
NEW_PARAGRAPH = 1 << 6  # after a blank line
WRAPPED = 1 << 7  # the first half of a word hyphenated at a line end

# Set by the segmenter.
NEW_WORD = 1 << 8
NEW_SENTENCE = 1 << 9
FIRST = 1 << 10  # the sentence's first token that is not punctuation
