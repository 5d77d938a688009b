"""Indexes a gazetteer's entries with the hyphens and spaces between their words left out, for `joined` matching."""

from collections.abc import Callable

from ner_rules.engine.compile.trie import FORMS
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.structures.string_map import StringMap
from ner_rules.text.stems import keeps_its_ending, singular_acronym, stemmer
from ner_rules.text.tokenizer.tokens import Tokens


class JoinedIndex:
    """Maps joined phrases to their trie entries. With `stem`, `stemmed` has them with the last token stemmed."""

    def __init__(self, gazetteer: Gazetteer, form: int, phrases: dict[int, str]) -> None:
        self.form = form
        self.stem = gazetteer.stem
        entries: dict[str, int] = {}
        stemmed: dict[str, int] = {}
        tokens, fold, normal = Tokens(), FORMS[form], self.normaliser()
        for entry, phrase in phrases.items():
            tokens.scan(phrase)
            words = [fold(tokens.slice(token, token + 1)) for token in range(tokens.count)]
            start = ""
            for place, word in enumerate(words[:-1]):
                start = start if word == "-" and place else joined(start, word)
            entries.setdefault(joined(start, words[-1]), entry)
            if self.stem:
                stemmed.setdefault(joined(start, normal(tokens.slice(tokens.count - 1, tokens.count))), entry)
        self.entries, self.stemmed = StringMap(entries), StringMap(stemmed)

    def normaliser(self) -> Callable[[str], str]:
        """Return a function that folds and stems a word."""
        fold, stem = FORMS[self.form], stemmer(self.stem)

        def normal(spelling: str) -> str:
            word = singular_acronym(spelling)
            return fold(word) if keeps_its_ending(word) else stem(fold(word))

        return normal


def joined(start: str, word: str) -> str:
    """Append a word with no space, except between two numbers, since `1-2` is not `12`."""
    return f"{start} {word}" if start[-1:].isdecimal() and word[:1].isdecimal() else start + word
