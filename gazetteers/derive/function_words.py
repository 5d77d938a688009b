"""The table by which a text's language is recognised: for each language, the stop words that spaCy has."""

import pkgutil

import spacy.lang
from babel import Locale
from spacy.util import get_lang_class

from gazetteers.derive.sources import write

LONGEST = 6  # letters; the longer ones are too rare to count


def write_table():
    names, rows = Locale("en").languages, []
    for code in sorted(module.name for module in pkgutil.iter_modules(spacy.lang.__path__) if len(module.name) == 2):
        words = sorted(
            word for word in get_lang_class(code).Defaults.stop_words if word.isalpha() and len(word) <= LONGEST
        )
        if words and code in names:
            rows.append(f"{code}\t{names[code]}\t{' '.join(words)}")
    write("shared/derived/function_words.tsv", rows)
