"""Warns when the default English pack is run on text that is plainly in another language."""

import functools
import re

from ner_rules.errors import option, warn
from ner_rules.text.language import ENGLISH
from ner_rules.text.shipped_data import DATA

_MOST_TEXTS = 50
_SAMPLE = 2000  # characters of each text
_LEAST_SHARE = 0.25  # of the words, that must be the language's function words
_FEWEST_DISTINCT = 5
_LEAD = 2  # times as many as are English ones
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
    words = _WORD.findall(text)
    # Capitals and lone letters are more often codes than words, and a list of names has its `de` and `van` too.
    lowered = [word.lower() for word in words if not word.isupper() and (len(word) > 1 or not word.isascii())]
    if len(words) < _FEWEST_DISTINCT or 2 * sum(word[0].isupper() for word in words) > len(words):
        return None
    found = {language: [word for word in lowered if word in listed] for language, listed in _function_words().items()}
    best = max(found, key=lambda language: len(found[language]))
    least = max(_LEAST_SHARE * len(words), _LEAD * len(found[ENGLISH, "English"]))
    return best if len(found[best]) >= least and len(set(found[best])) >= _FEWEST_DISTINCT else None


@functools.cache
def _function_words() -> dict[tuple[str, str], frozenset[str]]:
    lines = (DATA / "gazetteers/shared/derived/function_words.tsv").read_text(encoding="utf-8").splitlines()
    return {(code, name): frozenset(words.split()) for code, name, words in (line.split("\t") for line in lines)}
