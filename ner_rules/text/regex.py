"""Users' regular expressions, on RE2, whose time is linear in the text whatever the expression.

RE2's classes are ASCII, but someone who writes `\\w+` means Malmö too. So they are rewritten to cover every script.
"""

import functools
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ner_rules.text import regex_boundaries

_WORD = r"\pL\pM\pN_"
_SPACE = r"\t-\r\x1c-\x20\x85\xa0\x{1680}\x{2000}-\x{200a}\x{2028}\x{2029}\x{202f}\x{205f}\x{3000}"
# Each as it is written within brackets, where a class cannot be negated.
_CLASSES = {
    r"\w": _WORD,
    r"\W": r"\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\pS\pZ\pC\x{203f}\x{2040}\x{fe4d}-\x{fe4f}\x{ff3f}",
    r"\d": r"\p{Nd}",
    r"\D": r"\P{Nd}",
    r"\s": _SPACE,
    r"\S": r"\x00-\x08\x0e-\x1b!-\x84\x86-\x9f\xa1-\x{167f}\x{1681}-\x{1fff}\x{200b}-\x{2027}\x{202a}-\x{202e}"
    r"\x{2030}-\x{205e}\x{2060}-\x{2fff}\x{3001}-\x{10ffff}",
}
_ESCAPE = r"\\(?:[pPx]\{[^}]*\}|[pP].|x[0-9a-fA-F]{2}|[0-7]{1,3}|.)"
_PIECE = re.compile(
    rf"""\\Q(?P<quoted>.*?)(?:\\E|\Z)
    | (?P<syntax> \\[bBAz] | \(\?P?<\w+> | \(\?[a-zA-Z-]*[:)] | \{{\d+(?:,\d*)?\}} | [()|*+?^$] )
    | \[\^?\]?(?:\[:\^?\w+:\]|{_ESCAPE}|[^\]\\])*\] | {_ESCAPE} | .""",
    re.DOTALL | re.VERBOSE,
)
_BOUNDARIES = (r"\b", r"\B")
_BEYOND_ASCII = re.compile(r"\\x(?P<hex>\{[0-9a-fA-F]+\}|[0-9a-fA-F]{2})|\\.|[^\0-\x7f]", re.DOTALL)
# In any case, the long s and the Kelvin sign match ASCII letters. A range or an escape may hold them too.
_FOLDS_INTO_ASCII = re.compile(r"[\u017f\u212a]|-[^\0-\u017e]|\\x\{|\\[0-7]")

_ASCII_MEMBERS = {r"\pL": "A-Za-z", r"\p{L}": "A-Za-z", r"\p{Lu}": "A-Z", r"\p{Ll}": "a-z", r"\p{Nd}": "0-9"}

Matcher = Callable[[bytes], list[int]]


@functools.lru_cache(maxsize=4096)
def compile_regex(source: str, ignore_case: bool = False, is_padded: bool = False) -> Any:
    """Compile a user's regex for RE2, with its classes widened to every script.

    Args:
        source: the regex.
        ignore_case: whether to match in any case.
        is_padded: whether it will search `utf8(regex_boundaries.padded(text))`, and not `utf8(text)`.

    Raises:
        ValueError: with RE2's complaint, if the regex is invalid.
    """
    import re2

    options = re2.Options()
    options.case_sensitive = not ignore_case
    options.log_errors = False
    options.max_mem = 64 << 20
    pads = (f"(?:{regex_boundaries.BEFORE}", f"{regex_boundaries.AFTER})") if is_padded else ("", "")
    rewritten = "".join(piece.join(pads) if takes_character else piece for piece, takes_character in _pieces(source))
    try:
        return re2.compile(utf8(rewritten), options)
    except re2.error as error:
        reason = error.args[0]
        raise ValueError(reason.decode(errors="replace") if isinstance(reason, bytes) else reason) from None


@functools.lru_cache(maxsize=4096)
def has_boundaries(source: str) -> bool:
    """Does the regex test word boundaries? If so, a text that is not ASCII must be padded for it."""
    return any(piece in _BOUNDARIES for piece, _ in _pieces(source))


