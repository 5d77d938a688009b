"""Files as people and their tools save them, each with its right reading."""

import json
import re
from pathlib import Path

import pytest
from spacy.tokens import DocBin
from spacy.vocab import Vocab

import ner_rules
from helpers import ROOT, dictionary, mentions

FILES = ROOT / "tests/cases/files"
ANA, BOB = "Dr. Ana Reyes", "Mr. Bob Stone"


@pytest.fixture
def extracted(write, run):
    def extracted(path, status=0):
        result = run("extract", path, "-g", write("city.txt", "Oslo"))
        assert result.status == status, result.err
        return [json.loads(line)["text"] for line in result.out.splitlines()]

    return extracted


@pytest.mark.parametrize("name", ["ldopa.txt", "email.txt", "log.txt"])
def test_prose_with_words_like_tags_stays_whole(name, extracted):
    assert extracted(FILES / "texts" / name) == [(FILES / "texts" / name).read_text()]


@pytest.mark.parametrize(
    ("name", "count", "text"),
    [
        ("roads.csv", 2, f"{ANA} took I-95 to Boston."),
        ("ord3.tsv", 30, f"{ANA} left Oslo 0."),
        ("channel.csv", 4, f"Please call {ANA} in Oslo today."),
        ("doccol.csv", 2, f"Please call {ANA} in Oslo today."),
        ("first2.jsonl", 3, "See subject"),
        ("nohead2.csv", 3, f"Call {ANA}"),
        ("q.tsv", 4, f'"Hello said {ANA}'),
        ("enc_cz.txt", 1, "Dr. Antonín Dvořák visited Plzeň and Brno.\n"),
        ("enc_pl.txt", 1, "Pan Łukasz Wałęsa mieszka w Łodzi.\n"),
        ("two.xlsx", 2, f"{ANA} left."),
        ("crlf.xlsx", 1, f"We met {ANA}\nin Oslo\nThanks"),
    ],
)
def test_texts(name, count, text, extracted, quiet):
    texts = extracted(FILES / "texts" / name)
    assert (len(texts), texts[0]) == (count, text)
    assert [document.text for document in ner_rules.read(FILES / "texts" / name)] == texts


def test_a_formula_without_a_value_is_skipped(extracted):
    assert extracted(FILES / "texts/formula.xlsx", status=1) == [f"{BOB} left."]


def test_a_linked_folder_is_read_once(write, extracted):
    write("in/own/a.txt", "own")
    write("elsewhere/b.txt", "linked")
    for link, target in (("b", "../elsewhere"), ("c", "../elsewhere"), ("d", "own"), ("up", "..")):
        Path("in", link).symlink_to(target)
    assert extracted("in") == ["linked", "own"]


@pytest.mark.parametrize(
    ("name", "blocks"),
    [
        ("hdr.docx", [f"Patient: {BOB}", "Seen in Oslo."]),
        ("moved.docx", ["It rained. Ana Reyes left Oslo."]),
        ("deleted-break.docx", ["Ana Reyes left.", "New York"]),
        ("symbol.docx", ["TNF-α rose"]),
        ("misc.docx", ["a Oslo Bergen | Right", "A | B"]),
        ("a.md", [f"author: {ANA}", f"Signed by <{BOB}> and <Eva Lund> in Oslo."]),
        ("selfclose2.xhtml", ["T", f"{ANA} left Oslo."]),
        ("hidden.html", ["Oslo", "東京", "Ana Reyes", "Oslo", "Ana | Oslo", "Copen\xadhagen", "a\n  b", "- y", "a¹"]),
        ("sjis.html", ["髙島屋は①東京"]),
        ("gb.html", ["朱镕基在北京"]),
        ("latin1.eml", ["From: a@example.org", "Subject: x", "Dr. Ana O’Brien paid €500.\n"]),
        ("flowed.eml", ["From: a@example.org", "Subject: x", f"We met {ANA} in Copenhagen today.\n"]),
    ],
)
def test_documents(name, blocks, extracted):
    assert extracted(FILES / "documents" / name) == ["\n\n".join(blocks)]


def test_every_part_and_recipient_of_an_email(extracted):
    (text,) = extracted(FILES / "documents/multi.eml")
    assert re.findall("Bob|Eva|Tom|Oslo|Madrid", text) == ["Bob", "Eva", "Tom", "Oslo", "Madrid"]


