"""Stores every gazetteer entry and pattern literal of a pack in a single trie of tokens.

An edge is a key: the number of a token's spelling in the form under which the entry is compared. Each form (exact or
caseless, with or without accents) has a separate root. `children` maps a node and a key to the next node, and `nodes`
gives each node's first entry. `entries` has six integers for each entry, which `engine/constants.py` names.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ner_rules.engine.constants import GAZETTEER_ID, LABEL, LINE, NEXT, ROW, TIGHT
from ner_rules.errors import Location, warn
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.structures.arrays import grown, ints
from ner_rules.structures.hash_tables import PairMap, Strings
from ner_rules.text.acronyms import is_acronym
from ner_rules.text.folding import caseless, fold, fold_accents
from ner_rules.text.tokenizer.flags import GLUED, PUNCTUATION, TOUCHES
from ner_rules.text.tokenizer.tokens import Tokens

# A form's number is also its root node: 1 for ignoring case, plus 2 for ignoring accents.
FORMS: tuple[Callable[[str], str], ...] = (
    fold,
    caseless,
    lambda spelling: fold_accents(fold(spelling)),
    lambda spelling: fold_accents(caseless(spelling)),
)
_FIELDS = 6


class Keys:
    """Maps a tokenizer's lexemes to trie keys under a form: `of[lexeme]` is the key, or -1 if no entry has the word."""

    def __init__(self, lexemes: Strings, vocabulary: Strings, form: int) -> None:
        self.lexemes = lexemes
        self.vocabulary = vocabulary
        self.form = form
        self.of = ints(256)
        self.known = 0

    def update(self, learn: bool) -> None:
        """Catch up with new lexemes; with `learn`, their keys enter the vocabulary."""
        if self.lexemes.count > len(self.of):
            self.of = grown(self.of, 2 * self.lexemes.count)
        for lexeme in range(self.known, self.lexemes.count):
            key = self.lexemes.string(lexeme)
            if len(key) == 1 or not key.isascii():
                key = FORMS[self.form](key)
            elif self.form & 1:  # nothing else in an ASCII word folds
                key = key.lower()
            self.of[lexeme] = self.vocabulary.add(key) if learn else self.vocabulary.find(key)
        self.known = self.lexemes.count


