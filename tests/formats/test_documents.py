import csv
import gzip
import io
import json
import sys
import zipfile
import zlib
from email.message import EmailMessage
from pathlib import Path

import docx
import openpyxl
import pytest
from reportlab.pdfgen.canvas import Canvas

import ner_rules
from ner_rules.formats import office
from ner_rules.formats.documents import pdf as pdf_reader

LIST = ("-g", "X=names.txt")


@pytest.fixture(autouse=True)
def names(write):
    write("names.txt", "Oslo\nAnn Lee\nLee Oslo\nNorvik\nZoë\n")


def extracted(run, *arguments):
    result = run("extract", *LIST, *arguments)
    assert result.status == 0, result.err
    return list(map(json.loads, result.out.splitlines()))


def pdf(*pages):
    canvas = Canvas(stream := io.BytesIO())
    for lines in pages:
        for number, line in enumerate(lines):
            canvas.drawString(50, 700 - 14 * number, line)
        canvas.showPage()
    canvas.save()
    return stream.getvalue()


def word_file():
    file = docx.Document()
    file.add_heading("Ann Lee")
    file.add_paragraph("Oslo ").add_run("is cold.").bold = True
    file.add_paragraph("Zoë", style="List Bullet")
    cells = file.add_table(1, 2).rows[0].cells
    cells[0].text, cells[1].text = "Lee", "Oslo"
    file.save(stream := io.BytesIO())
    return stream.getvalue()


HTML = """<!DOCTYPE html><meta charset=iso-8859-1><style>Oslo {}</style><h1>Ann&nbsp;Lee</h1><p>Os<b>lo</b>
is cold.<script>Norvik()</script><!-- Norvik --><ul><li>Zoë</ul><table><tr><td>Lee<td><p>Oslo</table>"""
MARKDOWN = "# Ann *Lee*\n[Oslo](http://Norvik.example) is cold.\n\n* Zoë\n\n|Lee|Oslo|\n|-|-|\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.HTM", lambda: HTML.encode("latin-1")),
        ("page", lambda: HTML.encode()),
        ("a.html.gz", lambda: gzip.compress(HTML.encode("utf-16"))),
        ("a.md", lambda: MARKDOWN.replace("\n", "\r\n")),
        ("a.DOCX", word_file),
    ],
)
def test_a_document_gives_what_a_reader_sees(name, content, write, run):
    (document,) = extracted(run, write(name, content()))
    assert document["text"] == "Ann Lee\n\nOslo is cold.\n\n- Zoë\n\nLee | Oslo"
    assert [span["text"] for span in document["spans"]] == ["Ann Lee", "Oslo", "Zoë", "Oslo"]
    assert ner_rules.read(name)[0].text == document["text"]


def test_markup_can_be_read_raw(write, run):
    assert extracted(run, write("a.md", MARKDOWN), "--input-format", "text")[0]["text"] == MARKDOWN


def test_the_spans_of_a_pdf_have_their_pages(write, run):
    write("a.pdf", pdf(["We met Ann", "Lee of Nor-", "vik."], ["Nothing."], ["In Oslo."]))
    (document,) = extracted(run, "a.pdf")
    assert [(span["text"], span["page"]) for span in document["spans"]] == [
        ("Ann\nLee", 1),
        ("Nor-\nvik", 1),
        ("Oslo", 3),
    ]
    assert run("extract", "a.pdf", *LIST, "-f", "csv").out.endswith(",page=3,,,,\n")
    tagged = ner_rules.load(gazetteers="names.txt").pipe(ner_rules.read("a.pdf"))
    assert [span.page for span in next(tagged).spans] == [1, 1, 3]
    assert [span.page for span in ner_rules.read(write("a.jsonl", json.dumps(document)))[0].spans] == [1, 1, 3]


ROWS = [
    ["ID", "Remark", "stars"],
    ["7", 'We saw "Oslo",\nand Ann Lee too', "5"],
    ["8", "It was very cold there", "=1+1"],
]


def delimited(rows, delimiter):
    csv.writer(stream := io.StringIO(), delimiter=delimiter).writerows(rows)
    return stream.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.active["C5"].data_type = "s"
    book.save(stream := io.BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", lambda: delimited(ROWS, ",")),
        ("a.CSV", lambda: delimited([["Reviews, 2024", "", ""], [], *ROWS, ["", "", ""]], ";").encode("utf-8-sig")),
        ("a.tsv", lambda: delimited(ROWS, "\t").encode("utf-16")),
        ("a.xlsx", lambda: workbook([["Reviews"], [], *ROWS])),
        ("a.json", lambda: json.dumps([dict(zip(["id", *ROWS[0][1:]], row, strict=True)) for row in ROWS[1:]])),
    ],
)
@pytest.mark.parametrize("options", [(), ("--text-column", "remark")])
def test_a_table_gives_a_document_a_row(name, content, options, write, run):
    found = extracted(run, write(name, content()), *options)
    assert [[one["id"], one["text"], one["stars"]] for one in found] == ROWS[1:]
    assert [span["text"] for span in found[0]["spans"]] == ["Oslo", "Ann Lee"]


