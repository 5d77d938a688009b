import json

import pytest

import ner_rules
from helpers import mentions

TEXT = "😀 Ann Lee left Oslo"
ENTITIES = [("Ann Lee", "PER"), ("Oslo", "LOC")]
TRIPLES = [[2, 9, "PER"], [15, 19, "LOC"]]
REGIONS = [{"start": start, "end": end, "text": TEXT[start:end], "labels": [label]} for start, end, label in TRIPLES]
RESULTS = [{"result": [{"type": "labels", "value": region} for region in REGIONS]}]
IN_UTF16 = [{"result": [{"value": r | {"start": r["start"] + 1, "end": r["end"] + 1}} for r in REGIONS]}]
BIOC = """<?xml version="1.0"?><!DOCTYPE collection SYSTEM "BioC.dtd">
<collection><document><id>1</id>
<passage><offset>0</offset><text>😀 Ann Lee</text>
<annotation><infon key="type">PER</infon><location offset="2" length="7"/><text>Ann Lee</text></annotation></passage>
<passage><offset>10</offset><text>left Oslo</text>
<annotation><infon key="type">LOC</infon><location offset="15" length="4"/><text>Oslo</text></annotation></passage>
</document></collection>"""
WEBANNO = """#FORMAT=WebAnno TSV 3.3
#T_SP=de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS|PosValue
#T_SP=de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity|identifier|value

#Text=😀 Ann Lee left Oslo
1-1\t0-2\t😀\tSYM\t_\t_\t
1-2\t3-6\tAnn\tNNP\t*[1]\tPER[1]\t
1-3\t7-10\tLee\tNNP\t*[1]\tPER[1]\t
1-4\t11-15\tleft\tVBD\t_\t_\t
1-5\t16-20\tOslo\tNNP\tQ585\tLOC\t
"""
SAMPLES = {
    "doccano": json.dumps({"text": TEXT, "label": TRIPLES}),
    "doccano, text as data": json.dumps({"data": TEXT, "label": TRIPLES}),
    "doccano, relations": json.dumps(
        {"text": TEXT, "entities": [{"start_offset": s, "end_offset": e, "label": label} for s, e, label in TRIPLES]}
    ),
    "label studio": json.dumps([{"data": {"body": TEXT}, "annotations": RESULTS}, {"data": {"body": "not done"}}]),
    "label studio, old": json.dumps([{"completions": IN_UTF16, "data": {"text": TEXT}}], indent=1),
    "label studio, minimal": json.dumps([{"text": TEXT, "label": REGIONS}]),
    "prodigy": json.dumps({"text": TEXT, "spans": TRIPLES}) + '\n{"text": "no", "answer": "ignore"}',
    "pubtator": "1|t|😀 Ann Lee\n1|a|left Oslo\n1\t2\t9\tAnn Lee\tPER\n1\t15\t19\tOslo\tLOC\tQ585\n1\tCID\tA\tB\n",
    "bioc": BIOC,
    "webanno": WEBANNO,
    "muc": '<DOC><DOCNO> 1 </DOCNO><TEXT>\n😀 <ENAMEX TYPE="PER">Ann Lee</ENAMEX> left '
    "<enamex type=LOC>Oslo</enamex>\n</DOC>",
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("name", SAMPLES)
def test_a_format_is_recognised_by_content(name, line_end, write):
    (document,) = ner_rules.read(write("gold.dat", SAMPLES[name].replace("\n", line_end)))
    assert (document.text, mentions([document])) == (TEXT, ENTITIES)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (SAMPLES["pubtator"].replace("15\t19", "14\t18"), "gold:4: span 14-18 LOC is recorded as 'Oslo'"),
        (SAMPLES["pubtator"].replace("1\t2\t9", "2\t2\t9"), "gold:3: this line of document 2"),
        (BIOC.replace('length="7"', 'length="70"'), "gold:4: span 2-72 PER does not fit"),
        (BIOC[:-30], "gold:6: not valid XML"),
        (WEBANNO.replace("7-10", "7-1O"), "gold:8: "),
        (SAMPLES["muc"].replace("</enamex>", ""), "gold:2: this <ENAMEX> is never closed"),
        ('{"text": "a", "label": []}\n{"label": [[0, 1, "X"]]}', 'gold:2: no string under "text"'),
    ],
)
def test_a_fault_is_named_with_its_line(content, message, write):
    with pytest.raises(ner_rules.InputError, match=message):
        ner_rules.read(write("gold", content))


@pytest.mark.parametrize("body", [BIOC.partition("\n")[2], SAMPLES["muc"]])
def test_xml_entities_are_not_read(body, write):
    secret = write("secret.txt", "Oslo").resolve()
    content = f'<!DOCTYPE collection [\n<!ENTITY e SYSTEM "{secret.as_uri()}">]>' + body.replace("Oslo", "&e;")
    with pytest.raises(ner_rules.InputError, match=r"gold:2: .*entit"):
        ner_rules.read(write("gold", content))


def test_brat_says_what_it_did_with_a_discontinuous_span(write, run):
    write("gold/a.txt", "left and\r\nright lung")
    write("gold/a.ann", "T1\tPart 0 4;15 19\tleft lung\nN1\tReference T1 FMA:7310\tlung\n")
    write("gold/annotation.conf", "[entities]\nPart\n")
    (document,) = ner_rules.read("gold")
    assert (document.id, document.spans[0].text, document.spans[0].kb_id) == ("a", "left and\nright lung", "FMA:7310")
    run("extract", "gold", "-g", write("part.txt", "lung"), "-o", "pred.jsonl")
    assert "discontinuous spans read as one" in run("evaluate", "gold", "--pred", "pred.jsonl").out


@pytest.mark.parametrize(
    ("file", "entities"),
    [
        ("uner-en-ewt/en_ewt-ud-train.2022-draft.iob2", 7005 + 888),
        ("uner-en-ewt/en_ewt-ud-dev.iob2", 966),
        ("uner-da-ddt/da_ddt-ud-dev.iob2", 379),
        ("uner-zh-gsdsimp/zh_gsdsimp-ud-dev.iob2", 753),
        ("wikigold/wikigold-dev.conll", 1947),
        ("wnut17/wnut17train.conll", 1975),
        ("sec-filings/FIN5.txt", 1168),
        ("ncbi-disease/train.tsv", 5134),
        ("ncbi-disease/NCBItrainset_corpus.txt", 5145),
        ("bc5cdr/CDR_DevelopmentSet.PubTator.txt", 9591),
        ("bc2gm/devel.tsv", 3061),
        ("numeric/wikiwars.jsonl", 1348),
        ("formats/brat/doc-1.ann", 12),
        ("formats/bioc/CDR_sample.BioC.xml", 69),
        ("formats/label-studio/result.json", 54),
        ("formats/doccano/relation_extraction.jsonl", 4),
        ("formats/prodigy/fashion_brands_training.jsonl", 28),
        ("formats/enamex/Wikipedia_worldWarZ.en.training.xml", 140),
        ("formats/webanno/test_input_v3.3.tsv", 9),
    ],
)
def test_public_corpora_have_their_known_counts(file, entities, shared, quiet):
    assert len(mentions(ner_rules.read(shared / "data" / file))) == entities
