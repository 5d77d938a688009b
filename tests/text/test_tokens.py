import random

import pytest

import generate
import reference
from ner_rules.text.tokenizer.flags import GLUED, NEW_PARAGRAPH, TOUCHES
from ner_rules.text.tokenizer.tokens import Tokens


def spellings(tokens):
    return [tokens.slice(token, token + 1) for token in range(tokens.count)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param("IL-2's 10mg", ["IL", "-", "2", "'", "s", "10", "mg"], id="letters, digits and symbols part"),
        pytest.param("cafe\u0301s", ["cafe\u0301s"], id="a mark stays with its letter"),
        pytest.param("co\u00adop\u200b x", ["co\u00adop", "x"], id="an invisible character joins, but ends nothing"),
        pytest.param("東京タワーのTV", ["東", "京", "タ", "ワ", "ー", "の", "TV"], id="unspaced scripts"),
        pytest.param("👩‍🔬👍🏽🇳🇴🇸🇪", ["👩‍🔬", "👍🏽", "🇳🇴", "🇸🇪"], id="an emoji is one token"),
        pytest.param("a\x00\x7fb", ["a", "\x00", "\x7f", "b"], id="control characters"),
        pytest.param(" \r\n\t", [], id="only blanks"),
    ],
)
def test_tokens_are_the_same_when_new_and_when_known(text, expected):
    tokens = Tokens()
    for _ in range(2):
        tokens.scan(text)
        assert spellings(tokens) == expected


def test_one_tokenizer_agrees_with_the_reference_over_many_texts():
    rng = random.Random(0)
    tokens = Tokens()
    # Long words that differ only at one end, on both sides of the sixteen bytes that a key holds.
    pieces = ["a" * length + end for length in (6, 7, 8, 14, 15, 16) for end in "ab1é"] + [
        " ",
        " ",
        " ",
        "-",
        "7",
        "\n",
    ]
    for _ in range(1500):
        text = generate.text(rng) if rng.random() < 0.5 else "".join(rng.choices(pieces, k=rng.randint(0, 12)))
        expected = reference.Text(text)
        tokens.scan(text)
        assert [(tokens.start[n], tokens.end[n]) for n in range(tokens.count)] == expected.bounds
        assert [tokens.lexemes.string(tokens.lexeme[n]) for n in range(tokens.count)] == expected.tokens
        for place in range(1, tokens.count):
            flags = [bool(tokens.flags[place] & flag) for flag in (TOUCHES, GLUED, NEW_PARAGRAPH)]
            assert flags == [expected.touching(place), expected.glued(place), expected.line_breaks(place) > 1]


def test_many_distinct_words_keep_their_own_lexemes():
    rng = random.Random(1)
    words = ["".join(rng.choices("abAé", k=rng.randint(1, 18))) for _ in range(20_000)]
    tokens = Tokens()
    for _ in range(2):
        tokens.scan(" ".join(words))
        assert [tokens.lexemes.string(tokens.lexeme[n]) for n in range(tokens.count)] == words
