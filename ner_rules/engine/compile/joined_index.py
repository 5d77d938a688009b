"""Indexes a gazetteer's entries with the hyphens and spaces between their words left out, for `joined` matching."""

from bisect import bisect_left

from ner_rules.engine.compile.trie import FORMS
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.text.stems import keeps_its_ending, singular_acronym, stemmer
from ner_rules.text.tokenizer.tokens import Tokens


class JoinedIndex:
    """Maps joined phrases to their trie entries. With `stem`, `stemmed` has them with the last token stemmed."""

    def __init__(self, gazetteer: Gazetteer, form: int, phrases: dict[int, str]) -> None:
        self.fold = FORMS[form]
        self.stem = stemmer(gazetteer.stem) if gazetteer.stem else None
        self.entries: dict[str, int] = {}
        self.stemmed: dict[str, int] = {}
        tokens = Tokens()
        for entry, phrase in phrases.items():
            tokens.scan(phrase)
            words = [self.fold(tokens.slice(token, token + 1)) for token in range(tokens.count)]
            start = ""
            for place, word in enumerate(words[:-1]):
                start = start if word == "-" and place else joined(start, word)
            self.entries.setdefault(joined(start, words[-1]), entry)
            if self.stem is not None:
                self.stemmed.setdefault(joined(start, self.normal(tokens.slice(tokens.count - 1, tokens.count))), entry)
        self.keys = sorted(self.entries)

    def normal(self, spelling: str) -> str:
        """Return a word folded and stemmed."""
        word = singular_acronym(spelling)
        return self.fold(word) if self.stem is None or keeps_its_ending(word) else self.stem(self.fold(word))

    def can_start(self, prefix: str) -> bool:
        """Does any joined phrase start with this prefix?"""
        place = bisect_left(self.keys, prefix)
        return place < len(self.keys) and self.keys[place].startswith(prefix)


def joined(start: str, word: str) -> str:
    """Append a word with no space, except between two numbers, since `1-2` is not `12`."""
    return f"{start} {word}" if start[-1:].isdecimal() and word[:1].isdecimal() else start + word
