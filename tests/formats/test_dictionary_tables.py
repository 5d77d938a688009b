import datetime
import gzip

import openpyxl
import pytest

import ner_rules
from helpers import dictionary
from ner_rules.formats.dictionaries.readers import read_entries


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


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        pytest.param(
            'Mesh ID,Generic name,Common name,Synonyms\nD1,"Pain, Acute",Ache,"Pain, Acute|Sore, Bad"\n',
            "",
            [(phrase, "", "D1", "Pain, Acute") for phrase in ("Pain, Acute", "Ache", "Sore, Bad")],
            id="several name columns, and synonyms in a cell",
        ),
        pytest.param(
            "phrase,id,name\nASA,D1|D2,aspirin\n",
            "",
            [("ASA", "", "D1", "aspirin"), ("ASA", "", "D2", "aspirin")],
            id="beside a phrase, the name is not matched",
        ),
        pytest.param(
            "name,synonym\ngout,podagra\ngout,chiragra\n",
            "",
            [(phrase, "", "", "gout") for phrase in ("gout", "podagra", "chiragra")],
            id="a row for each synonym",
        ),
        pytest.param("id,label\nD1,gout\n", "", [("gout", "", "D1", "")], id="an ontology's label is a name"),
        pytest.param("Drug name,Maker\nAdvil,Haleon\n", "", [("Advil", "", "", "")], id="a lone name column"),
        pytest.param("Drug,Notes\nAdvil,cheap\n", "", [("Advil", "", "", "")], id="a remark gives the header away"),
        pytest.param(
            "noun,TERM\nverb,TERM\n", "", [("noun", "TERM", "", ""), ("verb", "TERM", "", "")], id="TERM is a label"
        ),
        pytest.param(
            "Export of May\n\nWirkstoff;Auch;Nr\nASS;Aspirin, ASA;7\n",
            ":phrase=Wirkstoff,synonyms=auch,separator=,,id=3",
            [(phrase, "", "7", "ASS") for phrase in ("ASS", "Aspirin", "ASA")],
            id="columns that the user names",
        ),
        pytest.param("red wine,old cheese\n", ":phrase=2", [("old cheese", "", "", "")], id="by number"),
        pytest.param("x,A\ny,A\n", ":synonyms=1,label=2", [("x", "A", "", ""), ("y", "A", "", "")], id="only synonyms"),
        pytest.param(
            "term,aliases\ngout,\"['podagra', 'a, b']\"\n",
            "",
            [(phrase, "", "", "gout") for phrase in ("gout", "podagra", "a, b")],
            id="a list saved by pandas",
        ),
    ],
)
def test_columns(content, options, expected, write):
    assert dictionary(f"{write('a.csv', content)}{options}") == expected


@pytest.mark.parametrize("delimiter", ",;\t")
def test_other_columns_are_attributes_and_may_have_several_lines(delimiter, write):
    entries = read_entries(write("a.csv", 'term,Notes\ngout,"one\r\ntwo"\n\nflu,\n'.replace(",", delimiter)))
    assert (entries.phrases, entries.lines) == (["gout", "flu"], [2, 5])
    assert (entries.attributes, entries.names) == ([{"Notes": "one\ntwo"}, {}], None)


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("Drug,Maker,Code\nAdvil,Haleon,1\n", "", "a.csv:1: the phrase could be in 'Drug' or 'Maker'.*phrase=Drug"),
        ("Firm name,Contact name\nAcme,Ann\n", "", "the phrase could be in 'Firm name' or 'Contact name'"),
        ("Term,Type,Category\nx,A,B\n", "", "the label could be in 'Type' or 'Category'.*label=Type"),
        ("Drug,Maker\nAdvil,Haleon\n", "", "a.csv:1: cannot tell which cell of 'Drug . Maker'"),
        ("Drug,Kind\nAdvil,pill\nAleve,pill\n", "", "a.csv:1: is 'Drug . Kind' a header.*phrase=Drug"),
        ("Austin, TX\nDallas, TX\n", "", "is 'TX' a label, or a part of the name.*format=list"),
        ('name,synonyms\n"Pain, Acute","Ache, Sudden"\n', "", "one phrase or several.*separator=comma"),
        ("Term,Code\nx,1\n", ":phrase=Trem", "no column 'Trem' for phrase; did you mean Term"),
        ("Term,Code\nx,1\n", ":phrse=Term", "unknown option phrse; did you mean phrase"),
        ("Term,Code\nx,1\n", ":sheet=2", "read as csv, which has no option sheet"),
        ('term,notes\nx,"open\ny,fine\nz,"a, b"\n', "", "a.csv:2: .*quote left open"),
    ],
)
def test_a_doubt_is_put_to_the_user(content, options, message, write):
    with pytest.raises(ner_rules.InputError, match=message):
        dictionary(f"{write('a.csv', content)}{options}")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("symbol,id\nTP53,1\n2-Sep,2\n1-Mar,3\n", r"a.csv:3: '2-Sep' \(and 1 other\) looks like"),
        ('term,synonyms\nflu,"grippe, influenza"\n', "a.csv:2: .* several phrases.*separator=none"),
        ("term,id\nflu|grippe,1\n", "separator=bar"),
    ],
)
def test_a_guess_is_warned_of(content, message, write):
    with pytest.warns(ner_rules.InputWarning, match=message):
        read_entries(write("a.csv", content))


