"""A slow, plain implementation of docs/language.md and docs/dictionaries.md, which the engine must agree with.

    text        tokens, words, numbers and exact phrases
    gazetteers  a gazetteer's hits; `loose` adds the joined, stemmed, reordered and fuzzy ones
    patterns    a rule's matches
    entities    actions and conflicts
    votes       weighted evidence
    steps       aliases, abbreviations, one_label, common_words and support; `context` has the scopes of cues
    phases      runs all of these in order

These are shared with the engine, and have tests of their own: the pack loader and pattern parser; folding, word classes
and checksums; the finders of sentences, line ends and numbers; the stemmers, `singular_acronym` and `spelt_out` (Roman
numerals and Greek letters); the list of English words; and Schwartz and Hearst's tests of a short form
(`is_short_form`, `long_form_start`, `is_scrambled`). Edit distance is rapidfuzz's, as in the engine.

Not covered: tests that need spaCy, values, the `sections` step, the `answer` and `section` cues and lists under a
colon, and the limits on size. A comment that starts with "Undocumented" marks what the docs leave open, and was
settled as the engine has it.
"""

from .phases import reference_spans
from .text import Text

__all__ = ["Text", "reference_spans"]
