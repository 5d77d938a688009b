"""Warns when the default English pack is run on text that is plainly in another language."""

import functools
import re

from ner_rules.errors import option, warn
from ner_rules.text.language import ENGLISH
from ner_rules.text.shipped_data import DATA

_MOST_TEXTS = 50
_SAMPLE = 2000  # characters of each text
_LEAST_SHARE = 0.1  # of the words, that must be the language's function words
_FEWEST_DISTINCT = 4
_LEAD = 3  # times as many as are English ones
_PARTICLES = {"al", "da", "de", "del", "den", "der", "di", "do", "du", "el", "la", "le", "van", "von"}  # in names
_COMMONEST_IN_ENGLISH = re.compile(r" (?:the|and|of|with|that|you) ")
_WORD = re.compile(r"[\u3040-\u9fff]|[^\s,.;:!?()\u3040-\u9fff]+")


class LanguageCheck:
    """Looks at the first texts of a run."""

    def __init__(self) -> None:
        self.left = _MOST_TEXTS

    def is_done_after(self, text: str) -> bool:
        """Warn if a text is in another language, and return whether enough has been seen."""
        self.left -= 1
        if found := other_language(text[:_SAMPLE]):
            code, name = found
            warn(f"this text looks {name}, and the default pack is for English; pass {option('language', code)}")
        return bool(found) or not self.left


def other_language(text: str) -> tuple[str, str] | None:
    """Return the code and name of a text's language, if its function words show that it is not English."""
    if 100 * len(_COMMONEST_IN_ENGLISH.findall(text)) > len(text):  # which spares most runs the reading of the table
        return None
    words = [word for word in _WORD.findall(text) if word.isalpha()]
    # Capitals and lone letters are more often codes or names than function words.
    small = [word for word in words if word == word.lower() and (len(word) > 1 or not word.isascii())]
    if len(small) < _FEWEST_DISTINCT:
        return None
    found = {language: [word for word in small if word in listed] for language, listed in _function_words().items()}
    best = max(found, key=lambda language: len(found[language]))
    least = max(_LEAST_SHARE * len(words), _LEAD * len(found[ENGLISH, "English"]))
    return best if len(found[best]) >= least and len(set(found[best]) - _PARTICLES) >= _FEWEST_DISTINCT else None


@functools.cache
def _function_words() -> dict[tuple[str, str], frozenset[str]]:
    lines = (DATA / "gazetteers/shared/derived/function_words.tsv").read_text(encoding="utf-8").splitlines()
    return {(code, name): frozenset(words.split()) for code, name, words in (line.split("\t") for line in lines)}
