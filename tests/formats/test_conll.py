import pytest

import ner_rules
from helpers import mentions

ENTITIES = [("Ann Lee", "PER"), ("Oslo", "LOC")]


@pytest.mark.parametrize(
    "content",
    [
        pytest.param("Ann B-PER\nLee I-PER\nleft O\nOslo B-LOC\n", id="IOB2"),
        pytest.param("Ann\tI-PER\r\nLee\tI-PER\r\nleft\tO\r\nOslo\tI-LOC", id="IO, tabs and CRLF"),
        pytest.param("Ann B-PER\nLee E-PER\nleft O\nOslo S-LOC\n", id="BIOES"),
        pytest.param("Ann B-PER\nLee L-PER\nleft O\nOslo U-LOC\n", id="BILOU"),
        pytest.param("Ann NNP B-NP B-PER\nLee NNP I-NP I-PER\nleft VBD B-VP O\nOslo NNP B-NP B-LOC\n", id="chunks"),
        pytest.param("1\tAnn\tB-PER\t-\n2\tLee\tI-PER\t-\n3\tleft\tO\t-\n4\tOslo\tB-LOC\t-\n", id="numbered"),
        pytest.param("word tag\nAnn B-PER\nLee I-PER\nleft O\nOslo B-LOC\n", id="a header"),
    ],
)
def test_columns_and_schemes_are_found(content, write):
    documents = ner_rules.read(write("gold", content))
    assert (documents[0].text, mentions(documents)) == ("Ann Lee left Oslo", ENTITIES)


def test_documents_are_marked_or_else_sentences(write):
    body = "a O\n\nb B-X\n\n"
    assert [one.text for one in ner_rules.read(write("a.conll", body))] == ["a", "b"]
    assert [one.text for one in ner_rules.read(write("a.conll", f"-DOCSTART- O\n\n{body}" * 2))] == ["a\n\nb"] * 2
    assert [one.id for one in ner_rules.read(write("a.conll", f"# newdoc id = d1\n{body}"))] == ["d1"]


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        ("Ann 's well-known ( new ) firm paid $ 5 , did n't it ?", "Ann's well-known (new) firm paid $5, didn't it?"),
        ("IL - 2 rose 3 . 5 % in the U . S . # tag", "IL-2 rose 3.5% in the U.S. #tag"),
        ('He said " no " .', 'He said "no".'),
    ],
)
def test_spacing_is_rebuilt(tokens, text, write):
    assert ner_rules.read(write("a.conll", "".join(f"{token}\tO\n" for token in tokens.split())))[0].text == text


def test_recorded_spacing_wins(write):
    assert ner_rules.read(write("a.conll", "# text = a -b ,\na O\n- O\nb O\n, O\n"))[0].text == "a -b ,"


@pytest.mark.parametrize(("line", "message"), [("Lee X-PER", "a.conll:3: unknown tag 'X-PER'"), ("Lee", "a.conll:3")])
def test_a_faulty_line_is_named(line, message, write):
    with pytest.raises(ner_rules.InputError, match=message):
        ner_rules.read(write("a.conll", f"to O\nAnn B-PER\n{line}\nin O\n"))


def test_conll_written_from_conll_keeps_its_tokens(write, run):
    write("a.conll", "New O\nYork-based O\n\ncan O\nnot O\n")
    result = run("extract", "a.conll", "-g", write("city.txt", "New York"), "-f", "conll")
    assert result.out == "New\tB-CITY\nYork-based\tI-CITY\n\ncan\tO\nnot\tO\n\n"
    assert "moved to token edges: 1" in result.err
