"""Splits the source of a pattern into tokens."""

import re
import unicodedata
from dataclasses import dataclass

from ner_rules.errors import Location, PackError
from ner_rules.packs.pattern.nodes import Site

_PIECE = re.compile(
    r"""
      (?P<string>    " (?: [^"\\] | \\. )* " (?: i (?!\w) )? )
    | (?P<regex>     / (?: [^/\\\[] | \\. | \[ (?: [^\]\\] | \\. )* \] )+ / (?: i (?!\w) )? )
    | (?P<reference> \$ \w+ (?: -\w+ )* )
    | (?P<capture>   : \w+ (?: \[\] )? )
    | (?P<count>     \{ [^{}]* \} )
    | (?P<range>     \d+ \.\. \d* | \.\. \d+ )
    | (?P<attribute> \w+ = )
    | (?P<operator>  Not\( | ~\? | [~()<>|&!?*+] )
    | (?P<word>      \w+ (?: [-'’] \w+ )* )
    """,
    re.VERBOSE,
)
_ADVICE = {
    '"': "this quote is never closed",
    "/": 'this regex is never closed; write "/" for a literal slash',
    "$": 'a name must follow $; write "$" for the sign itself',
    ":": 'a capture\'s name must touch its colon; write ":" for the sign itself',
    "{": "this count is never closed; write it as {2} or {1,3}",
    "=": "an attribute is written without spaces, as in len=2..6",
    "[": "patterns have no [ ]; write a choice as (a | b), or a regex as /[ab]/",
    **dict.fromkeys("'“”‘’", 'a literal takes straight double quotes, as in "Inc."'),
}


@dataclass(frozen=True)
class PatternToken:
    """A token of a pattern's source. `kind` is the name of a group in `_PIECE`, or for an operator its text."""

    kind: str
    text: str
    site: Site


def split(source: str, where: Location) -> list[PatternToken]:
    """Return the tokens of a pattern, followed by a token of kind "end"."""
    # \w leaves out combining marks, which are part of words in many scripts.
    masked = "".join("a" if unicodedata.category(c)[0] == "M" else c for c in source)
    pieces = []
    offset = 0
    while offset < len(source):
        if source[offset].isspace():
            offset += 1
            continue
        match = _PIECE.match(masked, offset)
        if not match:
            stray = source[offset]
            advice = _ADVICE.get(stray, f'{stray} means nothing here; write "{stray}" to match it')
            raise PackError(Site(where, source, offset).problem(advice))
        text = source[offset : match.end()]
        kind = text if match.lastgroup == "operator" else str(match.lastgroup)
        pieces.append(PatternToken(kind, text, Site(where, source, offset, len(text))))
        offset = match.end()
    return [*pieces, PatternToken("end", "", Site(where, source, len(source.rstrip())))]
