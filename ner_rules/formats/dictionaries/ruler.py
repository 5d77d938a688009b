"""Reads and writes the patterns of spaCy's EntityRuler that are plain phrases."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ner_rules.errors import InputError, Location, counted, warn
from ner_rules.formats.dictionaries.entries import Entries, Term
from ner_rules.formats.losses import Losses
from ner_rules.formats.records import records

_SPELLINGS = ("ORTH", "TEXT", "LOWER")


def recognises(text: str) -> bool:
    """Does the first record have a label and a pattern?"""
    head = text[:5_000]
    return re.match(r'\s*(\[\s*)?\{\s*"(label|pattern|id)"', head) is not None and all(
        re.search(rf'"{key}"\s*:', head) for key in ("label", "pattern")
    )


def patterns(text: str, file: str) -> Iterator[tuple[str, str | list[Any], str, Location]]:
    """Yield each record's label, pattern, id and location."""
    for record, where in records(text, file):
        label, pattern = record.get("label"), record.get("pattern")
        if not (isinstance(label, str) and label.strip() and isinstance(pattern, str | list) and pattern):
            raise InputError('expected {"label": "...", "pattern": ...}, with text or a list of tokens', where)
        yield label.strip(), pattern, "" if record.get("id") is None else str(record["id"]), where


def read(text: str, file: str) -> Entries:
    terms, left_out, caseless = [], [], 0
    for label, pattern, identifier, where in patterns(text, file):
        tests = [("ORTH", pattern)] if isinstance(pattern, str) else list(map(_spelling, pattern))
        if not all(word.strip() for _, word in tests):
            left_out.append(where)
            continue
        caseless += any(key == "LOWER" and word != word.upper() for key, word in tests)
        terms.append(Term(" ".join(word for _, word in tests), where, label, identifier))
    if left_out:
        warn(
            f"{counted(len(left_out), 'pattern')} left out, the first on this line; only tokens of "
            "plain ORTH, TEXT or LOWER make a phrase, so write the others as rules",
            left_out[0],
        )
    return replace(Entries.of(file, terms), caseless=caseless)


def _spelling(token: object) -> tuple[str, str]:
    """Return the attribute and the word of a token that tests nothing else, or two empty strings."""
    if isinstance(token, dict) and len(token) == 1:
        ((key, word),) = token.items()
        if key.upper() in _SPELLINGS and isinstance(word, str):
            return key.upper(), word
    return "", ""


def write(terms: Sequence[Term], losses: Losses) -> str:
    patterns = ({"label": term.label, "pattern": term.phrase, **({"id": term.id} if term.id else {})} for term in terms)
    return "".join(json.dumps(pattern, ensure_ascii=False) + "\n" for pattern in patterns)
