"""Word classes from the shipped lists, which tell a rule something about words that the gold never shows.

A learned pack gets its own copy of those that it uses, so a later release cannot change its results.
"""

import functools
from collections.abc import Iterator
from pathlib import Path

from ner_rules.engine.language_check import other_language
from ner_rules.learning.induction.gold_arrays import GoldArrays
from ner_rules.learning.induction.word_classes import WordClass
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.model import Pack
from ner_rules.text.folding import fold, fold_case
from ner_rules.text.language import ENGLISH, words_in
from ner_rules.text.shipped_data import DATA

_SAMPLE = 50_000  # characters, by which the gold's language is told
# Each class has a description, and the names of the shipped lists that it is made of.
_CLASSES = {
    "common words": ("Everyday words", ("common_words",)),
    "rare words": ("Rarer words", ("less_common_words", "rare_words")),
    "dictionary words": ("The words of a dictionary, partly from WordNet 3.0", ("english_words",)),
    "given names": ("Given names", ("given_names",)),
    "surnames": ("Surnames", ("surnames",)),
    "places": ("Well-known places, partly from GeoNames", ("countries", "regions", "cities", "places", "large_towns")),
    "towns": ("Towns, from GeoNames", ("towns",)),
    "organisations": ("Organisations", ("organisations", "companies", "parties", "teams")),
    "like given names": ("Words that are used like given names", ("like_given_names",)),
    "like surnames": ("Words that are used like surnames", ("like_surnames",)),
    "like places": ("Words that are used like places", ("like_places", "like_small_places")),
    "like organisations": ("Words that are used like organisations", ("like_organisations",)),
    "demonyms": ("Adjectives of places", ("demonyms", "like_demonyms", "like_place_adjectives")),
    "titles": ("Titles and jobs", ("titles", "roles")),
    "organisation heads": ("Words for kinds of organisation", ("organisation_heads", "legal_forms")),
    "place heads": ("Words for kinds of place", ("place_heads", "place_nouns", "place_prefixes")),
}


def general_classes(sample: GoldArrays, base: Pack | None, naming: Naming) -> Iterator[WordClass]:
    """Yield the classes for the gold's language, except those made of a list that the base pack already reads."""
    code = _language_with_lists(sample)
    folders = [DATA / "gazetteers" / name for name in ("shared", code)]
    credit = f"Copied from the `{code}` lists of ner-rules, whose gazetteers/README.md has the licences."
    in_base = {Path(file).resolve() for file in base.files} if base else set()
    for title, (about, names) in _CLASSES.items():
        files = tuple(file for folder in folders for name in names for file in folder.rglob(f"{name}.txt"))
        if files and in_base.isdisjoint(file.resolve() for file in files):
            name = naming.gazetteer_name("general", title)
            yield WordClass(name, f"{about}. {credit}", "word", _single_words(files))


def _language_with_lists(sample: GoldArrays) -> str:
    """Return the code of the gold's language if it has shipped lists, and else that of English."""
    code = sample.language.primary
    if code == ENGLISH and (found := other_language(sample.text[:_SAMPLE])):
        code = found[0]
    return code if (DATA / "gazetteers" / code).is_dir() else ENGLISH


@functools.cache
def _single_words(files: tuple[Path, ...]) -> list[str]:
    return sorted({fold_case(fold(phrase)) for phrase in words_in(map(str, files)) if phrase.isalpha()})
