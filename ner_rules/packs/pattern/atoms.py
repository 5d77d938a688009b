"""Parses the atoms of a pattern: a single word, string, regex or attribute."""

import math
import re

from ner_rules.errors import PackError, suggest
from ner_rules.packs.pattern.lexer import PatternToken
from ner_rules.packs.pattern.nodes import (
    GAP_NAMES,
    AllOf,
    AnyOf,
    Entity,
    Feature,
    Gap,
    Node,
    OfChunk,
    Phrase,
    Range,
    Regex,
    Site,
    Test,
    WordClass,
)
from ner_rules.text.features import CLASSES, shape_of
from ner_rules.text.folding import fold
from ner_rules.text.regex import compile_regex

CLASS_NAMES = (*CLASSES, "Initial", "First", "Chunk")
_ATTRIBUTES = ("len", "value", "shape", "pos", "tag", "lemma", "section", "label", "inside")
_UNIVERSAL_POS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X"


def word(piece: PatternToken) -> Node:
    """Parse a bare word: a class, a gap, a label in capitals, or a lower-case literal that matches in any case."""
    name = piece.text
    if name in CLASS_NAMES:
        return WordClass(name)
    if name in GAP_NAMES:
        return Gap(name)
    if name.isupper():
        return Entity(name, site=piece.site)
    if name == name.lower():
        return Phrase(name, ignore_case=True)
    otherwise = f'write "{name}" for the word itself, or label={name} for an entity'
    hint = suggest(name, (*CLASS_NAMES, *GAP_NAMES), otherwise)
    if name == "Not":
        hint = "the bracket of Not(...) must touch it"
    raise PackError(piece.site.problem(f"unknown class {name}; {hint}"))


def string(piece: PatternToken) -> Phrase:
    """Parse `"text"` or `"text"i`."""
    text = re.sub(r"\\([\"\\])", r"\1", piece.text.removesuffix("i")[1:-1])
    if not fold(text).strip():
        raise PackError(piece.site.problem("a literal needs more than spaces; a space in a pattern is a word edge"))
    return Phrase(text, ignore_case=piece.text.endswith("i"))


def regex(written: str, site: Site) -> Regex:
    """Parse `/source/` or `/source/i`."""
    found = Regex(written.removesuffix("i")[1:-1], ignore_case=written.endswith("i"))
    try:
        compile_regex(found.source, found.ignore_case)
    except ValueError as error:
        unsupported = re.search(r"\(\?<?[=!]|\\[1-9]", found.source)
        hint = "; regexes run in linear time, so there is no lookaround or backreference" if unsupported else ""
        raise PackError(site.problem(f"bad regex: {error}{hint}")) from None
    return found


def attribute(key: PatternToken, value: PatternToken) -> Node:
    """Parse `key=value`."""
    name = key.text[:-1]
    if name not in _ATTRIBUTES:
        raise PackError(key.site.problem(f"unknown attribute {name}; {suggest(name, _ATTRIBUTES)}"))
    if name in ("len", "value"):
        return _range(name, value)
    if value.kind == "regex" and name not in ("label", "inside"):
        return Feature(name, regex(value.text, value.site))
    if value.kind not in ("word", "string"):
        raise PackError(value.site.problem(f"{name}= takes a word or a quoted string"))
    expected = string(value) if value.kind == "string" else Phrase(value.text, name in ("lemma", "section"))
    if name in ("label", "inside"):
        return Entity(expected.text, name == "inside", value.site)
    if name == "pos" and expected.text not in _UNIVERSAL_POS.split() and not expected.ignore_case:
        hint = suggest(expected.text, _UNIVERSAL_POS.split())
        raise PackError(value.site.problem(f"unknown part of speech {expected.text}; {hint}"))
    if name == "shape" and (shape := shape_of(expected.text.replace("d", "0"))) != expected.text:
        problem = f"no word has this shape, which is X, x and d in runs of up to four; did you mean {shape}?"
        raise PackError(value.site.problem(problem))
    return Feature(name, expected)


def of_chunk(test: Test) -> Test:
    """Return what a test means beside `Chunk &`, where tests of spelling apply to the whole chunk."""
    match test:
        case AnyOf(tests):
            return AnyOf(tuple(map(of_chunk, tests)))
        case AllOf(required, forbidden):
            return AllOf(tuple(map(of_chunk, required)), tuple(map(of_chunk, forbidden)))
        case Range() | Feature("text" | "shape"):
            return OfChunk(test)
        case WordClass(name) if name in CLASSES:
            return OfChunk(test)
    return test


def _range(name: str, value: PatternToken) -> Range:
    bounds = re.fullmatch(r"(\d{1,30})|(\d{0,30})\.\.(\d{0,30})", value.text)
    if not bounds or value.kind == "end":
        raise PackError(value.site.problem(f"{name}= takes a whole number or a range, such as 2, 2..6 or 2.."))
    low, high = bounds[1] or bounds[2], bounds[1] or bounds[3]
    found = Range(name, int(low or 0), int(high) if high else math.inf)
    if found.high < max(found.low, 1 if name == "len" else 0):
        raise PackError(value.site.problem("nothing lies in this range; the smaller number comes first"))
    return found
