import pytest

import ner_rules
from helpers import FIXTURES, dictionary
from ner_rules.formats.dictionaries.readers import read_entries

ONTOLOGY = r"""format-version: 1.2
default-namespace: signs

[Term]
id: S:1
name: pain ! a comment
synonym: "\"ache\"" EXACT []
synonym: "hurt" RELATED [PMID:1]

[Term]
id: S:2
name: cramp {source="x"}
is_a: S:1 ! pain

[Term]
id: S:3
name: rash

[Term]
id: S:4
name: vapours
is_obsolete: true

[Typedef]
id: part_of
name: part of
"""
GOUT = [("gout", "", "", "gout"), ("podagra", "", "", "gout")]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.json", '["gout", 1.10]', [("gout", "", "", ""), ("1.10", "", "", "")]),
        ("a.yaml", "LAND: [no, ~]", [("no", "LAND", "", ""), ("~", "LAND", "", "")]),
        ("a.yaml", "NAME: [Ann]\nTYPE: [O]", [("Ann", "NAME", "", ""), ("O", "TYPE", "", "")]),
        ("a.json", '{"gout": ["gout", "podagra"]}', GOUT),
        ("a.json:keys=name", '{"gout": ["podagra"]}', GOUT),
        ("a.txt", '[{"name": "gout", "synonyms": ["podagra"]}]', GOUT),
        ("a.jsonl", '{"name": "gout", "synonyms": "podagra"}\n', GOUT),
        ("a.yaml", "gout: {synonyms: [podagra]}", GOUT),
        ("a.json", '{"D1": {"name": "gout", "type": "ILL"}}', [("gout", "ILL", "D1", "gout")]),
        ("a.json", '{"D006073": ["gout"]}', [("gout", "", "D006073", "")]),
        ("a.yaml", "ILL: {gout: [podagra]}", [("gout", "ILL", "", "gout"), ("podagra", "ILL", "", "gout")]),
        ("a.yaml", "ILL:\n- {term: gout, id: 007}", [("gout", "ILL", "007", "")]),
        ("a.json", '{"gout": "ILL"}', [("gout", "ILL", "", "")]),
        ("a.json", '{"NYC": "New York"}', [("NYC", "", "", "New York")]),
        ("a.txt", "podagra=>gout\nflu\n", [("podagra", "", "", "gout"), ("flu", "", "", "")]),
        ("a.txt:format=list", "a=>b\n", [("a=>b", "", "", "")]),
        ("a.lst", "Oslo:id=Q585:land=NO\n10:30\n", [("Oslo", "", "Q585", ""), ("10:30", "", "", "")]),
    ],
)
def test_shapes(name, content, expected, write):
    write(name.partition(":")[0], content)
    assert dictionary(name) == expected