def test_other_columns_pass_into_a_spreadsheet_as_text(write, run):
    write("a.csv", "label,text,note\nx,In Oslo,=cmd()\n")
    (row,) = csv.DictReader(io.StringIO(run("extract", "a.csv", *LIST, "-f", "csv").out))
    assert (row["label"], row["input_label"], row["note"]) == ("X", "x", "'=cmd()")


def test_a_named_column_displaces_one_called_text(write, run):
    (found,) = extracted(run, write("a.jsonl", '{"text": "Zoë", "title": "Oslo"}\n'), "--text-column", "title")
    assert (found["text"], found["input_text"], len(found["spans"])) == ("Oslo", "Zoë", 1)


def test_a_choice_between_two_columns_of_prose_is_announced(write, run):
    paper = {"title": "A week in Oslo", "abstract": "We went to Oslo in May, and it rained on every day."}
    for file in write("a.jsonl", json.dumps(paper)), write("a.csv", delimited([paper, paper.values()], ",")):
        assert "taken from 'abstract', not 'title'" in run("extract", file, *LIST).err
        assert "warning" not in run("extract", file, *LIST, "--text-column", "abstract").err


def test_a_table_without_a_header_loses_no_row(write, run):
    assert len(extracted(run, write("a.csv", "1,We went to Oslo.\n2,It was very cold.\n"))) == 2


def test_conll_named_tsv_is_still_conll(write):
    assert ner_rules.read(write("a.tsv", "in\tO\nOslo\tB-LOC\n"), encoding="utf-8")[0].spans[0].label == "LOC"


def bomb():
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", bytes(2_000_000))
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("scan.pdf", lambda: pdf([], []), "has no text"),
        ("cut.pdf", lambda: pdf(["Oslo"])[:300], "damaged or cut off"),
        ("cut.docx", lambda: word_file()[:3000], "not a readable Word document"),
        ("bomb.docx", bomb, "the limit is"),
        ("old.doc", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "an old or locked Office file"),
        ("deep.html", lambda: "<div></x>" * 30_000, "nest over"),
        ("wide.csv", lambda: "text" + "," * 2000 + "z\nOslo\n", "1,000 columns"),
        ("two.csv", lambda: "a,b\nOslo is very cold,Lima is very warm\n", "--text-column and one of a, b"),
        ("ragged.csv", lambda: "id,text\n1,Oslo, Lima\n", "2: 3 cells under 2 headings"),
    ],
)
def test_what_cannot_be_read_is_named(name, content, message, write, run, monkeypatch):
    monkeypatch.setattr(office, "MOST_BYTES", 1_000_000)
    write("out.jsonl", "mine")
    result = run("extract", write(name, content()), *LIST, "-o", "out.jsonl")
    assert (result.status, Path("out.jsonl").read_text()) == (2, "mine")
    assert result.err.startswith(f"error: {name}")
    assert message in result.err