@pytest.mark.parametrize(
    ("argument", "first_id", "phrases"),
    [
        ("word_product.csv", "", "Word|Excel|Outlook"),
        ("null_synonyms.csv", "", "gout|flu|cold|ache|pox"),
        ("comma_synonyms.csv", "", "Acme|Acme, Inc.|Acme Co"),
        ("ids.xlsx", "00274", "gout|flu"),
        ("crlf-synonyms.xlsx", "", "gout|podagra|urate arthritis"),
        ("gene_info.tsv", "7157", "TP53|LFS1|P53|ERBB2|HER2|NEU"),
        ("hgnc.tsv", "HGNC:11998", "tumor protein p53|TP53|p53|LFS1|Li-Fraumeni syndrome|.*|ERBB2|NEU|HER2|NGL"),
        ("hgnc-custom.tsv", "HGNC:11998", "TP53|tumor protein p53|p53|LFS1|ERBB2|.*|NGL|NEU|HER2"),
        ("wikidata.csv", "http://www.wikidata.org/entity/Q585", "Oslo|Christiania|Kristiania|Bergen|Bjørgvin"),
        ("wikidata2.csv", "http://www.wikidata.org/entity/Q585", "Oslo|Bergen"),
        ("geonames.txt", "3143244", "Oslo|Christiania|Kristiania|OSL|Bergen|Bjorgvin|BGO"),
        ("MRCONSO.RRF", "C0004057", "Aspirin|Acetylsalicylic Acid"),
        ("esc.obo:root=X:1", "X:1", 'a, b|5" tall|abbr|.*amide|gout'),
        ("surname_comma.csv:format=list", "", "Smith, John|Reyes, Ana|Stone, Bob"),
    ],
)
def test_dictionaries(argument, first_id, phrases, quiet):
    entries = dictionary(f"{FILES / 'dictionaries'}/{argument}")
    assert entries[0][2] == first_id
    assert all(re.fullmatch(phrase, entry[0]) for phrase, entry in zip(phrases.split("|"), entries, strict=True))


@pytest.mark.parametrize(
    ("name", "phrase"),
    [
        ("companies.csv", "Apple Inc."),
        ("drug_brand.csv", "aspirin"),
        ("city_country.csv", "Oslo"),
        ("first_surname.csv", "Ana"),
        ("surname_comma.csv", "Smith"),
        ("readme_first.xlsx", "aspirin"),
    ],
)
def test_a_doubt_comes_with_an_option_that_works(name, phrase, monkeypatch):
    monkeypatch.chdir(FILES / "dictionaries")
    with pytest.raises(ner_rules.InputError) as refusal:
        dictionary(name)
    assert dictionary(re.search("write '(.*?)'", str(refusal.value))[1])[0][0] == phrase


@pytest.mark.parametrize("name", ["a.nt", "a.ttl", "a.txt"])
def test_rdf_is_refused(name, write):
    with pytest.raises(ner_rules.InputError, match="RDF is not read; save it as a table"):
        dictionary(write(name, '<http://example.org/a> <http://example.org/label> "gout" .\n'))


@pytest.mark.parametrize("count", [2, 40])
def test_a_map_means_the_same_at_any_size(count, write):
    labels = [f"L{'X' * number}" for number in range(count)]
    entries = dictionary(write("a.json", json.dumps({label: ["gout"] for label in labels})))
    assert [entry[:2] for entry in entries] == [("gout", label) for label in labels]


def test_flashtext_files_ignore_case_unless_told(write):
    keywords = FILES / "dictionaries/kw.txt"
    write("pack.yaml", f"gazetteers:\n  a: {{file: {keywords}, label: A}}\n")
    assert len(ner_rules.load(gazetteers=keywords)("big apple")) == len(ner_rules.load("pack.yaml")("big apple")) == 1
    assert ner_rules.load(gazetteers=keywords, case="exact")("big apple") == []


def test_check_says_how_a_table_was_read(run):
    result = run("gazetteer", "check", FILES / "dictionaries/gene_info.tsv")
    assert "header on line 1; phrase=Symbol,synonyms=Synonyms,id=GeneID" in " ".join(result.out.split())


