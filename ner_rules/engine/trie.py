"""Every gazetteer entry and pattern literal of a pack, as one trie in flat arrays.

An edge is a key: a token in the form under which the entry is compared. Each form (exact or caseless,
with or without accents) has a root of its own.
"""

from collections.abc import Callable, Sequence

from ner_rules.errors import warn
from ner_rules.packs.patterns import Gazetteer
from ner_rules.text.arrays import grown, ints
from ner_rules.text.flags import GLUED, PUNCTUATION, TOUCHES
from ner_rules.text.folding import fold, fold_accents, fold_case
from ner_rules.text.tables import PairMap, Strings
from ner_rules.text.tokens import Tokens

# A form's number is also its root node: 1 for ignoring case, plus 2 for ignoring accents.
FORMS: tuple[Callable[[str], str], ...] = (
    fold,
    lambda spelling: fold_case(fold(spelling)),
    lambda spelling: fold_accents(fold(spelling)),
    lambda spelling: fold_accents(fold_case(fold(spelling))),
)
LONGEST_ACRONYM = 5  # letters; under `smart`, an all-capital entry this short keeps its case


class Keys:
    """The key of each lexeme under one form, or -1 if no entry has it."""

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
            key = FORMS[self.form](self.lexemes.string(lexeme))
            self.of[lexeme] = self.vocabulary.add(key) if learn else self.vocabulary.find(key)
        self.known = self.lexemes.count


class Trie:
    def __init__(self) -> None:
        self.vocabulary = Strings()
        self.children = PairMap()
        self.forms: set[int] = set()
        self.node_count = len(FORMS)
        self.first_entry = ints(64, -1)  # by node
        self.entry_count = 0
        self.next_entry = ints(64)  # by entry, like the rest: the next one at the same node
        self.listing = ints(64)  # the caller's number for its gazetteer
        self.row = ints(64)
        self.label = ints(64)
        self.tight = ints(64)  # how many tokens after its first must touch, as in `.NET`

    def child(self, node: int, key: int, flags: int) -> int:
        """Follow an edge, or return -1. `IL2` and `IL 2` take different ones."""
        return -1 if key < 0 else self.children.get(node, 2 * key + (1 if flags & GLUED else 0))

    def add(self, gazetteer: Gazetteer, listing: int, labels: Sequence[int]) -> None:
        """Add a gazetteer's entries; `labels` numbers each row's label."""
        tokens = Tokens()
        accents = 2 if gazetteer.fold_accents else 0
        exact = Keys(tokens.lexemes, self.vocabulary, accents)
        caseless = Keys(tokens.lexemes, self.vocabulary, accents + 1)
        case = gazetteer.case
        for row, phrase in enumerate(gazetteer.entries.phrases):
            tokens.scan(phrase)
            if tokens.count == 0:
                warn(f"{gazetteer.entries.file}:{gazetteer.entries.lines[row]}: nothing visible in this entry")
                continue
            keys = exact if case == "exact" or (case == "smart" and _is_acronym(phrase)) else caseless
            if keys.known < tokens.lexemes.count:
                keys.update(True)
                self.forms.add(keys.form)
            self._add_entry(self._path(tokens, keys), listing, row, labels[row], self._tight(tokens))

    def _path(self, tokens: Tokens, keys: Keys) -> int:
        node = keys.form
        for token in range(tokens.count):
            key = keys.of[tokens.lexeme[token]]
            child = self.child(node, key, tokens.flags[token])
            if child < 0:
                child = self.node_count
                self.node_count += 1
                self.children.put(node, 2 * key + (1 if tokens.flags[token] & GLUED else 0), child)
            node = child
        if self.node_count > len(self.first_entry):
            self.first_entry = grown(self.first_entry, 2 * self.node_count, -1)
        return node

    def _tight(self, tokens: Tokens) -> int:
        token = 0
        while tokens.flags[token] & PUNCTUATION and tokens.flags[token + 1] & TOUCHES:
            token += 1
        return token

    def _add_entry(self, node: int, listing: int, row: int, label: int, tight: int) -> None:
        entry = self.first_entry[node]
        while entry >= 0 and self.listing[entry] == listing:
            if self.label[entry] == label and self.tight[entry] <= tight:
                return  # a repeat, which could never win
            entry = self.next_entry[entry]
        entry = self.entry_count
        if entry == len(self.row):
            self.next_entry = grown(self.next_entry, 2 * entry)
            self.listing = grown(self.listing, 2 * entry)
            self.row = grown(self.row, 2 * entry)
            self.label = grown(self.label, 2 * entry)
            self.tight = grown(self.tight, 2 * entry)
        self.next_entry[entry] = self.first_entry[node]
        self.first_entry[node] = entry
        self.listing[entry] = listing
        self.row[entry] = row
        self.label[entry] = label
        self.tight[entry] = tight
        self.entry_count += 1


def _is_acronym(phrase: str) -> bool:
    return phrase.isupper() and sum(map(str.isalpha, phrase)) <= LONGEST_ACRONYM