def matches_whole(source: str, ignore_case: bool, text: str) -> bool:
    is_padded = not text.isascii() and has_boundaries(source)
    regex = compile_regex(source, ignore_case, is_padded)
    return regex.fullmatch(utf8(regex_boundaries.padded(text) if is_padded else text)) is not None


class RegexSet:
    r"""Finds in a single pass the indexes of the regexes that may match a UTF-8 text.

    Each regex must be valid, and comes with its `ignore_case`. With `whole`, it must match the whole text.
    `\b` and `\B` are ignored, so a regex that has them must be tried again by itself.
    """

    def __init__(self, regexes: Iterable[tuple[str, bool]], *, whole: bool = True) -> None:
        self.regexes = list(regexes)
        self.whole = whole

    @functools.cached_property
    def of_any(self) -> Matcher:
        """The function for any text."""
        return self._compiled([utf8(source) for source in self._sources()], is_latin_1=False)

    @functools.cached_property
    def of_ascii(self) -> Matcher:
        """The function for ASCII text. It is far quicker to build, as a class such as `\\pL` is then a few ranges."""
        if any(_FOLDS_INTO_ASCII.search(source) for source, _ in self.regexes):
            return self.of_any
        return self._compiled(
            [_BEYOND_ASCII.sub(_as_latin_1, source).encode() for source in self._sources(_ascii_piece)], True
        )

    def _sources(self, rewritten: Callable[[str], str] = str) -> list[str]:
        return [
            ("(?i)" if ignore_case else "")
            + "".join("(?:)" if piece in _BOUNDARIES else rewritten(piece) for piece, _ in _pieces(source))
            for source, ignore_case in self.regexes
        ]

    def _compiled(self, sources: list[bytes], is_latin_1: bool) -> Matcher:
        import re2

        options = re2.Options()
        options.max_mem = 256 << 20
        options.log_errors = False
        options.encoding = re2.Options.Encoding.LATIN1 if is_latin_1 else re2.Options.Encoding.UTF8
        together = re2.Set.FullMatchSet(options) if self.whole else re2.Set.SearchSet(options)
        try:
            for source in sources:
                together.Add(source)
            together.Compile()
        except re2.error:  # too large together
            checks = [
                getattr(compile_regex(source), "fullmatch" if self.whole else "search") for source in self._sources()
            ]
            return lambda text: [number for number, check in enumerate(checks) if check(text)]
        # RE2's Python wrapper costs more than the match does.
        match: Matcher = getattr(together, "_set", together).Match
        return match


def _ascii_piece(piece: str) -> str:
    """Write the commonest Unicode classes as their ASCII members, which RE2 parses far faster."""
    if piece in _ASCII_MEMBERS:
        return f"[{_ASCII_MEMBERS[piece]}]"
    # Beside a hyphen, a range could take on another meaning.
    is_plain_class = piece.startswith("[") and not re.search(r"-\\p|[L}]-[^]]", piece)
    return re.sub(_ESCAPE, lambda escape: _ASCII_MEMBERS.get(escape[0], escape[0]), piece) if is_plain_class else piece


def _as_latin_1(found: re.Match[str]) -> str:
    r"""Write any character beyond ASCII as `\x80`, which no ASCII text has. A range keeps its order."""
    code = int(found["hex"].strip("{}"), 16) if found["hex"] else ord(found[0][-1])
    return r"\x80" if code >= 0x80 else found[0]


def utf8(text: str) -> bytes:
    """Encode for RE2. A lone surrogate becomes a single question mark, so that offsets hold."""
    return text.encode(errors="replace")


def _pieces(source: str) -> Iterator[tuple[str, bool]]:
    """Yield the regex's pieces with their classes widened, and whether each takes a character."""
    for found in _PIECE.finditer(source):
        piece = found[0]
        if found["quoted"] is not None:
            yield from ((rf"\x{{{ord(character):x}}}", True) for character in found["quoted"])
        elif piece in _CLASSES:
            yield f"[{'^' if piece[1].isupper() else ''}{_CLASSES[piece.lower()]}]", True
        elif piece.startswith("["):
            yield re.sub(r"\\.", lambda escape: _CLASSES.get(escape[0], escape[0]), piece), True
        else:
            yield piece, found["syntax"] is None
