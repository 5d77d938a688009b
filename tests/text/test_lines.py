"""Which line breaks end a line, and what that parts."""

import random
import textwrap

import pytest

import ner_rules
from helpers import ROOT, load_phases, tagged
from ner_rules.formats import pieces
from ner_rules.text.segmenter.segments import Segmenter
from ner_rules.text.tokenizer.flags import HARD_BREAK, NEW_COLUMN, NEW_LINE
from ner_rules.text.tokenizer.tokens import Tokens

PROSE = (
    "The harbour board met in the old customs house and heard Ingrid Halvorsen, who had come from New South Wales, "
    "explain why the dredging of Port Ellery had cost 1 200 000 euros more than planned. Nobody on the board could say "
    "when Marcus Oyelaran had signed the order, or whether the Ministry of Transport had ever seen it."
)


def flagged(text, flag, mode="auto"):
    """Return the offsets of the tokens, after the first, that have the flag."""
    tokens = Tokens()
    tokens.scan(text)
    Segmenter(tokens, line_breaks=mode).mark()
    return [tokens.start[token] for token in range(1, tokens.count) if tokens.flags[token] & flag]


@pytest.mark.parametrize(
    "text",
    [
        "Yours sincerely\nIngrid Halvorsen\nHarbour Master\nPort Ellery",
        "Brightwell Marine Engineering Services Limited\nIngrid Halvorsen\n12 Quay Street",
        "Customer name: Ingrid Marie Halvorsen\nDelivery address: 12 Quay Street.",
        "no fever\ncough\nrash on both arms",
        "Denies nausea, vomiting or loss of appetite\nCough has lasted three days.",
        "Bring these to the interview on Monday\n- a passport or driving licence\n2. two photographs",
        "Mar 12 10:00:01 sshd accepted a key for Ingrid\nMar 12 10:00:07 sshd closed the session.",
        "Halvorsen    Oslo and Bergen region    north\nOyelaran     Lagos and Abuja region    south",
        "Thanks-\nIngrid",
    ],
)
def test_these_breaks_end_their_lines(text):
    assert flagged(text, HARD_BREAK) == flagged(text, NEW_LINE)
    assert flagged(text.replace("\n", "\r\n"), HARD_BREAK) == flagged(text.replace("\n", "\r\n"), NEW_LINE)
    assert flagged(text, HARD_BREAK, "wrap") == []


@pytest.mark.parametrize("width", range(36, 120, 7))
@pytest.mark.parametrize("indent", ["", "    "])
def test_wrapped_prose_has_no_line_ends(width, indent):
    text = textwrap.fill(PROSE, width, initial_indent=indent, subsequent_indent=indent)
    assert flagged(text, HARD_BREAK) == []
    assert flagged(text, HARD_BREAK, "break") == flagged(text, NEW_LINE) != []


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("Ann\tLee", ["Lee"]),
        ("Ann   Lee", ["Lee"]),
        ("Ann  Lee", []),
        ("Name:     Lee", []),
        ("Ann Berg  Oslo\nBo Li     Lima", ["Oslo", "Lima"]),
    ],
)
def test_column_gaps(text, cells):
    assert [text[at:].split()[0] for at in flagged(text, NEW_COLUMN)] == cells


def test_a_piece_is_read_as_the_whole_is():
    rng = random.Random(0)
    documents = [document.text for document in ner_rules.read(ROOT / "eval/gold/everyday.sgml")]
    lines = [line for text in [*documents, textwrap.fill(PROSE * 3, 50)] for line in text.splitlines() if line]
    text = "\n".join(line for start in rng.choices(range(len(lines)), k=150) for line in lines[start : start + 6])
    flags = HARD_BREAK | NEW_COLUMN
    in_pieces = [
        piece.offset + at
        for piece in pieces.cut([text], "a.txt", size=900, margin=700, least=0)
        for at in flagged(piece.text, flags)
        if piece.start <= at < piece.end
    ]
    assert in_pieces == flagged(text, flags)


@pytest.mark.parametrize(
    ("pattern", "marked"),
    [
        ("Cap+", "[Ann Lee]\t[Oslo]\n[Bo Li]"),
        ("Cap Tab Num", "[Oslo\t12]\nLima 13"),
        ("total <Num>", "Total      [45]\nTotal\n46"),
        ('name ":" <Cap+>', "Name:\n[Ann Lee]\nOslo"),
        ('LineStart buyer ":" <Any+> LineEnd', "Buyer:\t[Roe Ltd. The Yard   2]\nBuyer:\nSeller: Doe\nno buyer: x"),
        ('to ":" LineEnd <Any+> LineEnd', "Bill to:\n\n[Roe Ltd]\nOslo"),
        ('id "=" <Chunk>', "id=[a/b_c:1] x"),
        (r"Chunk & /[A-Z]+\/\d+/", "see [INV/17] and INV/17b"),
        ("<Chunk> ok", "x [a/b_c:1] ok"),
        ("Cap", "[Dr].[Baxter] is clear.[No] java.util.List"),
    ],
)
def test_patterns_and_lines(pattern, marked, write):
    extractor = load_phases(write, [{"label": "X", "pattern": pattern}])
    assert tagged(extractor, marked.replace("[", "").replace("]", ""), labels=False) == marked


def test_an_entry_crosses_a_line_end_and_a_pattern_follows_its_dots(write):
    lists = {"reporter": {"entries": ["S. Ct.", "Wheat."]}, "city": {"entries": ["New York"], "label": "LOC"}}
    extractor = load_phases(write, [{"label": "CITE", "pattern": "Num $reporter Num"}], gazetteers=lists)
    found = extractor("New\nYork\nSee 133 S. Ct. 2411 and 4 Wheat. 316.")
    assert [span.text for span in found] == ["New\nYork", "133 S. Ct. 2411", "4 Wheat. 316"]


def test_the_option_overrules_the_pack(write, run):
    write("pack.yaml", "line_breaks: wrap\nphases: [{name: p, rules: [{id: r, label: X, pattern: Cap+}]}]")
    write("child.yaml", "extends: pack.yaml")
    assert [span.text for span in ner_rules.load("child.yaml")("Ann\nLee\tBo")] == ["Ann\nLee\tBo"]
    assert len(ner_rules.load("child.yaml", line_breaks="auto")("Ann\nLee\tBo")) == 3
    result = run("extract", write("a.txt", "Ann\nLee"), "-r", "child.yaml", "--line-breaks", "break", "-f", "counts")
    assert "Lee" in result.out.split()
    assert "did you mean wrap" in run("extract", "a.txt", "--line-breaks", "warp").err


def test_explain_names_the_line_end():
    reasons = ner_rules.explain("Ingrid\nHalvorsen", ner_rules.load("en"), span="Ingrid Halvorsen").asked.reasons
    assert any("line_breaks: wrap" in reason for reason in reasons)


def test_colour_codes_are_invisible():
    found = ner_rules.load("en")("\x1b[1;32mIngrid Halvorsen\x1b[0m paid \x1b[31m$5\x1b[0m")
    assert [span.text for span in found] == ["Ingrid Halvorsen", "$5"]
