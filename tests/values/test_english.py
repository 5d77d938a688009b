"""The rules of `en` and the parsers must agree: what a rule finds, its parser can read."""

import pytest

import ner_rules
from helpers import ROOT


@pytest.fixture(scope="module")
def english():
    return ner_rules.load("en")


def entries(name):
    return (ROOT / "gazetteers" / name).read_text("utf-8").splitlines()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("We met on Friday, 3rd of May 2024 at 9:05pm.", ["2024-05-03", "21:05"]),
        ("The war of 1914-1918 ended last year.", ["1914", "1918", None]),
        ("It rose 4.5 per cent to €2bn.", [4.5, {"amount": 2_000_000_000, "currency": "EUR"}]),
        ("Sent 2024-03-15T10:20:30Z.", ["2024-03-15", "10:20:30+00:00"]),
        ("The pike weighed 20 pounds.", [{"amount": 20, "unit": "lb"}]),
    ],
)
def test_spans_carry_their_values(english, text, values):
    assert [span.value for span in english(text)] == values


@pytest.mark.parametrize("name", ["en/currencies.txt", "en/unit_names.txt", "shared/unit_symbols.txt"])
def test_every_listed_currency_and_unit_is_read(english, name):
    for entry in entries(name):
        (span,) = english(f"about 7 {entry} more")
        assert (span.text, span.value["amount"]) == (f"7 {entry}", 7)


def test_spellings_of_a_unit_share_a_symbol(english):
    units = {english(f"7 {name}")[0].value["unit"] for name in entries("en/unit_names.txt")}
    assert units & set(entries("en/unit_names.txt")) == {"acre", "ton"}


@pytest.mark.parametrize(
    "name",
    [
        *("Theresa May", "April Jones", "USA Today", "the Sunday Times", "Sheffield Wednesday", "20th Century Fox"),
        *("the Summer Olympics", "Colorado Springs", "the Morning Star", "Donna Summer", "the Daily Mail"),
    ],
)
def test_names_are_left_for_the_name_rules(name):
    numbers_only = ner_rules.load("en", until="numbers")
    assert not numbers_only(f"{name} was praised by {name}, and by us.")
