from itertools import pairwise

import pytest

from ner_rules.text.segmenter.segments import Segmenter
from ner_rules.text.tokenizer.flags import NEW_SENTENCE, NEW_WORD
from ner_rules.text.tokenizer.tokens import Tokens


def split(text, flag, no_break_after=()):
    tokens = Tokens()
    tokens.scan(text)
    Segmenter(tokens, no_break_after=frozenset(no_break_after)).mark()
    return [tokens.slice(*pair) for pair in pairwise(n for n in range(tokens.count + 1) if tokens.flags[n] & flag)]


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Lee met J. Okafor of the U.S. Navy.", "They left."],
        ["He moved to the U.S.", "The move went well."],
        ["It cost 3.5 million, e.g. in fees.", "Why?", "Nobody knows!"],
        ['She said "Stop."', "Then she left."],
        ["See fig. 3 and No. 7.", "He said no.", "Nobody cared."],
        ["A line that is\nhard-wrapped goes on."],
        ["It was made by 3M.", "Sales rose."],
    ],
)
def test_sentences(sentences):
    assert split(" ".join(sentences), NEW_SENTENCE) == sentences


def test_a_blank_line_ends_a_sentence_and_a_wide_stop_needs_no_space():
    assert split("A heading\r\n\r\n今日は。明日も", NEW_SENTENCE) == ["A heading", "今日は。", "明日も"]


def test_a_pack_can_name_its_own_abbreviations():
    assert len(split("Ask Ing. Weber", NEW_SENTENCE)) == 2
    assert len(split("Ask Ing. Weber", NEW_SENTENCE, ["Ing"])) == 1


def test_words():
    expected = ["O'Brien", "'s", "IL-2", "(", "U.S.", ")", "1,200.5", "%", "AT&T", "1", ",", "2", "a", "—", "b"]
    assert split("O'Brien's IL-2 (U.S.) 1,200.5% AT&T 1,2 a—b", NEW_WORD) == expected
