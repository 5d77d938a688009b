"""The columns of well-known vocabularies whose headings are missing, or say nothing to the table reader."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ner_rules.formats.dictionaries.options import ReadOptions
from ner_rules.formats.tables.grid import Row

_UMLS = re.compile(r"C\d{7}\|[A-Z]{3}\|([^|\n]*\|){15}")  # MRCONSO.RRF
_GEONAMES = re.compile(r"\d+(\t[^\t]*){3}(\t-?[\d.]+){2}\t[A-Z]?(\t[^\t]*){11}\t[-/.\d]+")


def is_umls(text: str) -> bool:
    return _UMLS.match(text.lstrip()) is not None


def with_defaults(options: ReadOptions, header: Row | None, rows: Sequence[Row]) -> ReadOptions:
    """Fill in the options that the user left open, if the table is of UMLS, GeoNames or Wikidata."""
    first, headings = rows[0].texts() if rows else [], header.texts() if header else []
    defaults: dict[str, str] = {}
    if not header and is_umls("|".join(first)):
        defaults = {"id": "1", "phrase": "15"}
    elif not header and _GEONAMES.fullmatch("\t".join(first)):
        defaults = {"id": "1", "phrase": "2+3", "synonyms": "4", "separator": ","}
    elif items := [
        name for name, cell in zip(headings, first, strict=False) if "://" in cell and f"{name}Label" in headings
    ]:
        defaults = {"id": items[0], "phrase": f"{items[0]}Label"}
        if f"{items[0]}AltLabel" in headings:
            defaults |= {"synonyms": f"{items[0]}AltLabel", "separator": ","}
    if options.phrase:  # the other names go with the usual phrase
        defaults = {"id": defaults["id"]} if defaults else {}
    return replace(options, **{key: value for key, value in defaults.items() if not getattr(options, key)})
