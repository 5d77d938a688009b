import random

import pytest
from rapidfuzz.distance import OSA

import ner_rules
from helpers import document, tagged
from ner_rules.text.stems import light_stem


@pytest.mark.parametrize(
    ("match", "entry", "marked"),
    [
        ("stem", "brain tumor", "[Brain tumours] and a [brain tumor], not brain tumorous"),
        ("stem", "NSAID", "[NSAIDs], not nsaids"),
        ("stem", "AIDS", "[AIDS] is no aid or AID"),
        ("stem", "antipsychotics", "an antipsychotic effect"),
        ("stem=german", "Krankheit", "[Krankheiten]"),
        ("fuzzy", "aspirin", "[asprin], [aspirni] and [Aspyrin], not aspn"),
        ("fuzzy", "hypertension", "hypotension is not [hypertenson]"),
        ("fuzzy", "hyperprolactinemia", "[hyprprolactinemya], not hypoprolactinemia"),
        ("fuzzy", "renal failure", "[renl failure]"),
        ("fuzzy", "interleukin 2", "[interlukin 2], not interlukin 3"),
        ("fuzzy", "fever", "fevr is too short"),
        ("reorder", "Cancer, Breast", "[breast cancer], [cancer of the breast]; not cancer in a breast"),
        ("reorder", "breast cancer", "see [Cancer, Breast]; not lung cancer, breast pain"),
        ("reorder", "IL-1 receptor type 2", "[type II IL1 receptor], not type 1 IL-2 receptor or IL-1"),
        ("reorder", "TNF-alpha", "[TNF α] and [TNF-α], not TNF or TNF-β"),
        ("reorder", "IL-1", "[IL1], [IL 1], not IL12"),
        ("reorder", "Parkinson disease", "[Parkinson's disease]"),
        ("reorder,stem", "Neoplasms, Ovarian", "an [ovarian neoplasm]"),
    ],
)
def test_a_loose_match(match, entry, marked):
    extractor = ner_rules.load(gazetteers={"X": [entry]}, case="smart", match=match)
    assert tagged(extractor, document(marked).text, labels=False) == marked


@pytest.mark.parametrize(
    "words",
    [
        *(
            "anaemias anemia",
            "oedema edema",
            "diagnosis diagnoses",
            "allergies allergy",
            "virus viruses",
            "rash rashes",
        ),
        *("stoma stomata stomas", "fibres fiber", "sulphate sulfates", "vertebrae vertebra", "thrombi thrombus"),
        *("headache headaches", "disease diseases", "analyse analyzes", "diarrhoea diarrhea", "abscess abscesses"),
    ],
)
def test_forms_of_a_word_share_their_stem(words):
    assert len(set(map(light_stem, words.split()))) == 1


def test_each_match_says_its_kind_and_the_exact_one_wins():
    lists = {"A": ["gastric ulcers", "warfarin"], "B": ["gastric ulcer"]}
    spans = ner_rules.load(gazetteers=lists, match="stem,fuzzy,reorder")(
        "gastric ulcer; warfarins; warfrin; ulcer gastric"
    )
    assert [(span.label, span.match) for span in spans] == [
        ("B", "exact"),
        ("A", "stem"),
        ("A", "fuzzy"),
        ("A", "reorder"),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_the_index_finds_what_a_scan_would(seed):
    rng = random.Random(seed)
    entries = ["".join(rng.choices("qxzj", k=rng.randint(6, 15))) for _ in range(60)]
    extractor = ner_rules.load(gazetteers={"X": entries}, match="fuzzy")
    for word in entries * 3:
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(word))
            word = word[:at] + rng.choice(["", "q", "xz"]) + word[at + 1 :]
        assert bool(extractor(word)) == any(OSA.distance(word, one) <= 1 + (len(one) >= 12) for one in entries), word


TERMS = "phrase\tlabel\tid\naortic stenosis\tD\t1\nAS\tD\t1\nAS\tD\t2\nAngelman syndrome\tD\t2\n"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("AS was mild", []),
        ("Angelman syndrome, or AS", [["2"], ["2"]]),
        ("aortic stenosis (AS) and Angelman syndrome: AS", [["1"], ["1"], ["2"], ["1"]]),
        ("ammonium sulfate (AS) in aortic stenosis; AS", [["1"]]),
    ],
)
def test_an_acronym_needs_support(write, text, found):
    write("terms.tsv", TERMS)
    assert ner_rules.load(gazetteers="terms.tsv")("AS")[0].kb_ids == ["1", "2"]
    assert [span.kb_ids for span in ner_rules.load(gazetteers="terms.tsv", match="abbreviations")(text)] == found


