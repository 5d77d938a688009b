"""Gives a short form that the text defines the label and id of its long form, wherever it stands."""

from ner_rules.engine.steps.mentions import DocumentStep
from ner_rules.text.acronyms import is_short_form, long_form_start
from ner_rules.text.flags import NEW_SENTENCE, NEW_WORD

_REACH = 30  # tokens, in the brackets and before them


class Abbreviations(DocumentStep):
    def propose(self) -> None:
        tokens = self.tokens
        self.mentions.clear()
        for bracket in range(1, tokens.count):
            if tokens.text[tokens.start[bracket]] in "([（" and (closing := self._closing(bracket)) > bracket + 1:
                self._define(bracket, closing)
        self.spread()

    def _closing(self, bracket: int) -> int:
        """A remark may follow the short form, as in `(AS; n = 12)`."""
        tokens = self.tokens
        for token in range(bracket + 1, min(bracket + _REACH, tokens.count)):
            if tokens.flags[token] & NEW_WORD and tokens.text[tokens.start[token]] in ")]）;,":
                return token
        return 0

    def _define(self, bracket: int, closing: int) -> None:
        tokens = self.tokens
        first = bracket + 1
        if (
            closing - first > 2
            and tokens.text[tokens.start[first]] in '"“'
            and tokens.text[tokens.start[closing - 1]] in '"”'
        ):
            first, closing = first + 1, closing - 1
        outer, inner = self._name_at(bracket - 1), self._name_at(closing - 1)
        if outer and self._abbreviates(first, closing, self._window(bracket), bracket):
            self.mentions.add(first, closing, outer)
        elif inner:
            word = bracket - 1
            while word and not tokens.flags[word] & NEW_WORD:
                word -= 1
            if not tokens.slice(word, bracket).islower() and self._abbreviates(word, bracket, first, closing):
                self.mentions.add(word, bracket, inner)

    def _name_at(self, token: int) -> int:
        entity = self.board.holder[token]
        return entity if entity and self.applies[self.board.label[entity]] else 0

    def _window(self, bracket: int) -> int:
        token = bracket - 1
        while token > bracket - _REACH and token and not self.tokens.flags[token] & NEW_SENTENCE:
            token -= 1
        return token

    def _abbreviates(self, start: int, end: int, long_start: int, long_end: int) -> bool:
        short = self.tokens.slice(start, end)
        return is_short_form(short) and long_form_start(short, self.tokens.slice(long_start, long_end)) >= 0
