import pytest

import ner_rules
from ner_rules.formats.phrases import read_entries


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", "phrase\tlabel\naspirin\tDRUG\nheart, left\tORGAN\n"),
        ("a.txt", "DRUG\taspirin\r\nORGAN\theart, left\r\n"),
        ("a.csv", '\ufeffType,Term\nDRUG,aspirin\n,\nORGAN,"heart, left"\n'),
        ("a.csv", "sep=;\nMy terms;\nName;Category\naspirin;DRUG\nheart, left;ORGAN\n"),
    ],
)
def test_tables_as_people_save_them(name, content, write):
    entries = read_entries(write(name, content))
    assert (entries.phrases, entries.labels) == (["aspirin", "heart, left"], ["DRUG", "ORGAN"])


def test_in_a_list_every_line_is_an_entry(write):
    entries = read_entries(write("a.txt", "#metoo\n\n  Smith, John \n"))
    assert (entries.phrases, entries.lines, entries.labels) == (["#metoo", "Smith, John"], [1, 3], None)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("phrase,label\nheart, left,ORGAN\n", "a.csv:2: 3 cells"),
        ('phrase,label\n"heart,ORGAN\nb,X\n', "a.csv:2: .*quote"),
        ("phrase,label\n,ORGAN\n", "a.csv:2: this row has no phrase"),
        ("red wine,white wine\nold cheese,new cheese\n", "a.csv:1: cannot tell"),
    ],
)
def test_a_faulty_table(content, message, write):
    with pytest.raises(ner_rules.InputError, match=message):
        read_entries(write("a.csv", content))