def test_ids_can_be_required(write):
    gold = [
        ner_rules.Document(
            "AS AS AS", [ner_rules.Span(3 * n, 3 * n + 2, "D", kb_id=id) for n, id in enumerate(["2|9", "3", None])]
        )
    ]
    report = ner_rules.evaluate(gold, ner_rules.load(gazetteers=write("terms.tsv", TERMS)), ids=True)
    assert {label: (score.tp, score.fp, score.fn) for label, score in report["exact"].labels.items()} == {
        "D": (2, 1, 1)
    }
    assert report.errors.counts["wrong label"] == 1


@pytest.mark.parametrize(
    ("text", "attributes"),
    [
        ("No fever or cough, but gout.", ["negated", "negated", ""]),
        ("No increase in fever. Cough was ruled out.", ["", "negated"]),
        ("Gout cannot be ruled out", ["possible"]),
        ("Her mother had gout; she has a history of fever", ["other_person", "historical"]),
        ("Not today. Fever.", [""]),
    ],
)
def test_context(text, attributes):
    extractor = ner_rules.load("context", gazetteers={"D": ["fever", "cough", "gout"]}, ignore_case=True)
    assert [" ".join(span.attributes) for span in extractor(text)] == attributes


def test_own_cues_and_facts_survive_jsonl(write, run):
    write("cues.tsv", "kein\tverneint\tforward\n")
    write("pack.yaml", "phases: [{name: c, step: context, cues: cues.tsv}]")
    run("extract", write("a.txt", "kein AS"), "-g", write("terms.tsv", TERMS), "-r", "pack.yaml", "-o", "out.jsonl")
    (span,) = ner_rules.read("out.jsonl")[0].spans
    assert (span.attributes, span.kb_ids) == ({"verneint": True}, ["1", "2"])
    write("cues.tsv", "kein\tverneint\tforwards\n")
    assert "cues.tsv:1: a cue's kind cannot be forwards; did you mean forward?" in run("test").err


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("WS (Wiskott syndrome). WS", ["D3|D4"] * 3),
        ("Wiskott syndrome. WAS", ["D3|D4"] * 2),
        ("Renal failure (RF). Rheumatic fever (RF). RF", ["D1", "D1", "D9", "D9", "D1"]),
    ],
)
def test_short_forms_keep_the_ids_of_their_long_form(write, run, text, found):
    write("t.csv", "Code,Name,Synonyms\nD3|D4,Wiskott syndrome,WAS\nD1,Renal failure,RF\nD9,Rheumatic fever,\n")
    result = run("extract", write("a.txt", text), "-g", "t.csv", "--match", "abbreviations", "-f", "pubtator")
    assert [line.split("\t")[-1] for line in result.out.splitlines() if "\t" in line] == found


def test_a_name_beside_an_id_is_the_preferred_one(write):
    assert (
        ner_rules.load(gazetteers=write("t.csv", "Code,Name\nD1,Gout\n"), ignore_case=True)("gout")[0].kb_name == "Gout"
    )


@pytest.mark.parametrize(
    ("match", "marked"),
    [
        ("joined", "[health care], [health-care], [healthcare], [IL 2], [IL2], healthcares, health, care, type 12"),
        ("joined,stem", "[health-cares] and [healthcares]"),
    ],
)
def test_joined_takes_a_hyphen_a_space_and_nothing_for_the_same(match, marked):
    extractor = ner_rules.load(gazetteers={"X": ["health care", "IL-2", "type 1-2"]}, match=match)
    assert tagged(extractor, marked.replace("[", "").replace("]", ""), labels=False) == marked


def test_joined_with_stem_leaves_an_acronyms_last_s():
    extractor = ner_rules.load(gazetteers={"X": ["aid"]}, case="ignore", match="joined,stem")
    assert [span.text for span in extractor("AIDS and hearing aids")] == ["aids"]
