from pathlib import Path

import pytest

from helpers import FIXTURES
from invented import CITIES, news
from ner_rules.discovery.review_files import decisions_file, read_decisions, write_decision
from ner_rules.errors import InputError

HEADER = "phrase\tlabel\tdecision\n"
FILE = Path("a.review.tsv")


@pytest.fixture
def grow(write, run):
    write("texts/news.txt", news())
    write("cities.txt", "\n".join(CITIES[:5]))
    return lambda output: run("gazetteer", "grow", "texts", "-g", "LOC=cities.txt", "-o", output)


def offers(output, phrase):
    return f"\n{phrase}\t" in Path(output).read_text("utf-8")


@pytest.mark.parametrize(
    ("output", "stem"),
    [
        ("grown.tsv", "grown"),
        ("grown.CSV", "grown"),
        ("grown", "grown"),
        ("list.v1.tsv", "list.v1"),
        ("list.v2.tsv.gz", "list.v2"),
        ("list.v3", "list.v3"),
    ],
)
def test_each_output_has_its_own_decisions(output, stem):
    assert decisions_file(Path(output)) == Path(f"{stem}.review.tsv")


def test_decisions_under_the_old_name_are_copied(grow, write):
    old = write("list.review.tsv", f"{HEADER}{CITIES[6]}\tLOC\trejected\n")
    assert "copied to list.v1.review.tsv" in grow("list.v1.tsv").err
    assert not offers("list.v1.tsv", CITIES[6])
    write_decision(Path("list.v1.review.tsv"), CITIES[7], "LOC", False)
    assert "copied" not in grow("list.v1.tsv").err
    grow("list.v2.tsv")
    assert (offers("list.v1.tsv", CITIES[7]), offers("list.v2.tsv", CITIES[7])) == (False, True)
    assert read_decisions(Path(old)) == {(CITIES[6], "LOC"): False}


def test_a_new_output_does_not_take_the_decisions_of_another(grow, write):
    write("list.review.tsv", f"{HEADER}{CITIES[6]}\tLOC\trejected\n")
    for output in ("list.tsv", "list.v2.tsv", "list.v2.tsv"):
        grow(output)
        assert offers(output, CITIES[6]) == (output == "list.v2.tsv")


def test_the_output_cannot_replace_decisions(grow, write):
    write(FILE, HEADER)
    assert (grow(FILE).status, FILE.read_text("utf-8")) == (2, HEADER)


def test_version_2_decisions_are_read():
    decisions = read_decisions(FIXTURES / "version-2/list.v2.review.tsv")
    assert decisions == {("Oslo", "LOC"): True, ("Monday", "LOC"): False}


def test_what_the_user_added_is_kept(write):
    top = '\ufeffcategory\tDecision\tphrase\tlabel\tname\r\n=1+1\tyes\tRome\tLOC\t"two\r\nlines"\r\n\r\n'
    write(FILE, f"{top}city\taccepted\tOslo\tLOC\r\nday\tno\tMonday\tLOC\r\n\tno\tMay\tLOC".encode())
    write_decision(FILE, "Oslo", "LOC", False)
    write_decision(FILE, "Monday", "LOC", None)
    write_decision(FILE, "May", "LOC", None)
    write_decision(FILE, "Bergen", "LOC", True)
    rest = "city\trejected\tOslo\tLOC\t\r\nday\t\tMonday\tLOC\t\r\n\taccepted\tBergen\tLOC\t\r\n"
    assert FILE.read_bytes().decode() == top + rest


@pytest.mark.parametrize("phrase", ["=Monday", '"Big" Ben', "a|b", "a; b", "2-Sep", "phrase", "Total 5", "Tromsø"])
def test_a_phrase_is_read_back_as_it_was_decided(phrase, write):
    write_decision(FILE, phrase, "LOC", True)
    write_decision(FILE, phrase, "PER", True)
    write_decision(FILE, phrase, "LOC", False)
    assert read_decisions(FILE) == {(phrase, "LOC"): False, (phrase, "PER"): True}


def test_one_label_of_a_row_can_be_changed(write):
    write(FILE, HEADER + "Paris\tLOC|PER\taccepted\n")
    write_decision(FILE, "Paris", "PER", False)
    assert FILE.read_text("utf-8") == HEADER + "Paris\tLOC\taccepted\nParis\tPER\trejected\n"


@pytest.mark.parametrize(
    "text", ["Oslo\tLOC\taccepted\n", HEADER + "Oslo\t\taccepted\n", HEADER + "Oslo\tLOC\tso so\n"]
)
def test_a_faulty_file_is_left_as_it_is(text, write):
    write(FILE, text)
    with pytest.raises(InputError, match=r"a\.review\.tsv:\d"):
        write_decision(FILE, "Rome", "LOC", True)
    assert FILE.read_text("utf-8") == text
