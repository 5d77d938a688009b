"""Parts of speech and lemmas from spaCy, for the packs that test them."""

from collections.abc import Iterator
from typing import Any

from ner_rules.engine.compile.alphabet import Alphabet
from ner_rules.errors import Location, Message, PackError
from ner_rules.packs.model import DEFAULT_SPACY_MODEL, Pack, Rule
from ner_rules.text.regex import utf8
from ner_rules.text.tokenizer.flags import NEW_SENTENCE
from ner_rules.text.tokenizer.tokens import Tokens

_PIECE = 20_000  # tokens; spaCy's memory grows with the length of what it is given


def load_model(model: str, user: str, exclude: list[str], where: Location | None = None) -> Any:
    """Load a spaCy model, or raise PackError with how to install it.

    Args:
        model: the model's name.
        user: what needs the model, for the message.
        exclude: the pipeline components to leave out.
        where: the place of the rule that needs the model, if a rule does.
    """
    import spacy

    try:
        return spacy.load(model, exclude=exclude)
    except OSError:
        problem = (
            f"{user} needs the spaCy model {model}, which is not installed; "
            f"run `python -m spacy download {model}`, or `conda install -c conda-forge spacy-model-{model}`"
        )
        raise PackError(Message(problem, where)) from None


class Tagger:
    """Runs spaCy on a text, for the pattern tests `pos`, `tag` and `lemma`. Errors name the rule `first_user`."""

    def __init__(self, pack: Pack, first_user: Rule, alphabet: Alphabet) -> None:
        model = pack.spacy_model or DEFAULT_SPACY_MODEL
        self.nlp = load_model(model, f"rule {first_user.id}", ["parser", "ner", "senter"], first_user.where)
        self.nlp.max_length = 2**31
        self.alphabet = alphabet

    def atoms(self, tokens: Tokens) -> Iterator[int]:
        """Yield the bits of the tests that each token passes, by the tags of the spaCy token that it starts in."""
        known: dict[tuple[str, str, str], int] = {}
        for piece in _pieces(tokens):
            offset = tokens.start[piece.start]
            words = iter(self.nlp(utf8(tokens.slice(piece.start, piece.stop)).decode()))
            word = next(words)
            for token in piece:
                while word.idx + len(word) <= tokens.start[token] - offset:
                    word = next(words)
                values = (word.pos_, word.tag_, word.lemma_)
                if values not in known:
                    known[values] = sum(map(self.alphabet.of_tag, ("pos", "tag", "lemma"), values))
                yield known[values]


def _pieces(tokens: Tokens) -> Iterator[range]:
    """Split the tokens into pieces of about `_PIECE`, at a sentence's start where possible."""
    start = 0
    for token in range(1, tokens.count + 1):
        at_break = token - start >= _PIECE and tokens.flags[token] & NEW_SENTENCE
        if at_break or token - start >= 2 * _PIECE or token == tokens.count:
            yield range(start, token)
            start = token