def test_keys_that_could_be_labels_or_names(write):
    path = write("a.json", '{"java": ["j2ee"]}')
    with pytest.warns(ner_rules.InputWarning, match="read as labels.*keys=name"):
        assert dictionary(path) == [("j2ee", "java", "", "")]
    assert ner_rules.load(gazetteers={"SKILL": path}).labels == ["SKILL"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", '{"A": ["x"],\n"B": ["y"', "a.json:2: not valid JSON"),
        ("a.json", '{"A": ["x"],\n"A": ["y"]}', "a.json:2: 'A' is given twice"),
        ("a.json", '[{"term": "x"},\n{"id": 1}]', "a.json:2: this row has no phrase"),
        ("a.json", '{"version": 2, "entries": ["x"]}', "only version 1"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.yaml", "[" * 21 + "]" * 21, "nested over 20 deep"),
        ("a.yaml", "A: &a [x]\nB: *a", "a.yaml:1: .* anchor"),
        ("a.yaml", "A: !!python/name:os.getcwd x", "a.yaml:1: .* tag"),
        ("a.obo", "[Term]\nid: 1\nsynonym: ache EXACT", "a.obo:3: a synonym goes in double quotes"),
        ("a.def", "gone.lst:city", "a.def:1: there is no file gone.lst"),
        ("a.txt", "a=>b\n=>c", "a.txt:2: .* is not `keyword=>clean name`"),
        ("a.jsonl", '{"label": "A", "pattern": "x"}\n{"label": "A"}', "a.jsonl:2: expected"),
        ("a.owl", "<rdf/>", "save it as"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_file(name, content, message, write):
    with pytest.raises(ner_rules.InputError, match=message):
        read_entries(write(name, content))


@pytest.mark.parametrize(
    ("options", "phrases"),
    [
        ("", ["pain", '"ache"', "cramp", "rash"]),
        (":scopes=RELATED,root=S:1", ["pain", "hurt", "cramp"]),
        (":root=cramp+rash", ["cramp", "rash"]),
    ],
)
def test_an_ontology(options, phrases, write):
    assert [phrase for phrase, *_ in dictionary(f"{write('a.obo', ONTOLOGY)}{options}")] == phrases
    assert dictionary("a.obo:label=namespace")[1] == ('"ache"', "signs", "S:1", "pain")


def test_a_gate_index(write):
    write("gate/days.lst", "\nMonday&short=Mon\n")
    entries = read_entries(write("gate/lists.def", "days.lst:date:day\n"))
    (term,) = entries.terms()
    assert (term.phrase, term.label, term.attributes) == ("Monday", "date", {"minorType": "day", "short": "Mon"})
    assert (str(term.where), entries.files) == ("gate/days.lst:2", ["gate/lists.def", "gate/days.lst"])
    assert dictionary("gate/lists.def:label=minor") == [("Monday", "day", "", "")]


def test_entity_ruler_patterns(write):
    patterns = ['"Oslo"', '[{"LOWER": "new"}, {"TEXT": "York"}]', '[{"IS_DIGIT": true}]', '[{"ORTH": "a", "OP": "?"}]']
    path = write("a.jsonl", "".join(f'{{"label": "X", "pattern": {pattern}}}\n' for pattern in patterns))
    with pytest.warns(ner_rules.InputWarning) as caught:
        ner_rules.load(gazetteers=path)
    assert "a.jsonl:3: 2 patterns left out" in str(caught[0].message)
    assert "add `ignore_case`" in str(caught[1].message)
    with pytest.warns(ner_rules.InputWarning, match="left out"):
        assert len(ner_rules.load(gazetteers=path, ignore_case=True)("Oslo, New York")) == 2


@pytest.mark.parametrize("name", ["cargo.csv", "cargo.json", "cargo.yaml"])
def test_version_1_is_still_read_alike(name):
    path = FIXTURES / "version-1" / name
    ore = ("CARGO", "C1", "iron ore")
    assert dictionary(path) == [("iron ore", *ore), ("haematite", *ore), ("salt", "CARGO", "", "")]
    assert read_entries(path).attributes == [{"hold": "dry"}, {"hold": "dry"}, {}]


@pytest.mark.parametrize(
    ("name", "count", "entry"),
    [
        ("mesh/diseases_dictionary_mesh.csv", 66_255, ("Acute Abdomen", "", "D000006", "Abdomen, Acute")),
        ("autoner/dict_core.txt", 2_482, ("1,2-DMH", "Chemical", "", "")),
        ("formats/obo/symp.obo", 1_138, ("back pain", "", "SYMP:0000006", "backache")),
        ("formats/gate/lists.def", 294, ("Madame", "title", "", "")),
        ("formats/spacy-patterns/fashion_brands_patterns.jsonl", 100, ("ann taylor", "FASHION_BRAND", "", "")),
    ],
)
def test_real_dictionaries(name, count, entry, shared):
    entries = dictionary(shared / "data" / name)
    assert (len(entries), entry in entries) == (count, True)