def test_a_workbook(write):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    genes = book.create_sheet("Genes")
    for row in (["Our genes"], [], ["Symbol", "ID"], ["TP53", 7157.0], [datetime.date(2024, 9, 2), 4735]):
        genes.append(row)
    book.save(write("a.xlsx", ""))
    with pytest.warns(ner_rules.InputWarning, match="a.xlsx:5: '2024-09-02' looks like"):
        assert dictionary("a.xlsx:sheet=genes")[0] == ("TP53", "", "7157", "")
    with pytest.raises(ner_rules.InputError, match=r"which sheet .*sheet=Genes"):
        dictionary("a.xlsx")
    with pytest.raises(ner_rules.InputError, match="no sheet 'Gene'; did you mean Genes"):
        dictionary("a.xlsx:sheet=Gene")


def test_a_broken_or_huge_workbook_is_refused(write, monkeypatch):
    openpyxl.Workbook().save(path := write("a.xlsx", ""))
    with pytest.raises(ner_rules.InputError, match="not a readable workbook"):
        read_entries(write("b.xlsx", path.read_bytes()[:-100]))
    monkeypatch.setattr("ner_rules.formats.office.MOST_BYTES", 1_000)
    with pytest.raises(ner_rules.InputError, match="the limit is 1,000"):
        read_entries(path)


def test_options_are_the_same_everywhere(write, run):
    write("a.csv", "Drug,Brand,Maker,Nr\nibuprofen,Advil,Haleon,7\n")
    write("text.txt", "Haleon sells Advil")
    write("pack.yaml", "gazetteers:\n  a: {file: a.csv, label: A, read: {phrase: [Drug, Brand], id: Nr}}\n")
    argument = "a.csv:phrase=Drug+Brand,id=Nr"
    for extractor in (ner_rules.load("pack.yaml"), ner_rules.load(gazetteers={"A": argument})):
        assert [(span.text, span.kb_id) for span in extractor("Haleon sells Advil")] == [("Advil", "7")]
    for flag in (argument, f"A={argument}"):
        assert run("extract", "text.txt", "-g", flag, "-f", "brackets").out == "Haleon sells [Advil](A)\n"


def test_a_placeholder_for_no_synonyms_is_no_entry(write):
    table = write("a.csv", "term,synonyms\nlithium,-\ncocaine,n/a\n")
    assert [phrase for phrase, *_ in dictionary(table)] == ["lithium", "cocaine"]


def test_merged_cells_and_a_header_of_two_rows(write):
    sheet = (book := openpyxl.Workbook()).active
    for row in (["Type", "Names"], [None, "Term", "Synonyms"], ["DRUG", "aspirin", "ASA"], [None, "heparin"]):
        sheet.append(row)
    sheet.append(["ILL", "gout"])
    for cells in ("A1:A2", "B1:C1", "A3:A4"):
        sheet.merge_cells(cells)
    book.save(write("a.xlsx", ""))
    expected = [("aspirin", "DRUG"), ("ASA", "DRUG"), ("heparin", "DRUG"), ("gout", "ILL")]
    assert [entry[:2] for entry in dictionary("a.xlsx")] == expected


def test_a_compressed_list_reads_like_a_plain_one(write):
    extractor = ner_rules.load(gazetteers=write("drugs.csv.gz", gzip.compress(b"term,id\naspirin,D1\n")))
    assert [(span.label, span.kb_id) for span in extractor("aspirin")] == [("DRUGS", "D1")]


def test_group_headings_sections_and_a_total(write):
    sheet = (book := openpyxl.Workbook()).active
    for row in (["Name", "Synonyms"], [None, "Clinical", "Lay"], ["Joints"], ["gout", "podagra", "ache"], ["Total", 1]):
        sheet.append(row)
    for cells in ("A1:A2", "B1:C1", "A3:C3"):
        sheet.merge_cells(cells)
    book.save(write("a.xlsx", ""))
    with pytest.warns(ner_rules.InputWarning, match="3: 2 rows are left out as titles or a total, such as 'Joints'"):
        assert [entry[0] for entry in dictionary("a.xlsx")] == ["gout", "podagra", "ache"]


@pytest.mark.parametrize("heading", ["MeSH ID", "UniProt ID", "conceptId", "ICD-10 code"])
def test_an_id_is_found_however_its_heading_is_written(heading, write):
    assert dictionary(write("a.csv", f"{heading},Term\nD1,gout\n")) == [("gout", "", "D1", "")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,synonyms\ngout,a|b\nflu,c; d\n", "'c; d' is read as one"),
        ("term,category\ngout,Joints\n", "ILL is not used"),
    ],
)
def test_what_may_not_be_meant_gets_a_warning(content, message, write):
    with pytest.warns(ner_rules.InputWarning, match=message):
        ner_rules.load(gazetteers={"ILL": write("a.csv", content)})