def packed_pdf(content, times):
    """Return a PDF whose page has this content, compressed again and again."""
    for _ in range(times):
        content = zlib.compress(content, 1)
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        b"<</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<</Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
        b"<</Length %d/Filter[%s]>>stream\n%s\nendstream" % (len(content), b"/FlateDecode" * times, content),
    ]
    body = b"".join(b"%d 0 obj%s\nendobj\n" % numbered for numbered in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>"


@pytest.mark.parametrize(
    ("limit", "value"),
    [
        pytest.param("MOST_MEMORY", 100 << 20, marks=pytest.mark.skipif(sys.platform != "linux", reason="no limit")),
        ("SECONDS", 0.001),
    ],
)
def test_a_pdf_that_unpacks_past_a_limit_is_refused_and_the_next_is_read(limit, value, write, monkeypatch):
    line = b"BT /F 9 Tf 9 9 Td (Oslo) Tj ET"
    with monkeypatch.context() as patched:
        patched.setattr(pdf_reader, limit, value)
        with pytest.raises(ner_rules.InputError, match="this PDF needs over"):
            ner_rules.read(write("bomb.pdf", packed_pdf(b" " * 150_000_000 + line, 2)))
    assert ner_rules.read(write("a.pdf", packed_pdf(line, 2)))[0].text == "Oslo"


def test_a_pdf_is_read_after_the_idle_worker_has_died(write):
    ner_rules.read(write("a.pdf", pdf(["Oslo"])))
    (worker,) = pdf_reader._idle_workers.values()
    worker.kill()
    worker.wait()
    assert ner_rules.read("a.pdf")[0].text == "Oslo"


def test_every_command_that_reads_raw_text_takes_its_column(write, run):
    write("a.csv", "a,b\nOslo is cold,Lima is warm\n")
    assert "1 match in 1 document" in run("search", "lima", "a.csv", "names.txt", "--text-column", "b", *LIST).out


def test_a_name_hyphenated_at_a_line_end_is_masked_whole(write, run):
    write("a.pdf", pdf(["We met Dr. Angela Mer-", "kel. Thanks-", "John Smith"]))
    assert run("extract", "a.pdf", "--replace-with", "label").out == "We met Dr. [PER]. Thanks-\n[PER]\n"


def test_a_superscript_or_a_link_joins_no_word(write, run):
    page = "<p>Oslo<sup>12</sup>, Lee<sup>a</sup>, 1<sup>st</sup> M<sup>c</sup>Ca<sup>2+</sup>"
    page += "<nav><a href=z>Zo</a><a href=z>ë</a><a href=o>Oslo</a></nav>"
    paragraph = (file := docx.Document()).add_paragraph("Oslo")
    paragraph.add_run("12").font.superscript = True
    paragraph.add_run("\tLima")
    file.save("a.docx")
    documents = extracted(run, write("a.html", page), "a.docx")
    assert [one["text"] for one in documents] == ["Oslo¹², Lee a, 1st McCa2+\n\nZoë | Oslo", "Oslo¹² | Lima"]
    assert [span["text"] for one in documents for span in one["spans"]] == ["Oslo", "Zoë", "Oslo", "Oslo"]


@pytest.mark.parametrize("kind", ["plain", "html"])
def test_an_email_is_decoded(kind, write, run):
    message = EmailMessage()
    message["Subject"] = "For Zoë"
    message.set_content("Zoë is in Oslo.", subtype=kind, charset="iso-8859-1", cte="quoted-printable")
    message.add_attachment(b"Norvik", maintype="application", subtype="pdf")
    result = run("extract", write("a.eml", bytes(message)), *LIST, "-f", "brackets")
    assert result.out == "Subject: For [Zoë](X)\n\n[Zoë](X) is in [Oslo](X).\n"
    assert "1 attachment left out" in result.err


@pytest.mark.parametrize(
    ("content", "ids"),
    [
        ('["Oslo", "Zoë"]', ["a.json:1", "a.json:1#2"]),
        ('{"meta": {"data": [1]}, "data": [{"text": "Oslo"}, {"text": "Zoë"}]}', ["a.json:1", "a.json:1#2"]),
        ('{\r\n"count": 2,\r\n"results": [\r\n{"body": "Oslo"},\r\n{"body": "Zoë"}]}', ["a.json:4", "a.json:5"]),
    ],
)
def test_json_may_be_strings_or_lie_in_an_envelope(content, ids, write, run):
    documents = extracted(run, write("a.json", content))
    assert [(one["id"], one["text"]) for one in documents] == list(zip(ids, ["Oslo", "Zoë"], strict=True))
    assert [one.text for one in ner_rules.read("a.json")] == ["Oslo", "Zoë"]


def test_a_header_may_have_two_rows(write, run):
    (row,) = extracted(run, write("a.csv", "Customer,,Call\nName,Town,Text\nBo,Lima,He rang from Oslo twice.\n"))
    assert (row["text"], row["Town"]) == ("He rang from Oslo twice.", "Lima")
    (row,) = extracted(run, write("b.csv", "ticket,,message\nT1,urgent,He rang from Oslo\n"))
    assert row["ticket"] == "T1"


def test_rows_with_ids_keep_their_source_and_late_columns(write, run):
    write("in/a.txt", "Oslo")
    write("in/b.jsonl", '{"text": "Oslo"}')
    write("in/c.csv", "id,text,who\n7,Oslo,Bo\n")
    write("in/~$c.xlsx", b"\0")
    result = run("extract", "in", *LIST, "-f", "csv")
    last = list(csv.DictReader(io.StringIO(result.out)))[-1]
    assert (result.status, last["id"], last["attributes"]) == (0, "7", f"who=Bo; source={Path('in/c.csv')}:2")


@pytest.mark.parametrize("command", [("search", "oslo", *LIST), ("gazetteer", "check", "names.txt", "--corpus")])
def test_an_unreadable_file_does_not_stop_a_folder(command, write, run):
    write("in/a.png", b"\x89PNG\0\0")
    assert run(*command, "in").status == 2
    write("in/b.txt", "Oslo [1]")
    result = run(*command, "in")
    assert (result.status, result.err.count("a.png")) == (1, 1)
    assert "Oslo" in result.out


def test_a_record_without_text_does_not_end_an_array(write, run):
    result = run("extract", write("a.json", '[{"text": null},\n{"text": "Oslo"}]'), *LIST, "-f", "brackets")
    assert (result.status, result.out) == (1, "[Oslo](X)\n")
    assert "1 match" in run("search", "oslo", "a.json", *LIST).out


def test_a_record_with_a_text_of_its_own_is_no_envelope(write, run):
    assert extracted(run, write("a.json", '{"body": "Oslo", "items": ["pen"]}'))[0]["text"] == "Oslo"
    write("b.json", '{"note": "He rang from Oslo", "items": ["pen"]}')
    assert 'the array under "items" is read' in run("extract", "b.json").err
    assert extracted(run, "b.json", "--text-column", "note")[0]["items"] == ["pen"]


def test_an_email_may_declare_the_wrong_charset(write, run):
    write("a.eml", "Content-Type: text/plain; charset=utf-8\n\nZoë".encode("cp1252"))
    assert extracted(run, "a.eml")[0]["text"] == "Zoë"
