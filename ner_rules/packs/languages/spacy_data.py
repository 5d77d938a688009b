"""What spaCy's language data says of a language, in the keys of a language file. No model is needed."""

import re
from typing import Any

from spacy.util import get_lang_class


def keys_of(code: str) -> dict[str, Any]:
    """Return the stop words, abbreviations and elisions of a language, or nothing if spaCy lacks it."""
    try:
        defaults = get_lang_class(code).Defaults
    except ImportError:
        return {}
    stop_words = sorted(word for word in defaults.stop_words if word.isalpha())
    dotted = (word for word in defaults.tokenizer_exceptions if re.fullmatch(r"([^\W\d]+\. ?)+", word))
    parts = {part for word in dotted for part in re.findall(r"[^\W\d]+", word)}
    return {
        "function_words": stop_words,
        "openers": [word.title() for word in stop_words if len(word) > 1],
        # A word that is also an abbreviation more often just ends its sentence.
        "abbreviations": sorted(part for part in parts if len(part) == 1 or part.lower() not in defaults.stop_words),
        "elisions": sorted(word[:-1] for word in defaults.stop_words if re.fullmatch(r"[^\W\d]+'", word)),
    }
