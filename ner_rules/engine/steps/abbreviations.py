"""The `abbreviations` step: tags a short form that the text defines, wherever the short form occurs.

It looks for `long form (SHORT)` and `SHORT (long form)`, where either side is already an entity. Each short form goes
into the trie of `Mentions`, and its occurrences are proposed with the label and id of the long form.
"""

from ner_rules.engine.steps.base import DocumentStep
from ner_rules.text.acronyms import is_scrambled, is_short_form, long_form_start
from ner_rules.text.stems import singular_acronym
from ner_rules.text.tokenizer.flags import LETTERS, NEW_SENTENCE, NEW_WORD, PUNCTUATION

_REACH = 30  # tokens, in the brackets and before them


class Abbreviations(DocumentStep):
    def propose(self) -> None:
        tokens = self.tokens
        self.mentions.clear()
        for bracket in range(1, tokens.count):
            is_bracket = tokens.flags[bracket] & PUNCTUATION and tokens.text[tokens.start[bracket]] in "([（"
            if is_bracket and (closing := self._closing(bracket)) > bracket + 1:
                self._define(bracket, closing)
        self.spread()

    def _closing(self, bracket: int) -> int:
        """Return the token that ends what the bracket defines, or 0. A remark may follow, as in `(AS; n = 12)`."""
        tokens = self.tokens
        for token in range(bracket + 1, min(bracket + _REACH, tokens.count)):
            if tokens.flags[token] & NEW_WORD and tokens.text[tokens.start[token]] in ")]）;,":
                return token
        return 0

    def _define(self, bracket: int, closing: int) -> None:
        """Record the abbreviation that these brackets define, if they define any."""
        tokens = self.tokens
        first = bracket + 1
        if (
            closing - first > 2
            and tokens.text[tokens.start[first]] in '"“'
            and tokens.text[tokens.start[closing - 1]] in '"”'
        ):
            first, closing = first + 1, closing - 1
        outer, inner = self._name_at(bracket - 1), self._name_at(closing - 1)
        short, window = tokens.slice(first, closing), self._window(bracket)
        if is_short_form(short) and (outer or inner):
            offset = long_form_start(short, tokens.slice(window, bracket))
            if outer and (offset >= 0 or is_scrambled(short, tokens.slice(self.proposals.start[outer], bracket))):
                self._add(first, closing, outer)
            elif offset >= 0 and self.proposals.start[inner] == first and self.proposals.entry[inner] >= 0:
                self._offer_long_form(window, tokens.start[window] + offset, bracket, inner)
        if inner and not outer:
            word = self.start_of_word(bracket - 1)
            if not tokens.slice(word, bracket).islower() and self._abbreviates(word, bracket, first, closing):
                self._add(word, bracket, inner)

    def _offer_long_form(self, token: int, offset: int, end: int, entity: int) -> None:
        """Propose the long form that starts at character `offset`, where a gazetteer has only the short form."""
        while self.tokens.start[token] < offset:
            token += 1
        if self.tokens.flags[token] & NEW_WORD:
            self.offer(self.proposals.label[entity], token, end, entity)

    def _add(self, start: int, end: int, entity: int) -> None:
        """Add a short form to the trie, in both numbers: `NSAIDs` defines `NSAID` too, and the reverse."""
        mentions = self.mentions
        if mentions.entity[mentions.add(start, end, entity)] != entity:  # elsewhere, an earlier definition holds
            self.offer(self.proposals.label[entity], start, end, entity)
        short = self.tokens.slice(start, end)
        if end == start + 1 and singular_acronym(short).isupper():
            node = mentions.child(0, mentions.key_of(short + "s" if short.isupper() else singular_acronym(short)))
            if not mentions.entity[node]:
                mentions.entity[node], mentions.model[node] = entity, start

    def is_edge(self, place: int, beyond: int) -> bool:
        """May a short form start or end here? It may in `DOX-induced` and `anti-DOX`, but not in `DOX-2`."""
        tokens = self.tokens
        if tokens.flags[place] & NEW_WORD:
            return True
        return (
            beyond >= 0
            and tokens.flags[beyond] & LETTERS != 0
            and tokens.flags[(place + beyond) // 2] & PUNCTUATION != 0
        )

    def accepts(self, node: int, start: int, end: int) -> bool:
        """Is the first token spelt as in the definition, apart from a plural s?"""
        model = self.mentions.model[node]
        return self.tokens.slice(start, start + 1).removesuffix("s") == self.tokens.slice(
            model, model + 1
        ).removesuffix("s")

    def _name_at(self, token: int) -> int:
        """Return the entity on a token if it has any of the step's labels, or else 0."""
        entity = self.proposals.holder[token]
        return entity if entity and self.applies[self.proposals.label[entity]] else 0

    def _window(self, bracket: int) -> int:
        """Return the earliest token at which the long form before a bracket may start."""
        token = bracket - 1
        while token > bracket - _REACH and token and not self.tokens.flags[token] & NEW_SENTENCE:
            token -= 1
        return token

    def _abbreviates(self, start: int, end: int, long_start: int, long_end: int) -> bool:
        short = self.tokens.slice(start, end)
        return is_short_form(short) and long_form_start(short, self.tokens.slice(long_start, long_end)) >= 0