PEOPLE = [("Ana Reyes", "PER"), ("Oslo", "LOC")]
OSLO = [("Oslo", "LOC")]


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("hf-tokens.jsonl", {}, [*PEOPLE, ("Norvik", "ORG")]),
        ("hf-numbers.parquet", {}, [*PEOPLE, ("Norvik", "ORG")]),
        ("hf-numbers-unnamed.parquet", {"tag_names": "O,B-PER,I-PER,O,O,B-LOC,I-LOC"}, PEOPLE),
        ("hf-text.jsonl", {}, PEOPLE),
        ("doccano-emoji.jsonl", {}, PEOPLE),
        ("doccano-emoji-end.jsonl", {}, OSLO),
        ("germeval.tsv", {}, [("Ana", "PER"), ("Universität Bonn", "ORG")]),
        ("germeval.tsv", {"tag_column": 4}, [("Bonn", "LOC")]),
        ("conllu-misc.conllu", {}, [("Ana", "PER"), *OSLO]),
        ("spacy-tuples.json", {}, OSLO),
        ("spacy-to-json.jsonl", {}, OSLO),
        ("bioc.json", {}, [("aspirin", "Chemical")]),
        ("pubtator3.json", {}, [("aspirin", "Chemical")]),
        ("bioc-bytes2.xml", {}, [("Aspirin", "X"), ("TNF-α", "X"), ("pain", "X")]),
        ("bioc-bytes3.xml", {}, [("Aspirin", "X"), ("TNF-α", "X")]),
        ("webanno-subtoken.tsv", {}, [("Daimler-Benz", "ORG"), ("Daimler", "ORG")]),
        ("webanno-zero.tsv", {}, [("Ana", "PER")]),
        ("webanno-custom.tsv", {}, [("Ana", "PER")]),
        ("ls-two-fields.json", {}, OSLO),
        ("ls-url-field.json", {}, OSLO),
        ("ls-min-named.json", {}, OSLO),
        ("ls-newline-short.json", {}, [("A\nB\nC\nD", "PER")]),
        ("ls-taxonomy.json", {}, [("Oslo", "Place/City")]),
        ("argilla-v1.jsonl", {}, OSLO),
        ("empty-entities.jsonl", {}, PEOPLE),
    ],
)
def test_gold(name, options, expected):
    assert mentions(ner_rules.read(FILES / "gold" / name, **options)) == expected


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("hf-numbers-unnamed.parquet", "--tag-names"),
        ("ls-url.json", "Label Studio task holds only the address"),
        ("argilla-v2.json", "Argilla 2"),
        ("not-gold.txt", "this is plain text"),
    ],
)
def test_what_is_no_gold_is_refused(name, message, run):
    result = run("evaluate", FILES / "gold" / name)
    assert (result.status, message in result.err) == (2, True)


@pytest.mark.parametrize(
    "annotations",
    [{"mentions": [{"begin": 0, "end": 4, "type": "LOC"}]}, {"entities": ["Oslo"]}, {"gold": {"a": [[0, 4, "LOC"]]}}],
)
def test_annotations_that_are_not_understood_are_an_error(annotations, write):
    path = write("a.jsonl", json.dumps({"text": "Oslo", **annotations}))
    with pytest.raises(ner_rules.InputError, match=r"a.jsonl:1: .* seems to hold annotations"):
        ner_rules.read(path)


def test_a_script_may_write_the_shape_of_doccano_in_code_points(write):
    record = {"text": "😀😀 Ana Reyes left Oslo today", "label": [[3, 12, "PER"], [18, 22, "LOC"]]}
    assert mentions(ner_rules.read(write("a.jsonl", json.dumps(record)))) == PEOPLE


def test_concept_ids():
    assert ner_rules.read(FILES / "gold/pubtator3.pubtator")[0].spans[1].kb_id is None
    assert ner_rules.read(FILES / "gold/brat-2norm")[0].spans[0].kb_ids == ["GeoNames:3143244", "Wikidata:Q585"]
    gold, other = (ner_rules.read(FILES / f"gold/tmvar-ids{end}.pubtator") for end in ("", "-pred"))
    assert [ner_rules.evaluate(gold, side, ids=True)["exact"].micro.f1 for side in (gold, other)] == [1, 0]


def test_every_spacy_document_has_the_span_group(write, run):
    run("convert", FILES / "gold/nested.txt", "a.spacy")
    assert [len(doc.spans["sc"]) for doc in DocBin().from_disk("a.spacy").get_docs(Vocab())] == [2, 1]


LONG = ["We stayed in Oslo for a week.", "The train to Bergen was late again."]


def rows(first, *cells):
    return "\n".join([first, *(",".join(cell.format(n=n, text=text) for cell in cells) for n, text in enumerate(LONG))])


