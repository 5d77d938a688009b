"""Translates a spaCy token pattern into the pattern language."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ner_rules.packs.editing.rewrite import literal
from ner_rules.text.folding import one_line

_NUMBER_WORDS = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion trillion
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
    sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth
    ninetieth hundredth thousandth millionth billionth trillionth
"""
_FLAGS = {
    "IS_ALPHA": r"/\pL+/",
    "IS_ASCII": "/[[:ascii:]]+/",
    "IS_DIGIT": "Digits",
    "IS_LOWER": "Lower",
    "IS_UPPER": "Upper",
    "IS_TITLE": r"/\PL*(\p{Lu}\p{Ll}*(\PL+|$))+/",
    "IS_PUNCT": "Punct",
    "IS_CURRENCY": r"/\p{Sc}+/",
    "IS_BRACKET": r"/[()<>{}\[\]]/",
    "IS_QUOTE": "/[\"']/",
    "LIKE_NUM": rf"(Num | /[\d,.]*\d[\d,.]*|\d+(st|nd|rd|th)|{'|'.join(_NUMBER_WORDS.split())}/i)",
}
_SPELLINGS = {"ORTH": "", "TEXT": "", "LOWER": "", "SHAPE": "shape=", "POS": "pos=", "TAG": "tag=", "LEMMA": "lemma="}
_LENGTHS = {"==": (0, 0), ">=": (0, None), ">": (1, None), "<=": (None, 0), "<": (None, -1)}
_REPEAT = re.compile(r"[?*+]|\{\d*,?\d*\}")


class Inexpressible(Exception):
    """The pattern language has no equivalent for a spaCy pattern. The message says why."""


def as_phrase(pattern: str | Sequence[Any]) -> tuple[str, str] | None:
    """Return the text and its case mode if the pattern is a plain phrase in one case mode, else None."""
    if isinstance(pattern, str):
        return one_line(pattern), "exact"
    tests = [(key.upper(), value) for token in map(_token, pattern) if len(token) == 1 for key, value in token.items()]
    are_spellings = all(key in ("ORTH", "TEXT", "LOWER") and isinstance(value, str) for key, value in tests)
    if len(tests) < len(pattern) or not are_spellings:
        return None
    words = [_word(key, value) for key, value in tests]
    cases = {"ignore" if key == "LOWER" else "exact" for key, word in tests if word.lower() != word.upper()}
    if len(cases) > 1:
        return None
    return " ".join(words).replace(" n't", "n't"), cases.pop() if cases else "exact"


def as_pattern(pattern: Sequence[Any]) -> str:
    """Return a list of spaCy's token tests as a pattern, or raise `Inexpressible`."""
    parts: list[str] = []
    for token in map(_token, pattern):
        tests = {key.upper(): value for key, value in token.items()}
        operator, is_first = str(tests.pop("OP", "")), tests.pop("IS_SENT_START", None)
        if operator not in ("", "!") and not _REPEAT.fullmatch(operator):
            raise Inexpressible(f"there is no operator {operator}")
        found = [test for key, value in tests.items() for test in _tests(key, value)]
        if is_first is False or (operator == "!" and (len(found) != 1 or is_first)):
            raise Inexpressible("only a single test on a word can be negated")
        if operator == "!":
            found = [found[0][1:] if found[0][0] == "!" else f"!{found[0]}"]
        found = sorted(found, key=lambda test: test[0] == "!")
        test = " & ".join(found if found and found[0][0] != "!" else ["Any", *found])
        repeat = "" if operator == "!" else operator.replace("{,", "{0,")
        item = f"({test}){repeat}" if repeat and " & " in test else test + repeat
        if is_first:
            parts.append("Start")
        # spaCy cuts a word at a hyphen, and our tokenizer does not.
        parts += ["~?", item, "~?"] if test == '"-"' else [item]
    return " ".join(parts)


def _token(token: object) -> Mapping[str, Any]:
    if not isinstance(token, dict):
        raise Inexpressible("a token's tests must be a JSON object")
    return token


def _tests(key: str, value: Any) -> Iterator[str]:
    """Yield the tests that stand for one attribute of a spaCy token. A negated test starts with `!`."""
    if key in _FLAGS and isinstance(value, bool):
        yield _FLAGS[key] if value else "!" + _FLAGS[key]
    elif key == "IS_STOP" and isinstance(value, bool):
        from spacy.lang.en.stop_words import STOP_WORDS

        stop_words = _choice("LOWER", sorted(word for word in STOP_WORDS if word.isalpha()))
        yield stop_words if value else "!" + stop_words
    elif key in _SPELLINGS or key == "LENGTH":
        comparisons = value if isinstance(value, dict) else {"IN": [value]}
        for operator, operand in comparisons.items():
            yield _comparison(key, operator.upper(), operand)
    else:
        raise Inexpressible(f"nothing here tests {key}")


def _comparison(key: str, operator: str, operand: Any) -> str:
    if operator in ("IN", "NOT_IN", "!=") and (operator == "!=" or (isinstance(operand, list) and operand)):
        choice = _choice(key, [operand] if operator == "!=" else operand)
        return choice if operator == "IN" else "!" + choice
    if key == "LENGTH" and operator in _LENGTHS and type(operand) is int:
        return "len={}..{}".format(*("" if by is None else operand + by for by in _LENGTHS[operator]))
    if key != "LENGTH" and operator == "REGEX" and isinstance(operand, str):
        source = re.sub(r"\\.|/", lambda found: r"\/" if found[0] == "/" else found[0], operand)
        flag = "i" if key == "LOWER" else ""
        return f"{_SPELLINGS[key]}/.*(?:{source}).*/{flag}"  # spaCy finds a regex anywhere in the word
    raise Inexpressible(f"nothing here tests {key} with {operator}")


def _choice(key: str, values: Sequence[Any]) -> str:
    if not all(type(value) is (int if key == "LENGTH" else str) for value in values):
        raise Inexpressible(f"{key} cannot be compared with {values[0]!r}")
    if key == "LENGTH":
        options = [f"len={value}" for value in values]
    else:
        options = [_SPELLINGS[key] + literal(_word(key, value), key == "LOWER") for value in values]
    return options[0] if len(options) == 1 else f"({' | '.join(options)})"


def _word(key: str, value: str) -> str:
    """Return the value, or raise `Inexpressible` if no spaCy token could have it."""
    if len(value.split()) != 1 or (key == "LOWER" and value != value.lower()):
        raise Inexpressible(f"no token of spaCy's has the {key} {value!r}, so it never matched")
    return value
