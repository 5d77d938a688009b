"""Finds the faults of a gazetteer's entries that show without any text: duplicates, mojibake and the like."""

import contextlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ner_rules.engine.compile.trie import keeps_case
from ner_rules.errors import excerpt
from ner_rules.formats.dictionaries.entries import Term
from ner_rules.formats.dictionaries.tables.cells import MANGLED
from ner_rules.text.acronyms import is_acronym
from ner_rules.text.folding import fold, fold_case, one_line
from ner_rules.text.language import Language, lower_case_words
from ner_rules.text.tokenizer.flags import GLUED, NEW_PARAGRAPH
from ner_rules.text.tokenizer.tokens import Tokens

FAULTS = ("no label", "never matches", "mojibake", "mangled", "common word", "two labels", "duplicate", "whitespace")
# These are often meant: `fever` is a word and a symptom, and one name may be that of two genes.
NOTES = ("ordinary word", "several ids")

_UNPRINTED = re.compile("[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff\ufffd]")
_PUNCTUATION = " -.,;:?!…/*_()'\""
_STRAY = re.compile("[\u200b\u2060\ufeff]")


@dataclass(frozen=True)
class Finding:
    """A fault of an entry, or a note on it. `kind` is one of FAULTS or NOTES, or "imprecise"."""

    kind: str
    term: Term
    detail: str


def tidied(phrase: str) -> str:
    """Return the phrase with any mojibake undone, and with single spaces between its words."""
    return one_line(_STRAY.sub("", _decoded(phrase)))


def _decoded(phrase: str) -> str:
    """Undo the reading of UTF-8 as Windows-1252. Sound text is almost never valid UTF-8 in that encoding."""
    if phrase.isascii():
        return phrase
    with contextlib.suppress(UnicodeError):
        return b"".join(c.encode("latin-1" if c < "\u0100" else "cp1252") for c in phrase).decode()
    return phrase


def findings(terms: Iterable[Term], case: str, language: Language) -> Iterator[Finding]:
    """Yield the faults and notes, in the order of the terms. Two phrases count as equal if they match the same text."""
    tokens, words = Tokens(), _Words(language)
    firsts: dict[tuple[bool, str], Term] = {}
    twins: dict[tuple[object, ...], Term] = {}  # by phrase, label and id. Under the id "" is the first with any id
    for term in terms:
        phrase = term.phrase.strip()
        if not term.label:
            yield Finding("no label", term, "-g refuses this row; fill it in, or give LABEL=FILE")
            continue
        if why := _why_never(_decoded(phrase), tokens):
            yield Finding("never matches", term, why)
            continue
        yield from _blemishes(term)
        ignores_case = not keeps_case(case, phrase)
        key = _key(phrase, ignores_case, tokens)
        first, twin = firsts.setdefault((ignores_case, key), term), twins.get((ignores_case, key, term.label, term.id))
        if first is term and not twin:
            yield from words.findings(term, key, ignores_case)
        elif twin:
            yield Finding("duplicate", term, f"the same as {excerpt(twin.phrase)} at {twin.where}")
        elif first.label != term.label:
            yield Finding("two labels", term, f"{term.label} here, but {first.label} at {first.where}, which wins")
        else:
            yield Finding("several ids", term, f"{term.id} here, and {first.id or 'none'} at {first.where}")
        for concept in (term.id, ""):
            twins.setdefault((ignores_case, key, term.label, concept), term)


def _why_never(phrase: str, tokens: Tokens) -> str:
    if odd := _UNPRINTED.search(phrase):
        return f"it holds U+{ord(odd[0]):04X}, which sound text does not"
    tokens.scan(phrase)
    if not tokens.count:
        return "nothing in it is visible"
    if "\n" in phrase and any(tokens.flags[token] & NEW_PARAGRAPH for token in range(1, tokens.count)):
        return "no match runs across a blank line"
    return ""


def _blemishes(term: Term) -> Iterator[Finding]:
    tidy = tidied(term.phrase)
    if _decoded(term.phrase) != term.phrase:
        yield Finding("mojibake", term, f"probably {excerpt(tidy)}")
    elif tidy != term.phrase:
        yield Finding("whitespace", term, f"written {excerpt(term.phrase)}")
    if MANGLED.fullmatch(tidy):
        yield Finding("mangled", term, "a spreadsheet may have made this of a name, as 2-Sep of SEPT2")
    elif re.search(r"\w ?\| ?\w", tidy):
        yield Finding("mangled", term, "several phrases in one? In a table, separator=bar parts them")


def _key(phrase: str, ignores_case: bool, tokens: Tokens) -> str:
    tokens.scan(phrase)
    parts = (("" if tokens.flags[n] & GLUED else " ") + fold(tokens.slice(n, n + 1)) for n in range(tokens.count))
    key = "".join(parts).lstrip()
    return fold_case(key) if ignores_case else key


class _Words:
    """Finds the entries that are also common words of the language."""

    def __init__(self, language: Language) -> None:
        self.function = set(map(str.lower, language.function_words))
        self.has_capital_nouns = language.noun_case == "capital"
        self.common = lower_case_words(language.common_words)

    def findings(self, term: Term, key: str, ignores_case: bool) -> Iterator[Finding]:
        word, phrase = key.lower(), term.phrase.strip()
        if not key.strip(_PUNCTUATION):
            yield Finding("common word", term, "matches punctuation; does it stand for an empty cell?")
        if key not in (word, word.capitalize()) or not (word in self.function or word in self.common):
            return
        if ignores_case and len(phrase) > 1 and is_acronym(phrase):
            yield Finding("common word", term, f"matches {excerpt(word)}; --case smart would keep them apart")
        elif word in self.function:
            yield Finding("common word", term, f"matches {excerpt(key)}")
        elif key == word or self.has_capital_nouns:
            yield Finding("ordinary word", term, f"matches {excerpt(key)}")
