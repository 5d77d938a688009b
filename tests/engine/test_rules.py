import pytest

import ner_rules
import reference
from helpers import document, load_phases, needs_model, tagged, triples

PLACES = {"place": {"entries": ["Oslo", "New York", "West Nile"], "label": "LOC"}}


@pytest.mark.parametrize(
    ("pattern", "marked"),
    [
        pytest.param("Cap", "ask [O'Brien]'s aunt", id="a class takes the whole word"),
        pytest.param("Cap & len=7", "[Mer-\nkel] but not Mer\nkel", id="a word goes on after a hyphen at a line end"),
        pytest.param("Upper ~ Digits", "[CD4] but not CD 4", id="tilde means touching"),
        pytest.param("Num ~? kg", "[5kg] and [5 kg]", id="an optional tilde allows any gap"),
        pytest.param('Num "%"', "[5%] and [1,200.5 %]", id="a space is a word edge"),
        pytest.param("Cap+ Not(said)", "Ann Lee said so to [Bo]", id="a match never shrinks to escape Not"),
        pytest.param("Not(the) Cap", "the Bank and [Bo]", id="Not before"),
        pytest.param("and <Cap> and", "and [Ann] and [Bo] and Cy", id="context is shared"),
        pytest.param("Cap+", "[It] ended in [Oslo]. [Ann] left", id="no match crosses a sentence"),
        pytest.param("Cap+", "[Ann]\n[Lee]\n\n[Bo]", id="a line's end parts a match"),
        pytest.param('"Inc." | said', "[Inc.] inc. [SAID]", id="quotes keep case and bare words do not"),
        pytest.param("Cap & !First", "Then [Ann] left", id="First"),
        pytest.param("Initial Cap", "by [J. Okafor]", id="Initial"),
        pytest.param('Start <Word> ":"', "[Note]: see also: this", id="Start"),
        pytest.param("value=1900..1999 | len=7", "1899 [1900] [seventy]", id="ranges"),
        pytest.param("shape=Xxdd", "[Ab12] AB12", id="shape"),
        pytest.param(r"/\w+itis/", "[otitis] [pančitis] otitises", id="a regex covers the word, in any script"),
        pytest.param("Digits{2,3}", "[1 2 3] 4 x [5 6]", id="counts"),
    ],
)
def test_pattern_finds_the_bracketed_spans(pattern, marked, write):
    extractor = load_phases(write, [{"label": "ENT", "pattern": pattern}])
    expected = document(marked)
    assert triples(extractor(expected.text)) == triples(expected.spans)
    assert [row[:3] for row in reference.reference_spans(extractor.pack, expected.text)] == triples(expected.spans)


@pytest.mark.parametrize(
    ("rule", "marked"),
    [
        ({"action": "veto", "pattern": "<LOC> virus"}, "West Nile virus in [Oslo](LOC)"),
        ({"action": "relabel", "label": "ORG", "pattern": "<LOC> beat LOC"}, "[Oslo](ORG) beat [New York](LOC)"),
        ({"action": "extend", "label": "ORG", "pattern": "university of LOC"}, "the [University of Oslo](ORG)"),
        ({"action": "extend", "pattern": "greater LOC"}, "in [greater Oslo](LOC)"),
        ({"action": "trim", "pattern": "west <inside=LOC>"}, "West [Nile](LOC)"),
        ({"label": "PER", "pattern": "Cap+"}, "[Ann](PER) [New York](LOC) [Bo](PER)"),
    ],
)
def test_a_later_phase_corrects_an_earlier_one(rule, marked, write):
    assert tagged(load_phases(write, [], [rule], gazetteers=PLACES), document(marked).text) == marked


def test_priority_beats_length_which_beats_order(write):
    short, long = {"label": "SHORT", "pattern": "Cap"}, {"label": "LONG", "pattern": "Cap Cap"}
    assert tagged(load_phases(write, [short, long]), "Ann Lee") == "[Ann Lee](LONG)"
    assert tagged(load_phases(write, [long, short | {"priority": 1}]), "Ann Lee") == "[Ann](SHORT) [Lee](SHORT)"
    assert tagged(load_phases(write, [long | {"label": "FIRST"}, long]), "Ann Lee") == "[Ann Lee](FIRST)"


def test_a_hidden_label_serves_later_phases_only(write):
    phases = [{"label": "_N", "pattern": "Digits"}], [{"action": "extend", "label": "AGE", "pattern": "_N years"}]
    assert tagged(load_phases(write, *phases), "12 years, 3 cats") == "[12 years](AGE), 3 cats"


def test_captures_come_back_on_the_span(write):
    extractor = load_phases(write, [{"label": "X", "pattern": "(paid | owed):verb <Cap+:first Cap*:rest Num:amount>"}])
    assert extractor("He paid Ann Lee 12")[0].captures == {"verb": "paid", "first": "Ann Lee", "amount": "12"}


@pytest.mark.parametrize(
    ("rule", "marked"),
    [
        ({"regex": r"/\d{4}( \d{4}){3}/", "validate": "luhn"}, "[4111 1111 1111 1111], 4111 1111 1111 1112"),
        ({"regex": r"/[A-Z]{2}\d\d\w+/", "validate": "iban"}, "é [NO9386011117947] NO9386011117948"),
        ({"regex": r"/no\. (?P<entity>\d+)/i"}, "No. [12] and 13"),
        ({"regex": "/[0-9]{3}/"}, "[123] a123 1234"),
    ],
)
def test_character_regexes(rule, marked, write):
    assert tagged(load_phases(write, [{"label": "X", **rule}]), document(marked).text, labels=False) == marked


def test_an_entity_part_has_at_most_128_tokens(write):
    extractor = load_phases(write, [{"label": "X", "pattern": "(Cap*)+ Cap"}])
    with pytest.warns(ner_rules.InputWarning, match="r00 reached the limit of 128 tokens"):
        assert [len(span.text.split()) for span in extractor("Ab " * 300)] == [128, 128, 44]


@needs_model
def test_parts_of_speech_and_lemmas_come_from_spacy(write):
    extractor = load_phases(write, [{"label": "X", "pattern": "<pos=PROPN+> lemma=say"}])
    assert tagged(extractor, "Ann Lee said no, and she says so.") == "[Ann Lee](X) said no, and she says so."


def test_a_missing_model_is_named_with_its_install_command(write):
    with pytest.raises(ner_rules.PackError, match=r"pack.yaml:\d+: .*spacy download xx_no_such_model"):
        load_phases(write, [{"label": "X", "pattern": "pos=NOUN"}], spacy_model="xx_no_such_model")