@pytest.mark.parametrize(
    ("name", "content", "texts"),
    [
        ("a.md", "Never use <script> here.\n\nOslo", ["Never use <script> here.\n\nOslo"]),
        ("a.md", "<!-- open\n\nOslo", ["<!-- open Oslo"]),
        ("a.md", "Go[^1] [on][x]\n\n[^1]: Oslo\n\n[x]: http://a.b", ["Go[^1] on\n\n[^1]: Oslo"]),
        ("a.md", "|a|b|\n|-|-|\n|c|d|Oslo|", ["a | b\n\nc | d | Oslo"]),
        ("a.md", "|a|b|\n|-|-|\n|é|d|\n## e\n|f|\n|-|\n|g|Oslo|", ["a | b\n\né | d\n\ne\n\nf\n\ng | Oslo"]),
        (
            "a.md",
            "[^1]: Oslo\n[^2]: http://a.b\n[Bo]: bo@a.b\n[x]: /a",
            ["[^1]: Oslo\n\n[^2]: http://a.b\n\n[Bo]: bo@a.b"],
        ),
        ("a.md", "```\nx\n[1]: Oslo\n|a|\n|-|\n|b|c|\n```", ["x\n[1]: Oslo\n|a|\n|-|\n|b|c|"]),
        ("a.md", "a<b and c>d <details open>Oslo</details>", ["a<b and c>d\n\nOslo"]),
        ("a.md", "> a | b\n> -|-\n> c | d | Oslo |\n\n    x|y|z", ["a | b\n\nc | d | Oslo\n\nx|y|z"]),
        ("a.md", "From ~5 to 7~ or 3~4, ~~not~~ 6~8", ["From ~5 to 7~ or 3~4, not 6~8"]),
        ("a.html", "<table><tr><td>in<div>Oslo</div></td></tr></table>", ["in Oslo"]),
        ("a.eml", "To: Bob; Cy <c@x>, d@x (Di Wu)\n\nHi", ["To: Bob; Cy <c@x>, d@x (Di Wu)\n\nHi"]),
        ("a.csv", rows("Loved Oslo", "{text}"), ["Loved Oslo", *LONG]),
        ("a.csv", rows("Name,What did you think of the event?", "Ann", "{text}"), LONG),
        ("a.csv", rows("Firma,Bemerkung,2022", "Acme", "{text}", "{n}"), LONG),
        ("a.csv", rows("Lfd. Nr,Anm.", "{n}", "{text}"), LONG),
        ("a.csv", rows("Kunde,Bemerkung,,,", "Ann", "{text}") + ",a,b,c", LONG),
        (
            "a.csv",
            "Kunde|Bemerkung\nAnn|Yes, it is in Oslo.\nBo|No, it is not.",
            ["Yes, it is in Oslo.", "No, it is not."],
        ),
        ("a.json", json.dumps({"reviews": [{"text": text} for text in LONG], "total": 2}), LONG),
        ("a.json", json.dumps([{"key": "A-1", "fields": {"summary": text}} for text in LONG]), LONG),
        (
            "a.jsonl",
            (json.dumps({"k": "A", "log": [{"say": text} for text in LONG]}) + "\n") * 2,
            ["\n\n".join(LONG)] * 2,
        ),
    ],
)
def test_no_words_are_lost(name, content, texts, extracted, write, quiet):
    assert extracted(write(name, content)) == texts


def test_a_short_first_text_is_not_dropped_in_silence(write, run):
    assert "taken for the header" in run("extract", write("a.csv", rows("Ann Lee,Loved Oslo", "Bo {n}", "{text}"))).err


def test_a_nested_text_is_not_passed_through_unmasked(write, run):
    path = write("a.json", json.dumps([{"fields": {"summary": text}} for text in LONG]))
    result = run("extract", path, "-g", write("city.txt", "Oslo"), "--replace-with", "label", "-f", "jsonl")
    assert "for a week" in result.out
    assert "Oslo" not in result.out


def test_tags_are_read_beside_spans_in_words(write):
    record = {"tokens": ["Ann", "left"], "ner_tags": ["B-PER", "O"], "spans": ["PER: Ann"]}
    assert mentions(ner_rules.read(write("a.jsonl", json.dumps(record)))) == [("Ann", "PER")]


@pytest.mark.parametrize(
    ("command", "content", "cause"),
    [
        ("extract a.json", '{"body": {"0": "In Oslo", "1": "At home"}}', "orient="),
        ("gazetteer check a.csv", "IBM,International Business Machines\nWHO,World Health Organization", "short for"),
        ("evaluate a.csv", rows("text,label", "{text}", "LOC"), "not read as gold"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(command, content, cause, write, run):
    write(command.split()[-1], content)
    result = run(*command.split())
    assert result.status == 2
    assert cause in result.err
