"""Where a gazetteer's entries stand in a text: "Gazetteers" in docs/language.md."""

from dataclasses import dataclass

from ner_rules.packs.gazetteer import Gazetteer

from .loose import loose_matches
from .text import folding, keeps_case, tokenized


@dataclass(frozen=True)
class Hit:
    gazetteer: Gazetteer
    start: int
    end: int
    rows: tuple  # the row that matched, and the later rows that repeat its phrase and label
    match: str

    @property
    def label(self):
        return _label(self.gazetteer, self.rows[0])

    @property
    def ids(self):
        """Its concept ids. Undocumented: those of which it is the preferred name come first."""
        ids = self.gazetteer.entries.ids
        return list(dict.fromkeys(self.preferred_ids + [ids[row] for row in self.rows if ids and ids[row]]))

    @property
    def preferred_ids(self):
        """The ids of the concepts whose preferred name it is."""
        entries = self.gazetteer.entries
        if not (entries.ids and entries.names):
            return []
        return [entries.ids[row] for row in self.rows if entries.names[row].lower() == entries.phrases[row].lower()]


class Hits:
    """The hits of any gazetteer in one text."""

    def __init__(self, text):
        self.text = text
        self.known = {}

    def anywhere(self, gazetteer):
        """Return all hits, whatever their edges."""
        if gazetteer not in self.known:
            matches = [
                (start, end, row, "exact")
                for start in range(self.text.count)
                for row, phrase in enumerate(gazetteer.entries.phrases)
                for end in self.text.phrase_ends(phrase, start, gazetteer.case, gazetteer.fold_accents)
            ]
            if gazetteer.is_loose:
                exact = {(start, end) for start, end, _, _ in matches}
                matches += [match for match in loose_matches(gazetteer, self.text) if match[:2] not in exact]
            self.known[gazetteer] = [
                Hit(gazetteer, start, end, _repeats(gazetteer, row), match) for start, end, row, match in matches
            ]
        return self.known[gazetteer]

    def for_patterns(self, gazetteer):
        """Return the hits that `$name` can match."""
        hits = self.anywhere(gazetteer)
        return [hit for hit in hits if gazetteer.edges != "word" or {hit.start, hit.end} <= self.text.edges]

    def for_tagging(self, gazetteer):
        """Return the hits that a labelled gazetteer proposes: on each span, the first with each label."""
        text, distinct = self.text, {}
        for hit in self.for_patterns(gazetteer):
            is_part = text.glued(hit.start) or text.glued(hit.end) or text.is_fragment(hit.start, hit.end)
            if gazetteer.edges == "token" or not is_part:
                distinct.setdefault((hit.start, hit.end, hit.label), hit)
        return list(distinct.values())


def _label(gazetteer, row):
    labels = gazetteer.entries.labels
    return (labels and labels[row]) or gazetteer.label


def _repeats(gazetteer, first):
    def identity(row):
        phrase = gazetteer.entries.phrases[row]
        entry, key = tokenized(phrase), folding(phrase, gazetteer.case, gazetteer.fold_accents)
        tokens = [(key(token), entry.glued(place)) for place, token in enumerate(entry.tokens)]
        return tokens, keeps_case(phrase, gazetteer.case), _label(gazetteer, row)

    wanted = identity(first)
    return tuple(row for row in range(first, len(gazetteer.entries.phrases)) if identity(row) == wanted)
