"""Joined, stemmed, reordered and fuzzy matches: "Looser matching" in docs/dictionaries.md.

Each kind of match reduces a span and an entry to a key, and compares the keys. Every short span is tried.
"""

from functools import cache, lru_cache
from itertools import product

from rapidfuzz.distance import OSA

from ner_rules.text.folding import fold
from ner_rules.text.shipped_data import DATA
from ner_rules.text.stems import light_stem, singular_acronym, spelt_out, stemmer

from .text import folding, keeps_case, tokenized

NEAREST_FIRST = ("exact", "joined", "stem", "reorder", "fuzzy")
LONGEST_MATCH = 10  # tokens; only to save time, so tests must keep their loose entries short
LETTERS_NEEDED = {1: 6, 2: 12}  # in a name, by the number of edits


def loose_matches(gazetteer, text):
    """Yield the start, end, row and kind of the nearest loose match on each span."""
    for start in range(text.count):
        for end in text.spans_from(start, LONGEST_MATCH):
            matches = [match for entries in _by_case(gazetteer) for match in entries.matches(text, start, end)]
            if matches:
                kind, row = min(matches, key=lambda match: NEAREST_FIRST.index(match[0]))
                yield start, end, row, kind


@lru_cache(maxsize=8)
def _by_case(gazetteer):
    """Part the entries that keep their case from those that do not, since `case: smart` has both."""
    groups = {True: {}, False: {}}
    for row, phrase in enumerate(gazetteer.entries.phrases):
        groups[keeps_case(phrase, gazetteer.case)][row] = phrase
    return [LooseEntries(gazetteer, phrases) for phrases in groups.values() if phrases]


@cache
def _english():
    return set((DATA / "gazetteers/en/derived/english_words.txt").read_text(encoding="utf-8").split())


