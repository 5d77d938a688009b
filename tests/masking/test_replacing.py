import pytest
from flashtext import KeywordProcessor

import ner_rules

TEXT = "Ann Lee took ASA in the Big Apple."


@pytest.fixture
def extractor(write):
    return ner_rules.load(
        gazetteers=write("a.csv", "phrase,label,name,id\nASA,DRUG,aspirin,D1\nAnn Lee,PER,,\nLee took,X,,")
    )


@pytest.mark.parametrize(
    ("options", "start"),
    [
        ({}, "[PER] [X] aspirin"),
        ({"by": "name"}, "Ann Lee took aspirin"),
        ({"by": "label", "labels": ["DRUG"]}, "Ann Lee took [DRUG]"),
        ({"by": "<{label} {id}>"}, "<PER > <X > <DRUG D1>"),
        ({"by": {"PER": "***"}}, "*** took ASA"),
        ({"by": lambda span: "#" * len(span.text)}, "####### #### ###"),
    ],
)
def test_replace(options, start, extractor):
    assert extractor.replace(TEXT, **options) == f"{start} in the Big Apple."


def test_masking_leaves_nothing_of_spans_that_overlap(extractor, write, run):
    result = run("extract", write("a.txt", TEXT), "-g", "a.csv", "--overlaps", "all", "--replace-with", "label")
    assert result.out == "[PER] [X] [DRUG] in the Big Apple.\n"
    assert "did you mean label" in run("extract", "a.txt", "--replace-with", "{lable}").err


def test_a_keyword_processor_goes_in_and_comes_out():
    processor = KeywordProcessor()
    processor.add_keywords_from_dict({"New York": ["big apple", "NYC"], "aspirin": ["asa"]})
    extractor = ner_rules.load(gazetteers={"TERM": processor})
    assert extractor.replace(TEXT) == processor.replace_keywords(TEXT) != TEXT
    assert extractor.to_flashtext().get_all_keywords() == processor.get_all_keywords()
    assert ner_rules.load(gazetteers=processor).labels == ["KEYWORD"]


def test_a_mistyped_label_does_not_leave_names_unmasked(extractor):
    with pytest.raises(ner_rules.Error, match="did you mean PER"):
        extractor.replace(TEXT, {"PERSON": "X"})


def test_what_is_no_text_is_named(extractor):
    with pytest.raises(TypeError, match="gave None for 'Ann Lee'"):
        extractor.replace(TEXT, lambda span: None)
    with pytest.raises(TypeError, match="fillna"):
        list(extractor.pipe(["a", float("nan")]))
