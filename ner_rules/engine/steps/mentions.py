"""What the document steps share: each word's case and caseless key, and a trie of the names at hand."""

from ner_rules.engine.board import Board
from ner_rules.engine.codes import CAPITALISED, LOWER, REFUSED, UNCASED, UPPER
from ner_rules.engine.hits import Hits
from ner_rules.engine.program import Program
from ner_rules.packs.model import Step, is_hidden
from ner_rules.text.arrays import grown, ints
from ner_rules.text.flags import NEW_PARAGRAPH, NEW_WORD
from ner_rules.text.folding import caseless
from ner_rules.text.lines import Lines
from ner_rules.text.tables import PairMap, Strings

LONGEST_NAME = 32  # tokens; it keeps a look-up from every token linear


class Mentions:
    """A node of the trie that ends a name has its `entity`, and in `model` its first token, or -1 if it has none."""

    def __init__(self, hits: Hits, lines: Lines) -> None:
        self.hits = hits
        self.lines = lines
        self.tokens = hits.tokens
        self.spellings = Strings()
        self.keys = ints(256, -1)  # by lexeme
        self.cases = ints(256)
        self.children = PairMap()
        self.node_count = 1
        self.entity = ints(64)
        self.model = ints(64)

    def key(self, token: int) -> int:
        lexeme = self.tokens.lexeme[token]
        if lexeme >= len(self.keys) or self.keys[lexeme] < 0:
            self._learn(lexeme)
        return self.keys[lexeme]

    def case(self, token: int) -> int:
        lexeme = self.tokens.lexeme[token]
        if lexeme >= len(self.keys) or self.keys[lexeme] < 0:
            self._learn(lexeme)
        return self.cases[lexeme]

    def key_of(self, word: str) -> int:
        return self.spellings.add(caseless(word))

    def clear(self) -> None:
        if self.node_count > 1:
            self.children.clear()
            self.node_count = 1

    def add(self, start: int, end: int, entity: int) -> int:
        """Return the name's node, which stays with the first entity to claim it; or 0 if it is too long."""
        if end - start > LONGEST_NAME:
            return 0
        node = 0
        for token in range(start, end):
            node = self.child(node, self.key(token))
        if self.entity[node] == 0:
            self.entity[node] = entity
            self.model[node] = start
        return node

    def child(self, node: int, key: int) -> int:
        child = self.children.get(node, key)
        if child < 0:
            child = self.node_count
            self.node_count += 1
            if child == len(self.entity):
                self.entity = grown(self.entity, 2 * child)
                self.model = grown(self.model, 2 * child)
            self.entity[child] = 0
            self.model[child] = -1
            self.children.put(node, key, child)
        return child

    def _learn(self, lexeme: int) -> None:
        if lexeme >= len(self.keys):
            self.keys = grown(self.keys, 2 * lexeme, -1)
            self.cases = grown(self.cases, 2 * lexeme)
        word = self.tokens.lexemes.string(lexeme)
        is_plain = len(word) > 1 and word.isascii()
        self.keys[lexeme] = self.spellings.add(word.lower()) if is_plain else self.key_of(word)
        first = word[:1]
        self.cases[lexeme] = (
            UPPER if word.isupper() else CAPITALISED if first.istitle() else LOWER if first.islower() else UNCASED
        )


class DocumentStep:
    def __init__(self, program: Program, source: int, mentions: Mentions, board: Board) -> None:
        step = program.sources[source]
        assert isinstance(step, Step)
        self.step = step
        self.source = source
        self.only_candidates = step.weight != 0
        self.confirms = step.kind == "abbreviations"  # it takes over what has the right label too, for the id
        self.mentions = mentions
        self.tokens = mentions.tokens
        self.board = board
        self.applies = ints(len(program.labels))  # by label
        for label, number in program.labels.items():
            self.applies[number] = label in step.labels if step.labels else not is_hidden(label)

    def propose(self) -> None:
        raise NotImplementedError

    def next_name(self, token: int) -> int:
        """Return the first entity from this token on that has one of the step's labels, or 0."""
        board = self.board
        entity = board.next_entity(token)
        while entity and not self.applies[board.label[entity]]:
            entity = board.next_entity(board.end[entity])
        return entity

    def start_of_word(self, token: int) -> int:
        while token and not self.tokens.flags[token] & NEW_WORD:
            token -= 1
        return token

    def offer(self, label: int, start: int, end: int, antecedent: int) -> None:
        entity = self.board.holder[start]
        if entity and (entity == antecedent or (self.board.label[entity] == label and not self.confirms)):
            return
        if self.board.admit(self.source, label, start, end) != REFUSED:
            proposal = self.board.propose(self.source, label, start, end, -1)
            self.board.antecedent[proposal] = antecedent

    def spread(self) -> None:
        """Offer each name in the trie wherever it stands again."""
        board = self.board
        if self.mentions.node_count == 1:
            return
        for start in range(0 if self.only_candidates else self.tokens.count):
            self._spread_from(start)
        entity = board.next_entity(0) if self.only_candidates else 0
        while entity:
            if board.hidden[board.label[entity]]:
                self._spread_from(board.start[entity])
            entity = board.next_entity(board.end[entity])

    def _spread_from(self, start: int) -> None:
        mentions = self.mentions
        node = mentions.children.get(0, mentions.key(start))
        if node < 0 or not self.is_edge(start, start - 2):
            return
        end = start + 1
        while node >= 0:
            entity = mentions.entity[node]
            if entity and self.is_edge(end, end + 1) and self.accepts(node, start, end):
                self.offer(self.board.label[entity], start, end, entity)
            if self.tokens.flags[end] & NEW_PARAGRAPH:
                return
            node = mentions.children.get(node, mentions.key(end))
            end += 1

    def is_edge(self, place: int, beyond: int) -> bool:
        """May a name start or end here? `beyond` is the next token but one on the outside."""
        return self.tokens.flags[place] & NEW_WORD != 0

    def accepts(self, node: int, start: int, end: int) -> bool:
        """The trie ignores case; is this occurrence written enough like the name?"""
        return self.mentions.case(start) == self.mentions.case(self.mentions.model[node])