class LooseEntries:
    """Entries that fold case alike, under each kind of key. Undocumented: the first entry with a key wins."""

    def __init__(self, gazetteer, phrases):
        self.gazetteer = gazetteer
        self.fold = folding(next(iter(phrases.values())), gazetteer.case, gazetteer.fold_accents)
        self.stem = cache(stemmer(gazetteer.stem))
        self.joined, self.joined_stems, self.stems, self.bags = {}, {}, {}, {}
        self.words = set()
        for row, phrase in phrases.items():
            entry = tokenized(phrase)
            self.words.update(map(self.fold, entry.tokens))
            self.joined.setdefault(self.joined_key(entry.tokens, self.fold), row)
            self.joined_stems.setdefault(self.joined_key(entry.tokens, self.stemmed), row)
            self.stems.setdefault(self.stem_key(entry, 0, entry.tokens), row)
            bag = self.bag(entry, 0, entry.count)
            # Undocumented: an entry with a bracket is not reordered, nor is a number or a word with only fillers.
            if "(" not in phrase and (len(bag) > 1 or (entry.count == 1 and not _is_number(phrase))):
                self.bags.setdefault(bag, row)
        self.known_stems = {self.stemmed(token) for phrase in phrases.values() for token in tokenized(phrase).tokens}
        self.spellings = cache(self.spellings)

    def matches(self, text, start, end):
        """Return the kind and row of each way in which the span matches an entry."""
        gazetteer, tokens, matches = self.gazetteer, text.tokens[start:end], []
        if gazetteer.joined:
            matches.append(("joined", self.joined.get(self.joined_key(tokens, self.fold))))
        if gazetteer.joined and gazetteer.stem:
            # Undocumented: in a joined match only the last token is stemmed, and the match counts as `stem`.
            matches.append(("stem", self.joined_stems.get(self.joined_key(tokens, self.stemmed))))
        if gazetteer.stem and all(self.stemmed(token) in self.known_stems for token in tokens):
            matches.append(("stem", self.stems.get(self.stem_key(text, start, tokens))))
        if gazetteer.reorder:
            row = self.bags.get(self.bag(text, start, end))
            if row is not None and _may_be_reordered(text, start, end):
                matches.append(("reorder", row))
        if gazetteer.fuzzy:
            matches.append(("fuzzy", self.fuzzy_row(text, start, end)))
        return [(kind, row) for kind, row in matches if row is not None]

    def stemmed(self, token):
        """Return the token's stem, or without `stem` its folded form. An acronym loses only a small plural s."""
        if not self.gazetteer.stem:
            return self.fold(token)
        token = singular_acronym(token)
        return self.fold(token) if token.isupper() and len(token) <= 5 else self.stem(self.fold(token))

    def joined_key(self, tokens, form_of_last):
        """Run the tokens together without their inner hyphens, but keep two numbers apart."""
        words = [self.fold(token) for place, token in enumerate(tokens[:-1]) if place == 0 or self.fold(token) != "-"]
        key = ""
        for word in [*words, form_of_last(tokens[-1])]:
            if key[-1:].isdecimal() and word[0].isdecimal():
                key += " "
            key += word
        return key

    def stem_key(self, text, start, tokens):
        """Return each token's stem, and whether it is glued to the token before: `IL2` is not `IL 2`."""
        return tuple((self.stemmed(token), n > 0 and text.glued(start + n)) for n, token in enumerate(tokens))

    def bag(self, text, start, end):
        """Return the span's words without its fillers, sorted. A number is paired with the word before it."""
        bag, previous = [], ""
        for place in range(start, end):
            if not _is_filler(text, place):
                token = text.tokens[place]
                word = self.stemmed(_spelt_out(token))
                bag.append((word, previous if _is_number(token) else ""))
                previous = word
        return tuple(sorted(bag))

    def fuzzy_row(self, text, start, end):
        """Return the row of the entry that the span is a typo of, or None."""
        for spellings in product(*map(self.spellings, text.tokens[start:end])):
            edits, words = sum(edits for edits, _ in spellings), [word for _, word in spellings]
            letters = sum(len(word) for word in words if word.isalpha())
            if 0 < edits <= self.gazetteer.fuzzy and letters >= LETTERS_NEEDED[edits]:
                row = self.stems.get(self.stem_key(text, start, words))
                if row is not None:
                    return row
        return None

    def spellings(self, token):
        """Return the words of the entries that a token may stand for, each after its edits, nearest first."""
        if self.stemmed(token) in self.known_stems:
            return [(0, token)]
        typed = self.fold(token)
        # Undocumented: an inflection of an English word is English, and an acronym has up to six letters here.
        is_english = typed.lower() in _english() or light_stem(typed.lower()) in _english()
        is_acronym = typed.isupper() or (token.isupper() and len(typed) <= 6)
        if is_english or is_acronym or not typed.isalpha():
            return []
        # Undocumented: a word needs four letters to take an edit, and twelve of its own to take two.
        distances = sorted((OSA.distance(typed, word), word) for word in self.words if word.isalpha())
        return [
            (edits, word)
            for edits, word in distances
            if (edits == 1 and len(word) >= 4) or (edits == 2 and len(word) >= 12)
        ]


@cache
def _spelt_out(token):
    return spelt_out(fold(token)) or token


def _is_number(token):
    return _spelt_out(token).isdecimal()


def _is_filler(text, place):
    """Undocumented: `of` and `the` are fillers only in lower case, even where case is ignored."""
    token = fold(text.tokens[place])
    is_possessive = token == "s" and text.touching(place) and fold(text.tokens[place - 1]) == "'"
    return is_possessive or token in ("of", "the", "-", "'", ",")


def _may_be_reordered(text, start, end):
    """Undocumented: what keeps running text from matching as a bag of words."""
    fillers = "".join("f" if _is_filler(text, place) else "w" for place in range(start, end))
    if fillers[0] == "f" or fillers[-1] == "f" or "ffff" in fillers:
        return False
    # A comma must be as in an index: `Cancer, Breast`, or `1,2`.
    after_commas = [place + 1 for place in range(start, end) if text.tokens[place] == ","]
    if not all(text.touching(place) or text.tokens[place].istitle() for place in after_commas):
        return False
    # In `loss of visual acuity`, the adjective belongs to the next word.
    written = text.slice(start, end)
    return not (" of " in written and written.endswith(("al", "ic", "ive", "ous", "ar")))