class Trie:
    """The trie of a pack's phrases. An entry is known by the index of its first field in `entries`."""

    def __init__(self) -> None:
        self.vocabulary = Strings()
        self.children = PairMap()
        self.forms: set[int] = set()
        self.node_count = len(FORMS)
        self.nodes = ints(2 * 64)  # a node's first entry plus 1, then a bit for each child's key, modulo 31
        self.entry_count = 0
        self.entries = ints(_FIELDS * 64)  # an entry's fields lie together, since a hit reads them all
        self.repeats = PairMap()  # from an entry and one of its rows, to the next row that says the same
        self.last_rows: dict[int, int] = {}

    def __getstate__(self) -> dict[str, Any]:
        tables = {
            "vocabulary": self.vocabulary,
            "children": self.children,
            "repeats": self.repeats,
            "forms": self.forms,
        }
        entries = self.entries[: _FIELDS * (self.entry_count + 1)]
        return {
            **tables,
            "nodes": self.nodes[: 2 * self.node_count],
            "entries": entries,
            "entry_count": self.entry_count,
        }

    def restore(self, state: dict[str, Any]) -> None:
        """Fill an uninitialised trie from the cache, with what `__getstate__` gave."""
        self.vocabulary, self.children, self.repeats = state["vocabulary"], state["children"], state["repeats"]
        self.forms, self.nodes, self.entries = state["forms"], state["nodes"], state["entries"]
        self.entry_count = state["entry_count"]

    def child(self, node: int, key: int, flags: int) -> int:
        """Return the node that an edge leads to, or -1. `IL2` and `IL 2` take different edges."""
        if key < 0 or not self.child_keys(node) >> key % 31 & 1:
            return -1
        return self.children.get(node, 2 * key + (1 if flags & GLUED else 0))

    def rows(self) -> Iterator[tuple[int, int, list[int]]]:
        """Yield each entry, with the number of its gazetteer and its rows there."""
        for entry in range(0, _FIELDS * self.entry_count, _FIELDS):
            yield entry, self.entries[entry + GAZETTEER_ID], self.rows_of(entry)

    def rows_of(self, entry: int) -> list[int]:
        """Return the rows of the entry's gazetteer that were merged into the entry."""
        rows = []
        row = self.entries[entry + ROW]
        while row >= 0:
            rows.append(row)
            row = self.repeats.get(entry, row)
        return rows

    def child_keys(self, node: int) -> int:
        """Return a 31-bit filter of the keys that lead on from a node."""
        return self.nodes[2 * node + 1]

    def first_entry(self, node: int) -> int:
        """Return the first entry that ends at a node, or -1. Its NEXT field leads to the others."""
        return self.nodes[2 * node] - 1

    def add(self, gazetteer: Gazetteer, gazetteer_id: int, labels: Sequence[int]) -> None:
        """Add a gazetteer's entries; `labels` numbers each row's label."""
        tokens = Tokens()
        accents = 2 if gazetteer.fold_accents else 0
        exact = Keys(tokens.lexemes, self.vocabulary, accents)
        any_case = Keys(tokens.lexemes, self.vocabulary, accents + 1)
        case, lines = gazetteer.case, gazetteer.entries.lines
        for row, phrase in enumerate(gazetteer.entries.phrases):
            tokens.scan(phrase)
            if tokens.count == 0:
                warn("nothing visible in this entry", Location(gazetteer.entries.file, lines[row]))
                continue
            keys = exact if keeps_case(case, phrase) else any_case
            if keys.known < tokens.lexemes.count:
                keys.update(True)
                self.forms.add(keys.form)
            self._add_entry(self._path(tokens, keys), gazetteer_id, row, lines[row], labels[row], self._tight(tokens))

    def _path(self, tokens: Tokens, keys: Keys) -> int:
        """Return the node at the end of a phrase's tokens, adding the nodes that are missing."""
        if 2 * (self.node_count + tokens.count) > len(self.nodes):
            self.nodes = grown(self.nodes, 4 * (self.node_count + tokens.count))
        node = keys.form
        for token in range(tokens.count):
            key = keys.of[tokens.lexeme[token]]
            child = self.child(node, key, tokens.flags[token])
            if child < 0:
                child = self.node_count
                self.node_count += 1
                self.nodes[2 * node + 1] |= 1 << key % 31
                self.children.put(node, 2 * key + (1 if tokens.flags[token] & GLUED else 0), child)
            node = child
        return node

    def _tight(self, tokens: Tokens) -> int:
        """Count the tokens that touch a phrase's leading punctuation, as in `.NET`. They must touch in a text too."""
        token = 0
        while tokens.flags[token] & PUNCTUATION and tokens.flags[token + 1] & TOUCHES:
            token += 1
        return token

    def _add_entry(self, node: int, gazetteer_id: int, row: int, line: int, label: int, tight: int) -> None:
        entry = self.first_entry(node)
        while entry >= 0 and self.entries[entry + GAZETTEER_ID] == gazetteer_id:
            if self.entries[entry + LABEL] == label and self.entries[entry + TIGHT] <= tight:
                self.repeats.put(entry, self.last_rows.get(entry, self.entries[entry + ROW]), row)  # it could never win
                self.last_rows[entry] = row
                return
            entry = self.entries[entry + NEXT]
        entry = _FIELDS * self.entry_count
        if entry == len(self.entries):
            self.entries = grown(self.entries, 2 * entry)
        self.entries[entry + NEXT] = self.first_entry(node)
        self.entries[entry + GAZETTEER_ID] = gazetteer_id
        self.entries[entry + ROW] = row
        self.entries[entry + LINE] = line
        self.entries[entry + LABEL] = label
        self.entries[entry + TIGHT] = tight
        self.nodes[2 * node] = entry + 1
        self.entry_count += 1


def form_of(gazetteer: Gazetteer, phrase: str) -> int:
    """Return the index in FORMS under which a gazetteer's phrase is compared."""
    accents = 2 if gazetteer.fold_accents else 0
    return accents if keeps_case(gazetteer.case, phrase) else accents + 1


def keeps_case(case: str, phrase: str) -> bool:
    """Is the phrase matched case-sensitively under this `case` option?"""
    return case == "exact" or (case == "smart" and is_acronym(phrase))
