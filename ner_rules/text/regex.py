"""Users' regular expressions, on RE2, whose time is linear in the text whatever the expression."""

import functools
import re
from collections.abc import Callable, Iterable
from typing import Any

_WORD_CHARACTERS = r"\pL\pM\pN_"
_PIECE = re.compile(r"\\Q.*?(?:\\E|$)|\\.|\[:\^?\w+:\]|\[\^?\]?|.", re.DOTALL)


@functools.lru_cache(maxsize=4096)
def compile_regex(source: str, ignore_case: bool = False) -> Any:
    """Return an RE2 object that matches `utf8(text)`. Raises ValueError with RE2's complaint."""
    import re2

    options = re2.Options()
    options.case_sensitive = not ignore_case
    options.log_errors = False
    options.max_mem = 64 << 20
    try:
        return re2.compile(utf8(_with_unicode_words(source)), options)
    except re2.error as error:
        reason = error.args[0]
        raise ValueError(reason.decode(errors="replace") if isinstance(reason, bytes) else reason) from None


def regex_set(regexes: Iterable[tuple[str, bool]], *, whole: bool = True) -> Callable[[bytes], list[int]]:
    """Return what tells in one pass which of these valid regexes, each with its `ignore_case`, match a text."""
    import re2

    options = re2.Options()
    options.max_mem = 256 << 20
    together = re2.Set.FullMatchSet(options) if whole else re2.Set.SearchSet(options)
    sources = list(regexes)
    try:
        for source, ignore_case in sources:
            together.Add(utf8("(?i)" * ignore_case + _with_unicode_words(source)))
        together.Compile()
    except re2.error:  # too large together
        checks = [getattr(compile_regex(*one), "fullmatch" if whole else "search") for one in sources]
        return lambda text: [number for number, check in enumerate(checks) if check(text)]
    # Its wrapper costs more than the match does.
    match: Callable[[bytes], list[int]] = getattr(together, "_set", together).Match
    return match


def utf8(text: str) -> bytes:
    """Encode for RE2. A lone surrogate becomes one question mark, so that offsets hold."""
    return text.encode(errors="replace")


def _with_unicode_words(source: str) -> str:
    r"""RE2's \w is ASCII; someone who writes \w+ means Malmö too."""
    pieces = []
    in_class = False
    for piece in _PIECE.findall(source):
        if piece == r"\w":
            piece = _WORD_CHARACTERS if in_class else f"[{_WORD_CHARACTERS}]"
        elif piece == r"\W" and not in_class:
            piece = f"[^{_WORD_CHARACTERS}]"
        elif in_class:
            in_class = piece.startswith(("\\", "[:")) or not piece.endswith("]")
        else:
            in_class = piece.startswith("[") and not piece.startswith("[:")
        pieces.append(piece)
    return "".join(pieces)
