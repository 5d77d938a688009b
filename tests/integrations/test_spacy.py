import json
import random
import shutil
import subprocess
import sys

import pytest
import spacy
from spacy.training import Example

import ner_rules
from helpers import FIXTURES, needs_model, triples
from ner_rules.packs.options import LoadOptions
from ner_rules.workbench.actions import perform
from ner_rules.workbench.setup import Setup
from ner_rules.workbench.workspace import Workspace


def entities(doc):
    return [(one.text, one.label_) for one in doc.ents]


def pipeline(nlp=None, **config):
    nlp = nlp or spacy.blank("en")
    nlp.add_pipe("ner_rules", config=config)
    return nlp


def test_spacy_finds_the_component_by_itself(tmp_path):
    program = (
        "import spacy; n = spacy.blank('en'); n.add_pipe('ner_rules', config={'pack': 'en'}); print(n('in Oslo').ents)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True, cwd=tmp_path).strip() == "(Oslo,)"


def test_a_span_group_keeps_overlaps():
    doc = pipeline(gazetteers={"A": ["New York"], "B": ["York"]}, overlaps="all", spans_key="found")("in New York")
    assert ([span.text for span in doc.spans["found"]], doc.ents) == (["New York", "York"], ())


@pytest.mark.parametrize(("alignment", "expected"), [("expand", [("IL-2", "X")]), ("contract", []), ("strict", [])])
def test_a_span_inside_a_token_is_reported(alignment, expected):
    nlp = pipeline(gazetteers={"X": ["IL"]}, alignment=alignment)
    with pytest.warns(ner_rules.InputWarning, match="'IL' is not on spaCy's token edges"):
        assert entities(nlp("the IL-2 gene")) == expected
    assert nlp.get_pipe("ner_rules").misaligned == 1


@needs_model
@pytest.mark.parametrize(
    ("place", "overwrite", "label"), [({"before": "ner"}, False, "OURS"), ({}, False, "GPE"), ({}, True, "OURS")]
)
def test_it_works_before_and_after_a_model(place, overwrite, label):
    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("ner_rules", config={"gazetteers": {"OURS": ["Paris"]}, "overwrite_ents": overwrite}, **place)
    assert entities(nlp("Barack Obama flew to Paris.")) == [("Barack Obama", "PERSON"), ("Paris", label)]


def test_a_saved_pipeline_needs_none_of_its_files(write):
    write("mine/rules/pack.yaml", "extends: en\ngazetteers: {ships: {file: ../lists/a.txt, label: SHIP}}")
    write("mine/lists/a.txt", "Bluebird")
    write("mine/b.csv", "a,b\nsalt,pepper")
    nlp = pipeline(pack="mine/rules", gazetteers={"CARGO": "mine/b.csv:phrase=a"})
    nlp.to_disk("saved")
    data = nlp.to_bytes()
    shutil.rmtree("mine")
    spacy.load("saved").to_disk("again")
    for copy in (spacy.load("again"), spacy.util.load_model_from_config(nlp.config).from_bytes(data)):
        assert entities(copy("Bluebird took salt to Oslo")) == [
            ("Bluebird", "SHIP"),
            ("salt", "CARGO"),
            ("Oslo", "LOC"),
        ]


def test_a_version_1_component_still_loads():
    nlp = pipeline()
    nlp.get_pipe("ner_rules").from_disk(FIXTURES / "version-1/component")
    assert entities(nlp("salt for Bergen")) == [("salt", "CARGO"), ("Bergen", "PORT")]


def test_a_saved_component_cannot_write_outside_its_folder():
    stored = {"version": 1, "packs": [], "gazetteers": {}, "files": {"./../x": ""}}
    with pytest.raises(ner_rules.InputError, match="damaged"):
        pipeline().get_pipe("ner_rules").from_bytes(json.dumps(stored).encode())


def ruler(patterns):
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    return lambda text: [(one.start_char, one.end_char, one.label_) for one in nlp(text).ents]


def jsonl(patterns):
    return "".join(json.dumps(pattern) + "\n" for pattern in patterns)


WORDS = ["red", "fox", "Red", "Fox", "FOX", "12", "3456", "ran", "$", "ten", "McFox"]
TESTS = [
    *(
        {key: value}
        for key in ("IS_TITLE", "IS_DIGIT", "IS_UPPER", "IS_LOWER", "IS_ALPHA", "LIKE_NUM")
        for value in (True, False)
    ),
    *({"LOWER": "red"}, {"lower": "fox"}, {"ORTH": "Fox"}, {"TEXT": "$"}, {"SHAPE": "Xxx"}, {"LENGTH": 2}, {}),
    *(
        {"LOWER": {"IN": ["red", "ran"]}},
        {"TEXT": {"NOT_IN": ["fox"]}},
        {"TEXT": {"REGEX": "^[Rr]"}},
        {"LOWER": {"REGEX": "ox"}},
    ),
    *({"LENGTH": {">=": 3}}, {"IS_CURRENCY": True}, {"IS_TITLE": True, "LOWER": "fox"}, {"LOWER": "fox", "OP": "!"}),
]


def agreement(write, operators, count):
    rng, same = random.Random(0), []
    for _ in range(60):
        patterns = []
        for _ in range(count):  # with one label, since spaCy leaves a tie between two to chance
            tokens = [rng.choice(TESTS) for _ in range(rng.randint(1, 3))]
            tokens[1:] = [{**({"OP": op} if (op := rng.choice(operators)) else {}), **one} for one in tokens[1:]]
            patterns.append({"label": "X", "pattern": tokens})
        ours, theirs = ner_rules.load(write("patterns.jsonl", jsonl(patterns))), ruler(patterns)
        texts = (" ".join(rng.choices(WORDS, k=8)) for _ in range(15))
        same += [triples(ours(text)) == theirs(text) for text in texts]
    return sum(same) / len(same)


def test_a_random_pattern_finds_what_entity_ruler_does(write):
    assert agreement(write, [""], 1) == 1


def test_so_do_several_with_repeats(write):
    assert agreement(write, ["", "", "?", "+", "*", "{1,2}"], 3) == 1


@pytest.mark.parametrize("name", ["drugs_patterns.jsonl", "fashion_brands_patterns.jsonl"])
def test_real_patterns_find_what_entity_ruler_does(name, shared, write, run, quiet):
    path = shared / "data/formats/spacy-patterns" / name
    patterns = list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
    phrases = [" ".join(next(iter(token.values())) for token in one["pattern"]) for one in patterns]
    texts = [one.text for one in ner_rules.read(shared / "data/formats/prodigy/fashion_brands_training.jsonl")]
    texts += [f"We like {case(phrase)}, a lot." for phrase in phrases for case in (str, str.title, str.upper)]
    assert run("convert", path, write("pack.yaml", "")).status == 0
    theirs = list(map(ruler(patterns), texts))
    for ours in (ner_rules.load(path), ner_rules.load("pack.yaml")):
        assert [(text, triples(ours(text))) for text in texts] == list(zip(texts, theirs, strict=True))


def test_conversion_keeps_ids_and_reports_what_it_cannot_say(write, run):
    patterns = [
        {"label": "ORG", "pattern": "Norvik Ltd", "id": "Q1"},
        {"label": "CODE", "pattern": [{"IS_UPPER": True}, {"ORTH": "-"}, {"IS_LOWER": True}]},
        {"label": "X", "pattern": [{"DEP": "nsubj"}]},
        {"label": "X", "pattern": [{"TEXT": {"REGEX": "(?<=a)b"}}]},
    ]
    result = run("convert", write("old.jsonl", jsonl(patterns)), "pack.yaml")
    assert "old.jsonl:3: this pattern is left out: nothing here tests DEP" in result.err
    assert "old.jsonl:4: this pattern is left out: bad regex" in result.err
    found = ner_rules.load("pack.yaml")("Norvik Ltd sells AB-cd")
    assert [(span.text, span.kb_id) for span in found] == [("Norvik Ltd", "Q1"), ("AB-cd", None)]


def test_the_workbench_never_writes_into_a_pattern_file(write):
    patterns = write("old.jsonl", before := jsonl([{"label": "LOC", "pattern": "Oslo"}]))
    workspace = Workspace(Setup((write("gold.txt", "[Oslo](LOC) and [Lima](LOC)"),), LoadOptions(("old.jsonl",))))
    with pytest.raises(ner_rules.Error, match="only YAML is edited"):
        perform(workspace, "add", {"version": workspace.version, "text": "Lima", "label": "LOC"})
    assert patterns.read_text() == before


def test_conversion_overwrites_no_pack(write, run):
    pack = write("pack.yaml", "# mine")
    assert run("convert", write("old.jsonl", jsonl([{"label": "LOC", "pattern": "Oslo"}])), pack).status == 2
    assert pack.read_text() == "# mine"


def test_settings_overridden_on_loading_are_obeyed(write):
    pipeline(gazetteers={"CITY": str(write("a.txt", "Oslo"))}).to_disk("saved")
    overrides = {"components.ner_rules.pack": "en", "components.ner_rules.gazetteers": {"CITY": ["Lima"]}}
    nlp = spacy.load("saved", config=overrides)
    assert entities(nlp("in Oslo or Lima")) == [("Oslo", "LOC"), ("Lima", "CITY")]


@pytest.mark.parametrize("text", ["Ann left Oslo", "Ann left"])
def test_it_annotates_and_scores_as_entity_ruler_does(text):
    ours, theirs = pipeline(gazetteers={"LOC": ["Oslo"]}), spacy.blank("en")
    theirs.add_pipe("entity_ruler").add_patterns([{"label": "LOC", "pattern": "Oslo"}])
    assert [token.ent_iob_ for token in ours(text)] == [token.ent_iob_ for token in theirs(text)]
    gold = {"entities": [(0, 3, "PER"), (9, 13, "LOC")][: len(text.split()) - 1]}
    scores = [nlp.evaluate([Example.from_dict(nlp.make_doc(text), gold)])["ents_f"] for nlp in (ours, theirs)]
    assert scores == pytest.approx([2 / 3 if "Oslo" in text else 0] * 2)


def test_like_num_covers_fractions_and_ordinals(write):
    patterns = [{"label": "X", "pattern": [{"LIKE_NUM": True}, {"LOWER": "cups"}]}]
    text = "Add 1/2 cups, -3 cups, 1,5 cups, twentieth cups or more cups"
    assert triples(ner_rules.load(write("patterns.jsonl", jsonl(patterns)))(text)) == ruler(patterns)(text)


def test_registered_functions_serve_the_rules_and_are_not_saved(write):
    spacy.registry.misc.register("test.even.v1", func=lambda: lambda text: int(text) % 2 == 0)
    spacy.registry.misc.register("test.half.v1", func=lambda: lambda span: int(span.text) // 2)
    write("pack.yaml", "phases: [{name: a, rules: [{id: n, label: N, pattern: Digits, validate: even, value: half}]}]")
    functions = {"validators": {"even": {"@misc": "test.even.v1"}}, "parsers": {"half": {"@misc": "test.half.v1"}}}
    pipeline(pack="pack.yaml", **functions).to_disk("saved")
    assert [(span.text, span._.ner_rules) for span in spacy.load("saved")("3 and 8").ents] == [("8", {"value": 4})]
