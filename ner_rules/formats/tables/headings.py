"""What a column's heading, or a record's key, says about it."""

import functools
import re

_KINDS = "generic|common|brand|trade|official|approved|short|long|full|scientific|latin|english|local|legal|ascii"
_TERMINOLOGY = r"(icd|atc|snomed|loinc|mesh|cpt)\w*( \w+){0,2}"
_SYNONYM = "synonym|alias|aliase|variant|variation|abbreviation|acronym|aka|also known as|spelling|surface form"
_OTHER = "alt|alternate|alternative|other|entry|alias|prev|previous|former"
# These say nothing of a column's role, but show that their row is a header.
_COMMON = re.compile(
    r"(content|body|document|message|sentence|title|subject|abstract|summary|review|tweet|feedback|question|answer"
    r"|response|date|timestamp|author)s?|no|nr|number"
)

# The first pattern that fits names the kind of column. Headings are in lower case, with spaces between their words.
_HEADINGS = {
    "phrase": r"(phrase|term|text|pattern|keyword|entry|word|entity|mention)s?",
    "label": r"((entity|ner) )?(labels?|types?|category|class|tag)",
    "id": rf"(?!parent |tax )(\w+ )?(ids?|identifier)|({_TERMINOLOGY} )?code|cui|curie|uri|iri|qid",
    "synonyms": rf"(exact )?({_SYNONYM})s?( ?\d+)?|({_OTHER}) ?(name|term|label|spelling|symbol)s?",
    "preferred": r"(pref|preferred|canonical|clean|standard|normali[sz]ed) (name|term|label|form)|canonical",
    "name": r"names?",
    "kind of name": rf"({_KINDS}) ?names?|name ?\d+|(gene |approved |official )?symbol",
    "name of": r"\w+ names?|(sur|fore|first|last)name",
    "remark": r"(note|comment|remark|description|definition|source|count|frequency|score|evidence|url|status)s?",
}


def plain(heading: str) -> str:
    """Normalise a heading to lower-case words: `drugName` and `Drug_Name` both become `drug name`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading.replace("(s)", "s"))
    return re.sub(r"[\s_.-]+", " ", spaced.lower()).strip("#*: ")


@functools.lru_cache(maxsize=1024)
def kind_of(heading: str) -> str:
    """Return the kind of column that a heading names, as a key of `_HEADINGS`, or "" if it is unknown."""
    readings = plain(heading), plain(heading.lower())  # of drugName, and of MeSH ID
    return next(
        (kind for kind, pattern in _HEADINGS.items() if any(re.fullmatch(pattern, reading) for reading in readings)), ""
    )


def is_known(heading: str) -> bool:
    """Is this a usual heading, which suggests that its row is a header?"""
    return len(heading) < 80 and bool(kind_of(heading) or _COMMON.fullmatch(plain(heading)))


def as_attribute(heading: str) -> str:
    """Return the heading to write for an attribute, with "note" added if it would be read back as having a role."""
    return heading if kind_of(heading) in ("", "remark") else f"{heading} note"
